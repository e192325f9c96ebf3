CREATE TABLE matches (
    -- Buttons on old boards carry the id, so one is never used again.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    server_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    deadline REAL,
    table_json TEXT NOT NULL,
    state_json TEXT NOT NULL,
    -- What Discord has been shown of it.
    shown_revision INTEGER NOT NULL DEFAULT 0,
    shown_cue INTEGER NOT NULL DEFAULT 0,
    board_id INTEGER,
    board_headline TEXT NOT NULL DEFAULT '',
    letters_owed INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX one_game_per_channel ON matches (channel_id) WHERE is_open;
CREATE INDEX matches_by_channel ON matches (channel_id);
CREATE INDEX matches_by_deadline ON matches (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX matches_behind ON matches (id) WHERE shown_revision < revision OR letters_owed;

CREATE TABLE moves (
    match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    interaction_id INTEGER UNIQUE,
    entry_json TEXT NOT NULL,
    PRIMARY KEY (match_id, revision)
);

-- The DMs sent. A row without a message is one that the player's settings refused.
CREATE TABLE letters (
    match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    topic TEXT NOT NULL,
    edition INTEGER NOT NULL,
    message_id INTEGER,
    PRIMARY KEY (match_id, player_id, topic)
);

-- The cards that a channel has seen on its current pass through a game's deck.
CREATE TABLE decks (
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    server_id INTEGER NOT NULL,
    seen_json TEXT NOT NULL,
    PRIMARY KEY (channel_id, game)
);

CREATE TABLE records (
    server_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    role TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (server_id, game, role, player_id)
);

CREATE TABLE preferences (
    server_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (server_id, name)
);

-- What the process remembers about itself.
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
