-- A period is 'all', a month such as '2026-12' or a day such as '2026-12-25'.
ALTER TABLE records RENAME TO old_records;
CREATE TABLE records (
    server_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    period TEXT NOT NULL,
    role TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    with_computers INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    tied INTEGER NOT NULL,
    PRIMARY KEY (server_id, game, period, role, player_id, with_computers)
) WITHOUT ROWID;
INSERT INTO records
    SELECT server_id, game, 'all', role, player_id, with_computers, played, won, tied
    FROM old_records;
-- Nobody knows the pairs or the scores of the Duets so far, so they are listed apart.
INSERT INTO records
    SELECT server_id, game, 'unscored', role, player_id, 0, played, won, tied
    FROM old_records WHERE role = 'partner' AND NOT with_computers;
DROP TABLE old_records;
CREATE INDEX records_by_rank ON records (server_id, game, period, role, won DESC, played, player_id)
    WHERE NOT with_computers;
CREATE INDEX records_by_player ON records (player_id);
CREATE INDEX records_by_period ON records (period);

-- One for each player of each finished game. A day is a date's ordinal.
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    role TEXT NOT NULL,
    with_computers INTEGER NOT NULL,
    result TEXT NOT NULL,
    score INTEGER,
    match_id INTEGER, -- With `side`, it tells who played together. Strangers have none.
    side TEXT NOT NULL
);
CREATE INDEX results_by_player ON results (player_id, server_id, game, with_computers);
CREATE INDEX results_by_match ON results (match_id);
CREATE INDEX results_by_server ON results (server_id);

CREATE TABLE ratings (
    player_id INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (player_id, server_id, game)
) WITHOUT ROWID;
CREATE INDEX ratings_by_server ON ratings (server_id);

-- People who have played on one side together. `people` is their ids in order, as JSON.
CREATE TABLE groups (
    id INTEGER PRIMARY KEY,
    people TEXT NOT NULL UNIQUE
);
CREATE TABLE group_members (
    player_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    PRIMARY KEY (player_id, group_id)
) WITHOUT ROWID;
CREATE INDEX group_members_by_group ON group_members (group_id);

CREATE TABLE group_records (
    server_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    period TEXT NOT NULL,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (server_id, game, period, group_id)
) WITHOUT ROWID;
CREATE INDEX group_records_by_rank
    ON group_records (server_id, game, period, points DESC, played, group_id);
CREATE INDEX group_records_by_group ON group_records (group_id);
CREATE INDEX group_records_by_period ON group_records (period);

-- The missions of Codenames that a group has won.
CREATE TABLE missions (
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    mission TEXT NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (group_id, mission)
) WITHOUT ROWID;
