# The bot over Socket Mode, on PostgreSQL. See docs/operations.md.
services:
  bot:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s # running answers finish first
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    depends_on:
      database: {condition: service_healthy}
    environment:
      ASSISTANT_HOTEL_DATABASE_URL: postgresql+psycopg://hotel@database/hotel
      # Outside the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      SLACK_BOT_TOKEN: ${SLACK_BOT_TOKEN:?see docs/slack-setup.md}
      SLACK_APP_TOKEN: ${SLACK_APP_TOKEN:?see docs/slack-setup.md}
      # Passed on if set. Add any other from docs/settings.md.
      ASSISTANT_HOTEL_ADMINS:
      ASSISTANT_HOTEL_LOG_LEVEL:
      ANTHROPIC_API_KEY:
    volumes: [files:/data]

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hotel
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP: the temporary server that sets up a new volume listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, hotel]
      interval: 5s
      retries: 12

volumes:
  database:
  files:
