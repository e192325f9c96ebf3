"""What delivery is handed to send. It knows nothing of lobbies, boards or keys itself."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple, Protocol

from cogs.ui.language import Language
from cogs.ui.message import Message
from games.rules import M, P, S, V, X
from matches.model.match import Match
from matches.model.table import Location


class Dm(NamedTuple):
    """A direct message, which replaces one of a lower version on the same topic."""

    topic: str
    version: int
    notification: str  # A locked phone shows this, so it holds no secret.
    # Most versions have been sent already, and need no writing. None: it is the private board.
    write: Callable[[], Message] | None


class Content(Protocol):
    """Writes a match's messages. `muted` ones hold no words of the players, to pass AutoMod."""

    def headline(self, match: Match[P, S, M, V, X], at: Location, *, muted: bool) -> str:
        """Say in a line what has just happened."""

    def history(
        self, match: Match[P, S, M, V, X], at: Location, after_turn: int, *, muted: bool
    ) -> tuple[list[str], int]:
        """Write a line for each later turn and a change of seats, with the last turn's number."""

    async def panel(
        self, match: Match[P, S, M, V, X], player: int, _: Language, *, in_dm: bool
    ) -> Message:
        """Write a player's private board."""

    def ping(
        self, match: Match[P, S, M, V, X], at: Location, players: Sequence[int], *, muted: bool
    ) -> str:
        """Mention these players, and say in a line what is wanted of them."""

    async def board(
        self,
        match: Match[P, S, M, V, X],
        at: Location,
        uninformed: Collection[int],
        *,
        muted: bool,
        clock_will_wait: bool,
    ) -> Message:
        """Write the live board, with a notice for the players whose secret no DM has brought."""

    def dms(self, match: Match[P, S, M, V, X], player: int) -> Iterable[Dm]:
        """List the DMs that a player should have by now."""

    async def dm(self, match: Match[P, S, M, V, X], player: int, dm: Dm) -> Message:
        """Write one of them."""
