"""What a player can do. `kind` tells the moves apart in the stored log."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

from games.codinca.altar import Cell

ANGLES = (90, 180)


class Direction(StrEnum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()

    @property
    def sideways(self) -> bool:
        return self in (Direction.LEFT, Direction.RIGHT)

    @property
    def step(self) -> int:
        return 1 if self in (Direction.RIGHT, Direction.DOWN) else -1

    @property
    def opposite(self) -> "Direction":
        return next(d for d in Direction if d is not self and d.sideways == self.sideways)


class Side(StrEnum):
    """Clockwise."""

    TOP = auto()
    RIGHT = auto()
    BOTTOM = auto()
    LEFT = auto()


@dataclass(frozen=True)
class Swap:
    first: Cell
    second: Cell
    hold: bool = False
    kind: Literal["swap"] = "swap"


@dataclass(frozen=True)
class Flip:
    tile: Cell
    hold: bool = False
    kind: Literal["flip"] = "flip"


@dataclass(frozen=True)
class Push:
    line: str
    direction: Direction
    kind: Literal["push"] = "push"


@dataclass(frozen=True)
class Rotate:
    block: Cell  # Its top-left tile.
    degrees: int
    kind: Literal["rotate"] = "rotate"


@dataclass(frozen=True)
class Trap:
    side: Side
    kind: Literal["trap"] = "trap"


@dataclass(frozen=True)
class Touch:
    """Picks a tile up. With one `picked`, it swaps with it, flips it, or (None) puts it back."""

    tile: Cell | None
    picked: Cell | None = None  # As the player saw it, so that a double tap counts once.
    kind: Literal["touch"] = "touch"


@dataclass(frozen=True)
class Hold:
    kind: Literal["hold"] = "hold"


@dataclass(frozen=True)
class Undo:
    standing: int | None = None  # How many actions the player saw, so a double tap counts once.
    kind: Literal["undo"] = "undo"


@dataclass(frozen=True)
class End:
    kind: Literal["end"] = "end"


Action = Swap | Flip | Push | Rotate | Trap
Move = Action | Touch | Hold | Undo | End
