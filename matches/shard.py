"""Which servers belong to which of Discord's connections."""

from typing import NamedTuple


class Shard(NamedTuple):
    """One of Discord's connections, and with it a share of the servers."""

    number: int
    total: int

    def __str__(self) -> str:
        return f"shard {self.number} of {self.total}"

    def serves(self, server: int) -> bool:
        """Say whether a server belongs to this shard."""
        return (server >> 22) % self.total == self.number

    def serving(self, column: str = "server_id") -> str:
        """Return an SQL condition for the rows whose server belongs to this shard."""
        return f"({column} >> 22) % {self.total:d} = {self.number:d}"
