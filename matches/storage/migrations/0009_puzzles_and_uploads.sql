-- Each game can have a daily puzzle. All that is stored so far is Codenames'.
ALTER TABLE puzzles RENAME TO old_puzzles;
ALTER TABLE attempts RENAME TO old_attempts;
ALTER TABLE shares RENAME TO old_shares;
ALTER TABLE streaks RENAME TO old_streaks;

-- A day is a date's ordinal.
CREATE TABLE puzzles (
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    puzzle_json TEXT NOT NULL,
    PRIMARY KEY (game, day)
);
INSERT INTO puzzles SELECT 'codenames', * FROM old_puzzles;

-- One for each player, whichever server they play on. The score is set at its end.
CREATE TABLE attempts (
    player_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    state_json TEXT NOT NULL,
    solved INTEGER,
    steps INTEGER,
    misses INTEGER,
    PRIMARY KEY (player_id, game, day),
    FOREIGN KEY (game, day) REFERENCES puzzles ON DELETE CASCADE
);
INSERT INTO attempts
    SELECT player_id, 'codenames', day, revision, state_json, solved, clues, misses
    FROM old_attempts ORDER BY rowid;

-- Where a result has been posted.
CREATE TABLE shares (
    player_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, game, day, channel_id),
    FOREIGN KEY (player_id, game, day) REFERENCES attempts ON DELETE CASCADE
);
INSERT INTO shares SELECT player_id, 'codenames', day, channel_id FROM old_shares;

CREATE TABLE streaks (
    player_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    last_day INTEGER NOT NULL,
    length INTEGER NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (player_id, game)
) WITHOUT ROWID;
INSERT INTO streaks SELECT player_id, 'codenames', last_day, length, best FROM old_streaks;

-- So far, whoever had opened the one puzzle on a server was ranked there.
ALTER TABLE solvers RENAME TO old_solvers;
CREATE TABLE solvers (
    server_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (server_id, game, player_id)
);
INSERT INTO solvers SELECT server_id, 'codenames', player_id FROM old_solvers;

DROP TABLE old_shares;
DROP TABLE old_attempts;
DROP TABLE old_puzzles;
DROP TABLE old_streaks;
DROP TABLE old_solvers;
CREATE INDEX attempts_by_day ON attempts (game, day);
CREATE INDEX solvers_by_player ON solvers (player_id);

-- The id of the interaction that added a card, for Undo.
ALTER TABLE pack_cards ADD COLUMN upload_id INTEGER;
CREATE INDEX photos_of_a_pack ON pack_cards (pack_id) WHERE photo_id IS NOT NULL;

-- The ways in which an uploaded list could be read, until the server's next upload or for a day.
CREATE TABLE readings (
    server_id INTEGER NOT NULL,
    upload_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    reading_json TEXT NOT NULL,
    asked_at REAL NOT NULL,
    PRIMARY KEY (server_id, upload_id, number)
);
