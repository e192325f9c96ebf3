CREATE TABLE packs (
    id INTEGER PRIMARY KEY,
    server_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (server_id, name)
);

CREATE TABLE pack_cards (
    pack_id INTEGER NOT NULL REFERENCES packs (id) ON DELETE CASCADE,
    -- What makes two cards the same: a word without its case, or a photo's id.
    likeness TEXT NOT NULL,
    card TEXT NOT NULL,
    photo_id TEXT,
    UNIQUE (pack_id, likeness)
);
CREATE INDEX pack_cards_by_photo ON pack_cards (photo_id) WHERE photo_id IS NOT NULL;

-- Apart from the packs, because a running game may outlive its pack. The id is a hash.
CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    jpeg BLOB NOT NULL
);
