-- src/store/upgrade.rs rewrites the rows afterwards, in the same transaction.

-- Stored names become the code's.
ALTER TABLE game_tables RENAME TO sessions;
DROP INDEX game_tables_by_server;
CREATE INDEX sessions_by_server ON sessions (server_id);
ALTER TABLE decks RENAME TO played_words;
ALTER TABLE played_words RENAME COLUMN dealt TO words;
DROP INDEX decks_by_server;
CREATE INDEX played_words_by_server ON played_words (server_id);
ALTER TABLE secrets RENAME TO constants;
ALTER TABLE champion_setups RENAME COLUMN setter_role_id TO highest_role_id;

-- Erasing a player, a server or what has expired holds the one writer, so none may read a whole table.
CREATE INDEX sessions_by_id ON sessions (id);
CREATE INDEX played_words_by_id ON played_words (id);
CREATE INDEX daily_results_by_player ON daily_results (player_id);
CREATE INDEX daily_results_by_day ON daily_results (day);
CREATE INDEX champions_by_player ON champions (player_id);
CREATE INDEX display_names_by_server ON display_names (server_id);
CREATE INDEX duel_records_by_server ON duel_records (server_id);
CREATE INDEX bans_by_end ON bans (ends_at) WHERE ends_at IS NOT NULL;

-- A result that was taken off the leaderboard stays, so that opening the word again cannot add it.
ALTER TABLE daily_results ADD COLUMN is_removed BIGINT NOT NULL DEFAULT 0;

-- Whether whoever set the champion role has confirmed that it has no power in hidden channels.
ALTER TABLE champion_setups ADD COLUMN is_confirmed BIGINT NOT NULL DEFAULT 0;

-- Each player's direct-message channel, so that forgetting them erases it from anywhere.
CREATE TABLE direct_channels (
    player_id  BIGINT NOT NULL PRIMARY KEY,
    channel_id BIGINT NOT NULL
);

-- Daily words that somebody had begun before they were forgotten, until the day has ended everywhere.
CREATE TABLE forgotten_dailies (
    day         BIGINT NOT NULL,
    language    TEXT   NOT NULL,
    fingerprint BIGINT NOT NULL,
    PRIMARY KEY (day, language, fingerprint)
);

-- Every change to a list that can still be undone, numbered in order. The report is JSON. The columns
-- after it are the list as it was before or, for an addition, the entries that were added.
CREATE TABLE list_changes (
    server_id  BIGINT NOT NULL,
    name       TEXT   NOT NULL,
    number     BIGINT NOT NULL DEFAULT 1,
    keep_until BIGINT NOT NULL,
    report     TEXT   NOT NULL,
    language   TEXT   NOT NULL,
    is_open    BIGINT NOT NULL DEFAULT 0,
    size       BIGINT NOT NULL DEFAULT 0,
    entries    TEXT   NOT NULL,
    PRIMARY KEY (server_id, name, number)
);
CREATE INDEX list_changes_by_age ON list_changes (keep_until);
INSERT INTO list_changes (server_id, name, keep_until, report, language, entries)
    SELECT server_id, name, keep_until, report, language, entries FROM list_imports;
DROP TABLE list_imports;

-- The words that a player has finished in practice and in challenges.
CREATE TABLE private_records (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    played    BIGINT NOT NULL,
    solved    BIGINT NOT NULL,
    PRIMARY KEY (player_id, server_id)
);
CREATE INDEX private_records_by_server ON private_records (server_id);

-- The unfinished private board that a player last played on in a channel, as its controls name it.
CREATE TABLE last_boards (
    player_id  BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    server_id  BIGINT NOT NULL,
    board      TEXT   NOT NULL,
    keep_until BIGINT NOT NULL,
    PRIMARY KEY (player_id, channel_id)
);
CREATE INDEX last_boards_by_server ON last_boards (server_id);
CREATE INDEX last_boards_by_age ON last_boards (keep_until);

-- A word file that waits for a moderator to say how it is to be read. The language is empty unless
-- one was named.
CREATE TABLE pending_imports (
    server_id      BIGINT NOT NULL,
    name           TEXT   NOT NULL,
    id             BIGINT NOT NULL,
    named_language TEXT   NOT NULL,
    is_addition    BIGINT NOT NULL,
    keep_until     BIGINT NOT NULL,
    bytes          BYTEA  NOT NULL,
    PRIMARY KEY (server_id, name)
);
CREATE INDEX pending_imports_by_age ON pending_imports (keep_until);

-- The word of each day on which somebody opened one.
CREATE TABLE daily_words (
    language TEXT   NOT NULL,
    day      BIGINT NOT NULL,
    phrase   TEXT   NOT NULL,
    clue     TEXT   NOT NULL,
    category TEXT   NOT NULL,
    PRIMARY KEY (language, day)
);

-- The days whose word somebody in a server solved, for the server's streak.
CREATE TABLE solved_days (
    server_id BIGINT NOT NULL,
    language  TEXT   NOT NULL,
    day       BIGINT NOT NULL,
    PRIMARY KEY (server_id, language, day)
);

-- What the settings panel's last shortcut changed in a server. An empty value stands for none.
CREATE TABLE shortcut_changes (
    server_id  BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    name       TEXT   NOT NULL,
    id         BIGINT NOT NULL,
    old_value  TEXT   NOT NULL,
    new_value  TEXT   NOT NULL,
    keep_until BIGINT NOT NULL,
    PRIMARY KEY (server_id, channel_id, name)
);
CREATE INDEX shortcut_changes_by_age ON shortcut_changes (keep_until);
