# From the repository's root: docker build -f deploy/Dockerfile -t hopcoach .
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
# The build needs the development dependencies, so they go only afterwards.
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
# XDG_DATA_HOME keeps SQLite in the volume even when DATABASE_URL is passed in blank.
ENV NODE_ENV=production HOST=0.0.0.0 XDG_DATA_HOME=/data
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o 1000 -g 1000 /data
VOLUME /data
# The image's `node` user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + (process.env.PORT || 3000) + '/readyz').then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
# Not through npm or a shell, so that SIGTERM reaches the server.
ENTRYPOINT ["node", "dist/hopcoach.js"]
CMD ["serve"]
