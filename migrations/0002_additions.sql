-- Rows that could not be read, as they were found. The bytes are their columns, with tabs between.
CREATE TABLE damaged (
    server_id BIGINT NOT NULL,
    place     TEXT   NOT NULL,
    bytes     BYTEA  NOT NULL
);

-- The day on which something that must not be repeated, such as a 'welcome', was last done. Days
-- are counted from 1970. Channel 0 stands for the whole server.
CREATE TABLE last_runs (
    server_id  BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    name       TEXT   NOT NULL,
    day        BIGINT NOT NULL,
    PRIMARY KEY (server_id, channel_id, name)
);

-- Duels that a player has won and lost. A duel itself is a row of game_tables, of kind 'duel' with
-- its challenger's id. Kind 'without-bot' is a channel or group that the bot is not in.
CREATE TABLE duel_records (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    won       BIGINT NOT NULL,
    lost      BIGINT NOT NULL,
    PRIMARY KEY (player_id, server_id)
);
