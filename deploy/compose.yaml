# A whole cluster on one machine. docs/cluster.md says how to start it.
name: wardroom

x-process: &process
  build: ..
  init: true
  restart: unless-stopped
  # Longer than the 180 s that matches are given to finish.
  stop_grace_period: 200s
  volumes:
    - ./word-lists:/data/word-lists:ro
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-settings: &settings
  DATABASE_URL: postgres://wardroom:${POSTGRES_PASSWORD:?Set it, to letters and digits}@postgres/wardroom
  REDIS_URL: redis://redis
  WARDROOM_PUBLIC_URL: https://${WARDROOM_HOST:?Set it to the name in the certificate}/play
  # Only nginx has a port outside the containers' own network.
  WARDROOM_TRUST_PROXY: uniquelocal

services:
  web:
    <<: *process
    environment:
      <<: *settings
      WARDROOM_ROOMS: "off"

  rooms-1:
    <<: *process
    environment:
      <<: *settings
      WARDROOM_PROCESS_URL: https://${WARDROOM_HOST}/play/rooms-1

  rooms-2:
    <<: *process
    environment:
      <<: *settings
      WARDROOM_PROCESS_URL: https://${WARDROOM_HOST}/play/rooms-2

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/wardroom:ro
    depends_on: [web, rooms-1, rooms-2]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wardroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wardroom]
      interval: 2s

  redis:
    image: redis:7
    restart: unless-stopped
    # Nothing in it needs to last.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s

volumes:
  database:
