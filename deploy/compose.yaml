# From the repository's root, with the token in .env: docker compose -f deploy/compose.yaml up -d --build
name: durbar

services:
  durbar:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      DURBAR_DATABASE: /data/durbar.sqlite3  # on the volume, whatever .env says
    volumes:
      - data:/data
    restart: unless-stopped  # back-off.sh spaces the restarts out
    init: true
    stop_grace_period: 20s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local  # rotates its files

volumes:
  data:
