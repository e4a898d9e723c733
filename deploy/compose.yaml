# From the repository's root: docker compose -f deploy/compose.yaml up -d --build
name: hopcoach

services:
  hopcoach:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # Docker restarts a container whatever its exit status.
    command: [serve, --wait-on-wrong-settings]
    env_file: ../.env
    # These win over .env, since the port below depends on them.
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Rotates, unlike the default driver.
    logging:
      driver: local

volumes:
  data:
