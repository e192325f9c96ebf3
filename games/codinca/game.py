"""A game: the board that everyone sees, and the cards that they do not."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, NamedTuple

from games.codinca.altar import CELLS, Altar, Cell, Element
from games.codinca.keys import Key
from games.codinca.moves import Action, Flip, Push, Rotate, Swap

GHOST_CARDS = 3
ACTIONS = 2
HISTORY = 16  # Turns.
TOLD = 8  # Turns: two rounds, since a player's own may only have laid a key.


@dataclass(frozen=True)
class Done:
    """An action that was taken and has not been undone."""

    action: Action
    tiles: tuple[int, ...] = ()  # The numbers of the tiles swapped or flipped.
    trap: str | None = None  # The faces that a trap set.
    player: int | None = None  # A hand can change its holder.


class Ending(StrEnum):
    """The reason why a turn ended."""

    PLAYED = auto()
    TIME_OUT = auto()
    GAVE_UP = auto()


@dataclass(frozen=True)
class Turn:
    """One player's turn, with what they have done in it so far."""

    element: Element
    number: int
    done: tuple[Done, ...] = ()
    held: bool = False
    picked: Cell | None = None
    undone: bool = False  # The latest thing that happened was an undo.
    laid: Key | None = None
    ending: Ending | None = None

    @property
    def basics(self) -> list[Done]:
        """The swaps and flips made so far, of which a turn has two."""
        return [done for done in self.done if isinstance(done.action, Swap | Flip)]

    @property
    def actions_left(self) -> int:
        """The number of swaps and flips still to be made."""
        return ACTIONS - len(self.basics)


@dataclass(frozen=True)
class Player:
    """The public facts about a player: keys laid, ghost cards left, and whether they gave up."""

    laid: tuple[Key, ...] = ()
    ghosts: int = GHOST_CARDS
    gone: bool = False


def sketch(altar: Altar) -> str:
    """Write each tile as its element's letter: upper case for gold, lower case for stone."""
    return "".join(t.element.letter if t.gold else t.element.letter.lower() for t in altar.tiles)


class Start(NamedTuple):
    """The position in which a turn began. It is stored with every move, hence the terse form."""

    element: Element
    sketch: str
    laid: int  # How many keys that player had laid.


@dataclass(frozen=True)
class Board:
    """The part of a game that everyone may see. Nothing here can hold a secret."""

    altar: Altar
    players: Mapping[Element, Player]
    turn: Turn
    recent: tuple[Turn, ...] = ()  # The last turn played, then any that only laid a matching key.
    over: bool = False
    winner: Element | None = None
    history: tuple[Start, ...] = ()  # Up to this turn: what a computer player remembers.
    finished: tuple[Turn, ...] = ()  # The latest turns, for players to read.

    @property
    def playing(self) -> list[Element]:
        """The elements that have not given up, in the order of play."""
        return [e for e in Element if e in self.players and not self.players[e].gone]

    @property
    def just_laid(self) -> Turn | None:
        """The latest turn that laid a key, if no action has been made since."""
        laying = [turn for turn in self.recent if turn.laid]
        return laying[-1] if laying and not self.turn.done else None

    @cached_property
    def own_cells(self) -> tuple[Cell, ...]:
        """The cells of the tiles of the player whose turn it is."""
        return tuple(cell for cell in CELLS if self.altar[cell].element is self.turn.element)

    @cached_property
    def banned(self) -> Action | None:
        """The action that is banned because it would reverse the previous player's last, if any.

        A ban on a swap or a flip follows the tiles to where they lie now.
        """
        if self.over or not self.recent or not self.recent[-1].done:
            return None
        last = self.recent[-1].done[-1]
        cells = [self.altar.find(number) for number in last.tiles]
        match last.action:
            case Swap():
                return Swap(min(cells), max(cells))
            case Flip():
                return Flip(cells[0])
            case Push(line, direction):
                return Push(line, direction.opposite)
            case Rotate(degrees=180):
                return last.action
        return None


@dataclass(frozen=True)
class Game:
    """The whole state of a game: the board, and everyone's keys and traps."""

    board: Board
    keys: Mapping[Element, tuple[Key, ...]]  # As dealt, laid or not.
    traps: Mapping[Element, tuple[str, ...]]  # Hidden even from their owners.

    def with_board(self, **changes: Any) -> "Game":
        """Return a copy with these fields of the board changed."""
        return replace(self, board=replace(self.board, **changes))

    def with_turn(self, **changes: Any) -> "Game":
        """Return a copy with these fields of the current turn changed."""
        return self.with_board(turn=replace(self.board.turn, **changes))

    def with_player(self, element: Element, **changes: Any) -> "Game":
        players = self.board.players
        return self.with_board(players={**players, element: replace(players[element], **changes)})


@dataclass(frozen=True)
class Hand:
    """One player's keys, which only that player may see until they are laid."""

    element: Element
    keys: tuple[Key, ...]
    laid: tuple[Key, ...]

    @property
    def open(self) -> list[Key]:
        """The keys that have not been laid yet."""
        return [key for key in self.keys if key not in self.laid]


def hand(game: Game, element: Element) -> Hand:
    return Hand(element, game.keys[element], game.board.players[element].laid)
