# From the root of the repository:
#
#   docker build -f deploy/Dockerfile -t hangman .
#   docker run -d --name hangman --restart unless-stopped --stop-timeout 20 \
#       --read-only --cap-drop ALL --env-file .env -v hangman:/data hangman
#
# With `--build-context binary=FOLDER`, it takes the static `hangman` in that folder and compiles nothing.

FROM rust:1-alpine AS build
RUN apk add --no-cache musl-dev
WORKDIR /src
COPY . .
RUN cargo build --release --locked --bin hangman

FROM scratch AS binary
COPY --from=build /src/target/release/hangman /

FROM alpine:3
RUN adduser -D -H -u 10001 -h /data hangman && install -d -o hangman -g hangman -m 700 /data
COPY --from=binary --chmod=755 /hangman /usr/local/bin/
COPY words/SCOWL-NOTICE /usr/share/doc/hangman/
USER 10001:10001
# The database is /data/hangman.db, unless DATABASE_URL says otherwise.
WORKDIR /data
VOLUME /data
ENV METRICS_ADDR=127.0.0.1:9090
# Shards connect five seconds apart, so a large bot takes a while to be healthy.
HEALTHCHECK --start-period=2m CMD ["hangman", "health"]
ENTRYPOINT ["hangman"]
