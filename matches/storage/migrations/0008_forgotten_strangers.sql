-- What stays of a game with a stranger who has had their data deleted, so that Block still works.
-- `stranger` is a hash of their id, as in `blocks`.
CREATE TABLE forgotten_strangers (
    player_id INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    stranger TEXT NOT NULL,
    ended_at REAL NOT NULL,
    PRIMARY KEY (player_id, match_id)
);
