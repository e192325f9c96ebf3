"""What the shared code needs in order to show a game."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cogs.shared.controls import Button, Controls, Row
from cogs.shared.language import Language
from cogs.shared.options import Option
from cogs.shared.post import Image, Post
from games.rules import AnyRules, Choices
from matches.match import AnyScene
from matches.packs import Pack, Packs


@dataclass(frozen=True)
class BoardParts:
    image: Image
    prompt: str  # Who can do what now, or how the game ended.
    status: str = ""
    moves: Sequence[Row] = ()  # Hidden while the game is paused.
    aids: Sequence[Button] = ()


class Letter(NamedTuple):
    """A DM. One with a higher edition replaces the earlier one on the same topic."""

    topic: str
    edition: int
    write: Callable[[], Post]  # Most editions have been sent already, and need no writing.


@dataclass(frozen=True)
class Presenter:
    """Each function is given a public scene or one player's secret, and never the state."""

    rules: AnyRules
    title: str
    pitch: str
    secret_label: str
    options: Sequence[Option]
    roles: Mapping[str, str]
    refusals: Mapping[Any, str]
    joins_late: bool
    name: Callable[[Any, Language], str]  # Of a place, or of a detail of a refusal.
    places: Callable[[AnyScene], Sequence[Any]]
    seats: Callable[[AnyScene, Language], str]
    seat_buttons: Callable[[AnyScene, Controls, Language], Sequence[Row]]
    news: Callable[[AnyScene, Language], str]  # Of the latest move.
    board: Callable[[AnyScene, Controls, Language], BoardParts]
    secret: Callable[[Any, Controls, Language], Post]
    letters: Callable[[Any, Controls, Language], Sequence[Letter]]
    lesson: Callable[[Choices, Language], Post]
    pack_menus: Callable[[AnyScene, Sequence[Pack], Controls, Language], Sequence[Row]] | None = (
        None
    )
    # What the lobby should know about its computers.
    caveats: Callable[[AnyScene, Packs, Language], Awaitable[Sequence[str]]] | None = None

    def controls(self, scene: AnyScene) -> Controls:
        return Controls(self.rules.name, scene.match, scene.turn)
