-- A key for a real table that waits for the other spymaster to ask for it.
CREATE TABLE handed_keys (
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    handed_at REAL NOT NULL
);
