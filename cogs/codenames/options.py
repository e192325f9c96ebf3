"""The options of Codenames, in words."""

from collections.abc import Mapping

from cogs.ui.language import N_, T_
from cogs.ui.options import Option, choices


def _duet(chosen: Mapping[str, str]) -> bool:
    return chosen.get("mode") == "duet"


MODE = Option("mode", N_("Mode"), {"teams": N_("two teams"), "duet": N_("Duet (all together)")})
CARDS = Option(
    "cards", N_("Cards"), {"pictures": N_("pictures"), "words": N_("words"), "mixed": N_("mixed")}
)
GRID = Option(
    "grid",
    N_("Grid"),
    {"auto": N_("to suit the cards"), "5x4": N_("5x4"), "5x5": N_("5x5")},
    applies=lambda chosen: not _duet(chosen),
)
TURNS = Option("turns", N_("Turns in Duet"), {"9": "9", "10": "10", "11": "11"}, applies=_duet)
CLUES = Option(
    "clues",
    N_("Clues"),
    {"strict": N_("strict (one word)"), "relaxed": N_("relaxed (names and titles too)")},
)
PRESSES = Option("presses", N_("Guessing"), {"two": N_("two taps"), "one": N_("one tap")})

OPTIONS = (MODE, CARDS, GRID, TURNS, CLUES, PRESSES)

# For the options of commands.
CHOICES = {option.name: choices(option.values) for option in (MODE, CARDS, GRID, CLUES)}
HELP = {
    "mode": T_("Two teams, or all together in Duet"),
    "cards": T_("Pictures, words, or both like a chessboard"),
    "grid": T_("Left out, 5x5 for words and 5x4 otherwise"),
    "turns": T_("Duet's turns: 9, or more for an easier game"),
    "clues": T_("Which clues are allowed"),
}
