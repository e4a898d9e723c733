# Adds PostgreSQL to compose.yaml. docs/deploy.md has the command.
services:
  hopcoach:
    environment:
      DATABASE_URL: postgres://hopcoach:${POSTGRES_PASSWORD:?set it in .env and pass --env-file .env}@postgres/hopcoach
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: hopcoach
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env and pass --env-file .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the socket also answers while the image is still creating the database.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hopcoach]
      interval: 5s
      start_period: 60s
    restart: unless-stopped
    logging:
      driver: local

volumes:
  postgres:
