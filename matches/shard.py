from typing import NamedTuple


class Shard(NamedTuple):
    """One of Discord's connections, and with it a share of the servers."""

    number: int
    total: int

    def __str__(self) -> str:
        return f"shard {self.number} of {self.total}"

    def serves(self, server: int) -> bool:
        return (server >> 22) % self.total == self.number

    def serving(self, column: str = "server_id") -> str:
        """The same test in SQL."""
        return f"({column} >> 22) % {self.total:d} = {self.number:d}"
