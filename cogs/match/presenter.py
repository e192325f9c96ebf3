"""What the shared code needs in order to show a game."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cogs.ui.components import Button, MatchIds, Row
from cogs.ui.language import Language
from cogs.ui.message import Image, Message
from cogs.ui.options import Option
from games.rules import AnyRules, Choices
from matches.codenames.packs import Pack, Packs
from matches.model.match import AnyPublicMatch


@dataclass(frozen=True)
class BoardParts:
    image: Image
    prompt: str  # Who can do what now, or how the game ended.
    status: str = ""
    moves: Sequence[Row] = ()  # Hidden while the game is paused.
    extras: Sequence[Button] = ()


class Dm(NamedTuple):
    """A DM. One with a higher edition replaces the earlier one on the same topic."""

    topic: str
    version: int
    write: Callable[[], Message]  # Most editions have been sent already, and need no writing.


@dataclass(frozen=True)
class Presenter:
    """Each function is given a public scene or one player's secret, and never the state."""

    rules: AnyRules
    title: str
    summary: str
    secret_label: str
    options: Sequence[Option]
    roles: Mapping[str, str]
    refusals: Mapping[Any, str]
    joins_late: bool
    name: Callable[[Any, Language], str]  # Of a place, or of a detail of a refusal.
    places: Callable[[AnyPublicMatch], Sequence[Any]]
    seats: Callable[[AnyPublicMatch, Language], str]
    seat_buttons: Callable[[AnyPublicMatch, MatchIds, Language], Sequence[Row]]
    news: Callable[[AnyPublicMatch, Language], str]  # Of the latest move.
    board: Callable[[AnyPublicMatch, MatchIds, Language], BoardParts]
    secret: Callable[[Any, MatchIds, Language], Message]
    letters: Callable[[Any, MatchIds, Language], Sequence[Dm]]
    lesson: Callable[[Choices, Language], Message]
    pack_menus: (
        Callable[[AnyPublicMatch, Sequence[Pack], MatchIds, Language], Sequence[Row]] | None
    ) = None
    # What the lobby should know about its computers.
    caveats: Callable[[AnyPublicMatch, Packs, Language], Awaitable[Sequence[str]]] | None = None

    def ids(self, public: AnyPublicMatch) -> MatchIds:
        return MatchIds(self.rules.name, public.match, public.turn)
