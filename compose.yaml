# Two processes, a shard each, on one PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env.
# docs/compose.web.yaml adds the browser table.
x-database: &database
  SAMEDEAL_DATABASE: postgresql://samedeal@database/samedeal
  PGPASSWORD: ${POSTGRES_PASSWORD:?Choose one in .env}

x-settings: &settings
  <<: *database
  DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the token in .env}
  SAMEDEAL_SHARD_COUNT: "2"
  SAMEDEAL_TIMEZONE: ${SAMEDEAL_TIMEZONE:-UTC}
  SAMEDEAL_ROLLOVER: ${SAMEDEAL_ROLLOVER:-00:00}

x-bot: &bot
  build: .
  restart: unless-stopped
  stop_grace_period: 20s
  volumes: [data:/data]
  depends_on:
    database: {condition: service_healthy}

services:
  shard-0:
    <<: *bot
    environment: {<<: *settings, SAMEDEAL_SHARDS: "0"}

  shard-1:
    <<: *bot
    environment: {<<: *settings, SAMEDEAL_SHARDS: "1"}

  # Makes deals and puzzles, and nothing else: docker compose --profile filler up --detach
  filler:
    <<: *bot
    profiles: [filler]
    command: [fill]
    environment: *database
    healthcheck: {disable: true} # the image's asks after Discord

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: samedeal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose one in .env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, samedeal]
      interval: 5s

volumes:
  data:
  database:
