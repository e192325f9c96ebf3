"""What a server's managers chose with `/keycard settings`, and what a player chose."""

from matches.storage.database import Database


class Preferences:
    """Holds only what was chosen. A game's own are stored under names like `codenames.mode`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, server: int, game: str = "") -> dict[str, str]:
        """Return by name the preferences for all games, and those of `game` if one is given."""
        query = "SELECT name, value FROM preferences WHERE server_id = ?"
        chosen = {}
        for stored_name, value in self._database.look_up(query, server):
            owner, _, name = stored_name.rpartition(".")
            if owner in ("", game):
                chosen[name] = value
        return chosen

    async def choose(self, server: int, name: str, value: str, game: str = "") -> None:
        """Store a preference for all games, or one of `game`."""
        statement = "INSERT OR REPLACE INTO preferences VALUES (?, ?, ?)"
        await self._database.write(statement, server, f"{game}.{name}" if game else name, value)

    async def uses_screen_reader(self, player: int) -> bool:
        """Say whether a player wants their boards in words."""
        query = "SELECT 1 FROM screen_readers WHERE player_id = ?"
        return bool(self._database.look_up(query, player))

    async def set_screen_reader(self, player: int, *, on: bool) -> None:
        """Store that choice, for all servers and DMs."""
        add = "INSERT OR IGNORE INTO screen_readers VALUES (?)"
        remove = "DELETE FROM screen_readers WHERE player_id = ?"
        await self._database.write(add if on else remove, player)
