# From the root of the repository:
#
#   docker build -f deploy/Dockerfile -t hangman .
#   docker run -d --name hangman --restart unless-stopped --stop-timeout 20 \
#       --read-only --cap-drop ALL --env-file .env -v hangman:/data hangman

FROM rust:1-slim-bookworm AS build
WORKDIR /src
COPY . .
RUN cargo build --release --locked --bin hangman

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data --no-create-home hangman \
    && install -d -o hangman -g hangman -m 700 /data
COPY --from=build /src/target/release/hangman /usr/local/bin/hangman
COPY words/SCOWL-NOTICE /usr/share/doc/hangman/
USER 10001:10001
# The database is /data/hangman.db, unless DATABASE_URL says otherwise.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["hangman"]
