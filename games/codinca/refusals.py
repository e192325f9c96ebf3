from enum import Enum, auto


class Reason(Enum):
    """The reasons for which Codinca refuses a move or a seat."""

    NO_SUCH_TILE = auto()
    NO_SUCH_LINE = auto()
    NO_SUCH_BLOCK = auto()
    NO_SUCH_ANGLE = auto()
    ROW_MOVES_SIDEWAYS = auto()
    COLUMN_MOVES_UPRIGHT = auto()
    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    SAME_TILE = auto()
    NOT_NEIGHBOURS = auto()
    SWAP_NEEDS_OWN_TILE = auto()
    SWAP_AFTER_FLIP = auto()
    FLIPPED_TWICE = auto()
    FLIP_NEEDS_OWN_TILE = auto()
    NO_ACTIONS_LEFT = auto()
    ACTIONS_LEFT = auto()
    NO_GHOSTS_LEFT = auto()
    REVERSAL = auto()
    NOTHING_TO_UNDO = auto()
    TRAP_IS_FINAL = auto()
    ALREADY_HELD = auto()
    TILE_IS_STUCK = auto()
    BOARD_CHANGED = auto()
    ELEMENT_TAKEN = auto()
    ALTAR_FULL = auto()
    ALREADY_DEALT = auto()
    SECOND_HAND = auto()
