"""Preferences from before they carried their game's name."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot import Settings, create_bot


async def test_the_options_of_codenames_stay_with_codenames(tmp_path):
    path = shutil.copy(Path(__file__).with_name("3.sqlite"), tmp_path / "keycard.db")
    own = {
        "mode": "duet",
        "cards": "words",
        "grid": "5x5",
        "turns": "11",
        "clues": "relaxed",
        "presses": "one",
    }
    shared = {"language": "de", "timer": "60"}
    with closing(sqlite3.connect(path)) as database, database:
        database.executemany("INSERT INTO preferences VALUES (2, ?, ?)", (own | shared).items())
    services = create_bot(Settings(database=path)).services
    await services.database.open()
    try:
        assert await services.preferences.of(2, "codenames") == own | shared
        assert await services.preferences.of(2, "codinca") == shared
    finally:
        await services.database.close()
