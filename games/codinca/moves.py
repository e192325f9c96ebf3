"""What a player can do. `kind` tells the moves apart in the stored log."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

from games.codinca.altar import Cell

ANGLES = (90, 180)


class Direction(StrEnum):
    """The way in which a row or a column is pushed."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()

    @property
    def sideways(self) -> bool:
        """Whether this is left or right, the ways in which a row moves."""
        return self in (Direction.LEFT, Direction.RIGHT)

    @property
    def step(self) -> int:
        return 1 if self in (Direction.RIGHT, Direction.DOWN) else -1

    @property
    def opposite(self) -> "Direction":
        """The direction that undoes a push in this one."""
        return next(d for d in Direction if d is not self and d.sideways == self.sideways)


class Side(StrEnum):
    """The four sides of the altar, clockwise from the top."""

    TOP = auto()
    RIGHT = auto()
    BOTTOM = auto()
    LEFT = auto()


@dataclass(frozen=True)
class Swap:
    """The action that swaps two neighbouring tiles. With `hold`, it also holds the turn open."""

    first: Cell
    second: Cell
    hold: bool = False
    kind: Literal["swap"] = "swap"


@dataclass(frozen=True)
class Flip:
    """The action that turns a tile over. With `hold`, it also holds the turn open."""

    tile: Cell
    hold: bool = False
    kind: Literal["flip"] = "flip"


@dataclass(frozen=True)
class Push:
    """The ghost card action that shifts a row or a column by one cell, wrapping round."""

    line: str
    direction: Direction
    kind: Literal["push"] = "push"


@dataclass(frozen=True)
class Rotate:
    """The ghost card action that turns a block of four tiles clockwise."""

    block: Cell  # Its top-left tile.
    degrees: int
    kind: Literal["rotate"] = "rotate"


@dataclass(frozen=True)
class Trap:
    """The ghost card action that sets all faces to a hidden pattern, laid from one side."""

    side: Side
    kind: Literal["trap"] = "trap"


@dataclass(frozen=True)
class Touch:
    """A tap on a tile, which picks it up.

    If one is `picked` already, a tap on another swaps the two, a tap on the same flips it, and None
    puts it back.
    """

    tile: Cell | None
    picked: Cell | None = None  # As the player saw it, so that a double tap counts once.
    kind: Literal["touch"] = "touch"

    @property
    def action(self) -> Swap | Flip | None:
        """The action that it completes, if any."""
        if not (self.tile and self.picked):
            return None
        return Flip(self.tile) if self.tile == self.picked else Swap(self.picked, self.tile)


@dataclass(frozen=True)
class Previewed:
    """A ghost card that is played as its preview showed it, or not at all."""

    action: Push | Rotate | Trap
    standing: int  # How many actions the player saw, so that a double tap counts once.
    kind: Literal["previewed"] = "previewed"


@dataclass(frozen=True)
class Hold:
    """The move that keeps the turn open after its second action, as for a ghost card."""

    kind: Literal["hold"] = "hold"


@dataclass(frozen=True)
class Undo:
    """The move that takes back the latest action of this turn."""

    standing: int | None = None  # How many actions the player saw, so a double tap counts once.
    kind: Literal["undo"] = "undo"


@dataclass(frozen=True)
class End:
    """The move that ends a held turn once both actions are made."""

    kind: Literal["end"] = "end"


Step = Swap | Flip | Push | Rotate  # Its result is known beforehand.
Action = Step | Trap
Move = Action | Touch | Previewed | Hold | Undo | End
