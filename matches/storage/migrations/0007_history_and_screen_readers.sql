-- The last turn that has its line in the channel, or in `board_headline` for when the board goes.
ALTER TABLE matches ADD COLUMN told_turn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE strangers ADD COLUMN told_turn INTEGER NOT NULL DEFAULT 0;

-- Who has switched on the board for a screen reader.
CREATE TABLE screen_readers (
    player_id INTEGER PRIMARY KEY
);

-- Where the result of a daily puzzle has been posted.
CREATE TABLE shares (
    player_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, day, channel_id),
    FOREIGN KEY (player_id, day) REFERENCES attempts ON DELETE CASCADE
);
