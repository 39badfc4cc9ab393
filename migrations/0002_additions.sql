-- Rows that could not be read, as they were found. The bytes are their columns, with tabs between.
CREATE TABLE damaged (
    server_id BIGINT NOT NULL,
    place     TEXT   NOT NULL,
    bytes     BYTEA  NOT NULL
);

-- When something that must not be repeated was last done: a 'welcome', an 'announce' or a move of
-- the 'champion' role. Channel 0 stands for the whole server, and a thread has its parent.
CREATE TABLE last_runs (
    server_id  BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    name       TEXT   NOT NULL,
    ran_at     BIGINT NOT NULL,
    parent_id  BIGINT NOT NULL DEFAULT 0,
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

-- Finished daily words, in the servers where they were played. Days are counted from 1970.
CREATE TABLE daily_results (
    server_id BIGINT NOT NULL,
    day       BIGINT NOT NULL,
    language  TEXT   NOT NULL,
    player_id BIGINT NOT NULL,
    is_solved BIGINT NOT NULL,
    misses    BIGINT NOT NULL,
    PRIMARY KEY (server_id, day, language, player_id)
);

-- The name that a player was last seen with in a server.
CREATE TABLE display_names (
    server_id    BIGINT NOT NULL,
    player_id    BIGINT NOT NULL,
    display_name TEXT   NOT NULL,
    PRIMARY KEY (player_id, server_id)
);

CREATE TABLE own_styles (
    player_id BIGINT NOT NULL PRIMARY KEY,
    style     TEXT   NOT NULL
);

CREATE TABLE bans (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    ends_at   BIGINT,
    PRIMARY KEY (server_id, player_id)
);

-- The channel where a champion role was set, which hears of problems, and the highest role of
-- whoever set it. That is 0 for the server's owner.
CREATE TABLE champion_setups (
    server_id      BIGINT NOT NULL PRIMARY KEY,
    channel_id     BIGINT NOT NULL,
    setter_role_id BIGINT NOT NULL
);

-- The roles that the bot has given, and will take back.
CREATE TABLE champions (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    role_id   BIGINT NOT NULL,
    PRIMARY KEY (server_id, player_id, role_id)
);

-- The last import into a list, while it can be undone. The report is JSON. The other columns are
-- the list as it was before, unless the report says that it is new.
CREATE TABLE list_imports (
    server_id  BIGINT NOT NULL,
    name       TEXT   NOT NULL,
    keep_until BIGINT NOT NULL,
    report     TEXT   NOT NULL,
    language   TEXT   NOT NULL,
    entries    TEXT   NOT NULL,
    PRIMARY KEY (server_id, name)
);
