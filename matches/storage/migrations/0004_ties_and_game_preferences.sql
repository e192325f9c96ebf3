ALTER TABLE records ADD COLUMN tied INTEGER NOT NULL DEFAULT 0;

-- A game's preferences carry its name, so that two games can have an option of the same name.
UPDATE preferences SET name = 'codenames.' || name
    WHERE name IN ('mode', 'cards', 'grid', 'turns', 'clues', 'presses');
