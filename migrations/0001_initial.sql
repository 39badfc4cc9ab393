-- One schema for SQLite and PostgreSQL. Times are milliseconds since 1970, UTC.
-- Ids are Discord's, and server 0 stands for direct messages.

-- A place where hangman is played: kind 'channel' with a channel's id, or 'practice' or
-- 'daily-<language>' with a player's. The state is JSON: lifetime counts, game and match.
CREATE TABLE game_tables (
    kind       TEXT   NOT NULL,
    id         BIGINT NOT NULL,
    server_id  BIGINT NOT NULL,
    revision   BIGINT NOT NULL,
    expires_at BIGINT,
    state      TEXT   NOT NULL,
    PRIMARY KEY (kind, id)
);
CREATE INDEX game_tables_by_server ON game_tables (server_id);

-- The words that a table has had, as a JSON array. The source is a language or 'list:<name>'.
CREATE TABLE decks (
    kind      TEXT   NOT NULL,
    id        BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    source    TEXT   NOT NULL,
    dealt     TEXT   NOT NULL,
    PRIMARY KEY (kind, id, server_id, source)
);
CREATE INDEX decks_by_server ON decks (server_id);

-- Channel 0 stands for the whole server.
CREATE TABLE settings (
    server_id  BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    name       TEXT   NOT NULL,
    value      TEXT   NOT NULL,
    PRIMARY KEY (server_id, channel_id, name)
);

-- A list is read and replaced whole, so its entries are one JSON array, in file order.
CREATE TABLE word_lists (
    server_id BIGINT NOT NULL,
    name      TEXT   NOT NULL,
    language  TEXT   NOT NULL,
    is_open   BIGINT NOT NULL,
    size      BIGINT NOT NULL,
    entries   TEXT   NOT NULL,
    PRIMARY KEY (server_id, name)
);

CREATE TABLE blocked_words (
    server_id BIGINT NOT NULL,
    word      TEXT   NOT NULL,
    PRIMARY KEY (server_id, word)
);

-- Sums over finished games. Player 0 stands for the whole server.
CREATE TABLE records (
    server_id     BIGINT NOT NULL,
    player_id     BIGINT NOT NULL,
    games         BIGINT NOT NULL,
    wins          BIGINT NOT NULL,
    guesses       BIGINT NOT NULL,
    right_guesses BIGINT NOT NULL,
    solved        BIGINT NOT NULL,
    points        BIGINT NOT NULL,
    streak        BIGINT NOT NULL,
    best_streak   BIGINT NOT NULL,
    PRIMARY KEY (server_id, player_id)
);
CREATE INDEX records_by_player ON records (player_id);

-- Leaderboards. The period is 'all', a month such as '2026-12' or a week such as '2026-W52'.
CREATE TABLE scores (
    server_id  BIGINT NOT NULL,
    period     TEXT   NOT NULL,
    player_id  BIGINT NOT NULL,
    points     BIGINT NOT NULL,
    keep_until BIGINT,
    PRIMARY KEY (server_id, period, player_id)
);
CREATE INDEX scores_by_rank ON scores (server_id, period, points DESC, player_id);
CREATE INDEX scores_by_player ON scores (player_id);
CREATE INDEX scores_by_age ON scores (keep_until) WHERE keep_until IS NOT NULL;

-- Servers that removed the bot, until their data is purged.
CREATE TABLE departures (
    server_id BIGINT NOT NULL PRIMARY KEY,
    left_at   BIGINT NOT NULL
);

-- When a process with these shards, such as '0-3/8', was last taking guesses.
CREATE TABLE heartbeats (
    shards  TEXT   NOT NULL PRIMARY KEY,
    seen_at BIGINT NOT NULL
);

-- Random numbers of this installation's own. 'daily' keys the daily word.
CREATE TABLE secrets (
    name  TEXT   NOT NULL PRIMARY KEY,
    value BIGINT NOT NULL
);
