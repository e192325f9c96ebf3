name: keycard

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    environment:
      # Whatever .env says: anywhere else, the games would not be in the volume.
      KEYCARD_DATABASE: /data/keycard.db
    volumes:
      - data:/data
    restart: unless-stopped # entrypoint.sh adds the back-off.
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local # Rotates, which the default does not.

volumes:
  data:
