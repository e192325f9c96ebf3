"""What delivery is handed to send. It knows nothing of lobbies, boards or keys itself."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple, Protocol

from cogs.ui.message import Message
from games.rules import M, P, S, V, X
from matches.model.match import Match


class Dm(NamedTuple):
    """A direct message, which replaces one of a lower version on the same topic."""

    topic: str
    version: int
    write: Callable[[], Message]  # Most versions have been sent already, and need no writing.


class Content(Protocol):
    """Writes a match's messages. `muted` ones hold no words of the players, to pass AutoMod."""

    def headline(self, match: Match[P, S, M, V, X], *, muted: bool) -> str:
        """Say in a line what has just happened."""

    async def board(
        self, match: Match[P, S, M, V, X], unreachable: Collection[int], *, muted: bool
    ) -> Message:
        """Write the live board, with a notice for the players whom DMs do not reach."""

    def dms(self, match: Match[P, S, M, V, X], player: int) -> Iterable[Dm]:
        """List the DMs that a player should have by now."""
