# The full image has the compiler that better-sqlite3 may need.
FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm pack --ignore-scripts
WORKDIR /opt/wardroom
RUN echo '{"allowScripts": {"better-sqlite3": true}}' > package.json && npm install /source/wardroom-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/wardroom /opt/wardroom
RUN install -d -o node -g node -m 700 /data
ENV PATH=/opt/wardroom/node_modules/.bin:$PATH WARDROOM_DATA=/data NODE_ENV=production
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:2567/healthz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["wardroom"]
CMD ["serve"]
