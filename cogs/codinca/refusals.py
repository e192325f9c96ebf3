"""Refusals in words: what is wrong, and what to do instead."""

from collections.abc import Mapping
from enum import Enum

from cogs.ui.language import N_
from games.codinca.refusals import Reason
from matches.model.refusals import Reason as TableReason

REFUSALS: Mapping[Enum, str] = {
    TableReason.PLAYERS_MISSING: N_("Codinca needs at least two players. Someone must join first."),
    Reason.NO_SUCH_TILE: N_("There is no tile “{text}”. Give a column and a row, from A1 to D4."),
    Reason.NO_SUCH_LINE: N_("There is no line “{text}”. Give a row, 1 to 4, or a column, A to D."),
    Reason.NO_SUCH_BLOCK: N_("No block starts at {text}. Give its top-left tile, from A1 to C3."),
    Reason.NO_SUCH_ANGLE: N_("A block turns by 90 or 180 degrees."),
    Reason.ROW_MOVES_SIDEWAYS: N_("{line} is a row, so it moves left or right."),
    Reason.COLUMN_MOVES_UPRIGHT: N_("{line} is a column, so it moves up or down."),
    Reason.GAME_OVER: N_("The game is over."),
    Reason.NOT_YOUR_TURN: N_("It is not your turn: {element} is playing."),
    Reason.SAME_TILE: N_("A swap takes two different tiles, but you gave {tile} twice."),
    Reason.NOT_NEIGHBOURS: N_("{first} and {second} are not neighbours. {first} touches {cells}."),
    Reason.SWAP_NEEDS_OWN_TILE: N_("A swap must move one of your tiles. Yours are {cells}."),
    Reason.SWAP_AFTER_FLIP: N_(
        "A swap cannot follow a flip. Flip another tile, or take the flip back and swap first."
    ),
    Reason.FLIPPED_TWICE: N_("You have just flipped {tile}. Flip a different tile, or undo."),
    Reason.FLIP_NEEDS_OWN_TILE: N_("One of two flips must be your own tile. Yours are {cells}."),
    Reason.NO_ACTIONS_LEFT: N_(
        "You have made both actions. Play a ghost card, undo, or end your turn."
    ),
    Reason.ACTIONS_LEFT: N_("A turn takes two swaps or flips, and you have {left} to go."),
    Reason.NO_GHOSTS_LEFT: N_("You have no ghost cards left."),
    Reason.REVERSAL: N_(
        "“{action}” would reverse the previous player's last action, so it is banned this turn."
    ),
    Reason.NOTHING_TO_UNDO: N_("You have done nothing this turn that could be taken back."),
    Reason.TRAP_IS_FINAL: N_("A trap is final, and so is everything before it."),
    Reason.ALREADY_HELD: N_("Your turn is already held. It lasts until you end it."),
    Reason.TILE_IS_STUCK: N_("You can neither swap nor flip {tile} now."),
    Reason.BOARD_CHANGED: N_("The board changed just before that press. Look again, then tap."),
    Reason.ELEMENT_TAKEN: N_("{player} already plays {element}. Choose another element."),
    Reason.ALTAR_FULL: N_("All four elements are taken."),
    Reason.ALREADY_DEALT: N_(
        "The cards are dealt, so you can only come in by replacing a player. Ask the host, or"
        " join the next game."
    ),
    Reason.NO_HINTS: N_("There are hints only when you play against computers alone."),
    Reason.NOTHING_TO_REVIEW: N_("You played no turn in that game, so there is nothing to review."),
    Reason.NO_REPLAY: N_("The moves of that game are no longer stored, so it cannot be reviewed."),
    Reason.SECOND_HAND: N_("You have held a hand in this game, and nobody gets a second one."),
}

REMEDIES: Mapping[Enum, tuple[str, str]] = {
    Reason.SWAP_AFTER_FLIP: (N_("Undo"), "undo"),
    Reason.NO_ACTIONS_LEFT: (N_("End turn"), "end"),
}
