-- Rows that could not be read, as they were found. The bytes are their columns, with tabs between.
CREATE TABLE damaged (
    server_id BIGINT NOT NULL,
    place     TEXT   NOT NULL,
    bytes     BYTEA  NOT NULL
);
