"""What the shared code needs in order to show a game."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Generic, NamedTuple

from cogs.daily import AnyDailyPuzzle
from cogs.delivery.content import Dm
from cogs.interactions.refusals import Wording
from cogs.ui.components import Button, CustomId, MatchIds, Row
from cogs.ui.language import N_, Language
from cogs.ui.message import Image, Message
from cogs.ui.options import Option
from games.rules import Choices, M, P, Rules, S, V, X
from matches.model.match import PublicMatch
from matches.services import Services


@dataclass(frozen=True)
class BoardParts:
    """A game's share of its board. The shared code adds the news, notices and other buttons."""

    image: Image | None
    prompt: str  # Who can do what now, or how the game ended.
    status: str = ""  # Above the image: what has led up to now.
    moves: Sequence[Row] = ()  # Hidden while the game is paused.
    extras: Sequence[Button] = ()  # Behind More, or on the last board.
    next_game: str = N_("Next game")  # On the last board, the button for the next lobby.
    tells_the_move: bool = False  # The status does, so the news need not.


@dataclass(frozen=True)
class Secrets(Generic[P, V, X]):
    """How a player is shown their secret."""

    label: str  # Of the button on the board.
    text: Callable[[PublicMatch[P, V], X, Language], str]
    # Puts it on a board that only its owner sees.
    image: Callable[[Image, PublicMatch[P, V], X, Language], Image]
    # None: the one DM is the private board, as it stands at the start of each turn.
    dms: Callable[[X, MatchIds, Language], Sequence[Dm]] | None = None
    # If `text` does not suit a screen reader.
    in_words: Callable[[PublicMatch[P, V], X, Language], str] | None = None
    # Whether seeing it would mislead its owner just now, so that it is shown only if they ask.
    misleads: Callable[[X], bool] = lambda secret: False


class Preview(NamedTuple):
    """What a game shows in its lobby, besides the seats."""

    image: Image
    text: str
    menu: Row


@dataclass(frozen=True)
class Lobby(Generic[P, V]):
    """What a game changes in the plain lobby, which lists and offers its places."""

    seats: Callable[[PublicMatch[P, V], Language], str] | None = None  # Says who sits where.
    # Another way to play that suits those who have come: a line, and the button that picks it.
    suggestion: (
        Callable[[PublicMatch[P, V], MatchIds, Language], tuple[str, Button] | None] | None
    ) = None
    missing: str = N_("Still missing: {places}.")  # While the game cannot begin.
    shuffles: bool = False
    warnings: Callable[[PublicMatch[P, V], Services, Language], Awaitable[Sequence[str]]] | None = (
        None
    )
    # An image of what is to be played, and a menu that chooses from it.
    preview: Callable[[PublicMatch[P, V], MatchIds, Services, Language], Preview | None] | None = (
        None
    )
    # For options that are not one of a few fixed values: their lines in the lobby, their menus.
    option_lines: Callable[[Choices, Language], Sequence[str]] | None = None
    option_menus: (
        Callable[[PublicMatch[P, V], MatchIds, Services, Language], Awaitable[list[Row]]] | None
    ) = None
    deal_news: Callable[[PublicMatch[P, V], Language], str | None] | None = (
        None  # None: the usual line.
    )


@dataclass(frozen=True)
class Presenter(Generic[P, S, M, V, X]):
    """Shows one game. Its functions get a public match or one player's secret, never the state."""

    rules: Rules[P, S, M, V, X]
    title: str
    summary: str
    name: Callable[[object, Language], str]  # Names a place, or a detail of a refusal.
    news: Callable[[PublicMatch[P, V], Language], str]  # One line saying what the latest move did.
    board: Callable[[PublicMatch[P, V], MatchIds, Language], BoardParts]
    lesson: Callable[[Choices, Language], Message]  # The rules, for these options.
    refusals: Mapping[Enum, str]
    roles: Mapping[str, str] = field(default_factory=lambda: {"player": N_("Player")})
    group_role: str | None = None  # Those who have it play together, and are ranked as a group.
    options: Sequence[Option] = ()
    secrets: Secrets[P, V, X] | None = None
    lobby: Lobby[P, V] = field(default_factory=Lobby)
    # What a ping adds to “Your turn”, such as the clue. It is plain text for a notification.
    turn_detail: Callable[[PublicMatch[P, V], Language], str] | None = None
    # A line for each of the latest turns that are over, by its number. They stay in the channel.
    history: Callable[[PublicMatch[P, V], Language], Mapping[int, str]] = lambda public, _: {}
    # The board for a screen reader, given the reader's place: no image, and buttons with names.
    in_words: Callable[[PublicMatch[P, V], P | None, MatchIds, Language], BoardParts] | None = None
    # The label and action of the button that comes with one of its refusals.
    remedies: Mapping[Enum, tuple[str, str]] = field(default_factory=dict)
    leaving: str = ""  # What giving up a seat in mid-game costs, if anything.
    joins_late: bool = False  # The board offers a seat after the deal.
    puzzle: type[AnyDailyPuzzle] | None = None

    @property
    def wording(self) -> Wording:
        """What it takes to put this game's refusals into words."""
        return Wording(self.rules.name, self.refusals, self.name)

    def command_id(self, action: str, argument: object = "") -> CustomId:
        """Make the id of a button that belongs to no match, and so acts like a command."""
        return CustomId(self.rules.name, 0, None, action, str(argument))

    def ids(self, public: PublicMatch[P, V]) -> MatchIds:
        """Return the maker of custom ids for a match of this game."""
        return MatchIds(self.rules.name, public.id, public.turn)


AnyPresenter = Presenter[Any, Any, Any, Any, Any]  # One that was looked up in the registry.
