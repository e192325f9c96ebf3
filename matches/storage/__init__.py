"""All that is kept in SQLite for every game."""
