# Put DISCORD_TOKEN=your-token in a file named .env beside this one. Then:
#
#   docker compose run --rm hangman setup
#   docker compose up --detach
services:
  hangman:
    build:
      context: .
      dockerfile: deploy/Dockerfile
    env_file:
      # Without this format, which takes Compose 2.30, a $ in a password would be expanded.
      - { path: .env, format: raw }
    restart: unless-stopped
    stop_grace_period: 20s
    read_only: true
    cap_drop: [ALL]
    volumes:
      - data:/data

volumes:
  data:
