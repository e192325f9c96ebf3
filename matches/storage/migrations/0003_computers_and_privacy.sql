-- Games with a computer at the table are counted apart.
ALTER TABLE records RENAME TO old_records;
CREATE TABLE records (
    server_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    role TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    with_computers INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, game, role, player_id, with_computers)
);
INSERT INTO records SELECT *, 0 FROM old_records;
DROP TABLE old_records;
CREATE INDEX records_by_rank ON records (server_id, game, role, won DESC, played, player_id)
    WHERE NOT with_computers;
CREATE INDEX records_by_player ON records (player_id);

-- A day is a date's ordinal.
CREATE TABLE puzzles (
    day INTEGER PRIMARY KEY,
    puzzle_json TEXT NOT NULL
);

-- One for each player, whichever server they play on. The score is set at its end.
CREATE TABLE attempts (
    player_id INTEGER NOT NULL,
    day INTEGER NOT NULL REFERENCES puzzles (day) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    state_json TEXT NOT NULL,
    solved INTEGER,
    clues INTEGER,
    misses INTEGER,
    PRIMARY KEY (player_id, day)
);
CREATE INDEX attempts_by_day ON attempts (day);

CREATE TABLE streaks (
    player_id INTEGER PRIMARY KEY,
    last_day INTEGER NOT NULL,
    length INTEGER NOT NULL,
    best INTEGER NOT NULL
);

-- Who is ranked on which server.
CREATE TABLE solvers (
    server_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, player_id)
);
CREATE INDEX solvers_by_player ON solvers (player_id);

-- Asking Discord for it again would cost a request for every update of a key.
ALTER TABLE letters ADD COLUMN channel_id INTEGER;

ALTER TABLE matches ADD COLUMN ended_at REAL;
UPDATE matches
    SET ended_at = iif(json_valid(table_json), json_extract(table_json, '$.changed_at'), 0)
    WHERE NOT is_open;
CREATE INDEX matches_by_end ON matches (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX matches_by_server ON matches (server_id);

-- Whose id stands in a match or its log. If they asked to be forgotten, it goes when it ends.
CREATE TABLE appearances (
    match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    forgotten INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, player_id)
) WITHOUT ROWID;
CREATE INDEX appearances_by_player ON appearances (player_id);
CREATE INDEX appearances_forgotten ON appearances (match_id) WHERE forgotten;
INSERT OR IGNORE INTO appearances (match_id, player_id)
    SELECT match_id, node.atom
    FROM moves, json_tree(iif(json_valid(entry_json), entry_json, '{}')) AS node
    WHERE node.key IN ('id', 'player', 'successor') AND node.atom > 0;

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    left_at REAL
);
INSERT INTO servers (id)
    SELECT server_id FROM matches UNION SELECT server_id FROM decks
    UNION SELECT server_id FROM records UNION SELECT server_id FROM preferences
    UNION SELECT server_id FROM packs;

UPDATE notes SET name = 'shard 0 of 1 alive at' WHERE name = 'alive_at';
