# Pitstop on a MongoDB replica set of one node. Other settings go in .env.
services:
  pitstop:
    build: .
    restart: unless-stopped
    init: true
    ports:
      - "8080:8080"
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: 8080
      DB_URL: mongodb://mongodb:27017/pitstop?replicaSet=rs0
    volumes:
      - files:/data
      - backups:/backups
    depends_on:
      mongodb:
        condition: service_healthy

  # It has no password, so it publishes no port: only Pitstop reaches it.
  mongodb:
    # MongoDB 8 does not start on Linux 6.19 to 7.0.13 (SERVER-121912). See docs/hosting.md.
    image: mongo:8.3
    restart: unless-stopped
    command: ["--replSet", "rs0", "--bind_ip_all"]
    volumes:
      - mongodb:/data/db
    # The first check makes the replica set. It is healthy once it takes writes.
    healthcheck:
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - >-
          if (!db.hello().setName) rs.initiate({ _id: "rs0", members: [{ _id: 0, host: "mongodb:27017" }] });
          quit(db.hello().isWritablePrimary ? 0 : 1)
      interval: 10s
      start_period: 60s

volumes:
  backups:
  files:
  mongodb:
