-- Who is looking for a stranger, with the message in their DM that says so.
CREATE TABLE searches (
    player_id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    language TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    until REAL NOT NULL
);

-- The two players of a game between strangers, and what each has been shown of it in their DM.
CREATE TABLE strangers (
    match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    playing INTEGER NOT NULL DEFAULT 1,
    shown_revision INTEGER NOT NULL DEFAULT 0,
    shown_cue INTEGER NOT NULL DEFAULT 0,
    board_id INTEGER,
    board_headline TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (match_id, player_id)
);
CREATE UNIQUE INDEX one_stranger_at_a_time ON strangers (player_id) WHERE playing;

-- A block is the data of whoever made it. `blocked` is a hash of the other's id.
CREATE TABLE blocks (
    player_id INTEGER NOT NULL,
    blocked TEXT NOT NULL,
    blocked_at REAL NOT NULL,
    PRIMARY KEY (player_id, blocked)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked);
