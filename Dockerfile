FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/examples examples
COPY --from=build /app/locales/lists locales/lists
RUN chmod +x dist/cli.js && ln -s /app/dist/cli.js /usr/local/bin/pitstop && install -d -m 700 -o node -g node /data /backups

USER node
ENV HOST=0.0.0.0 PORT=8080 DATA_DIR=/data BACKUP_DIR=/backups IN_CONTAINER=true
VOLUME /data /backups
EXPOSE 8080
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["pitstop", "serve"]
