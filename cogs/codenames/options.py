"""The options of Codenames, in words."""

from collections.abc import Callable, Mapping
from typing import Literal

from cogs.ui.language import N_, T_
from cogs.ui.options import Option


def _in_modes(*modes: str) -> Callable[[Mapping[str, str]], bool]:
    return lambda chosen: chosen.get("mode", "teams") in modes


MODE = Option(
    "mode",
    N_("Mode"),
    T_("Two teams, all together in Duet or its missions, or three players in Trio"),
    {
        "teams": N_("two teams"),
        "duet": N_("Duet (all together)"),
        "trio": N_("Trio (three players)"),
        "missions": N_("Missions (a Duet campaign)"),
    },
)
CARDS = Option(
    "cards",
    N_("Cards"),
    T_("Pictures, words, or both like a chessboard"),
    {"pictures": N_("pictures"), "words": N_("words"), "mixed": N_("mixed")},
    applies=_in_modes("teams", "duet", "trio"),
)
GRID = Option(
    "grid",
    N_("Grid"),
    T_("Left out, 5x5 for words and 5x4 otherwise"),
    {"auto": N_("to suit the cards"), "5x4": N_("5x4"), "5x5": N_("5x5")},
    applies=_in_modes("teams", "trio"),
)
TURNS = Option(
    "turns",
    N_("Turns in Duet"),
    T_("Duet's turns: 9, or more for an easier game"),
    {"9": "9", "10": "10", "11": "11"},
    type=Literal[9, 10, 11],
    applies=_in_modes("duet"),
)
CLUES = Option(
    "clues",
    N_("Clues"),
    T_("Which clues are allowed"),
    {"strict": N_("strict (one word)"), "relaxed": N_("relaxed (names and titles too)")},
)
PRESSES = Option(
    "presses",
    N_("Guessing"),
    T_("How a guess is made by button"),
    {"two": N_("two taps"), "one": N_("one tap")},
)

OPTIONS = (MODE, CARDS, GRID, TURNS, CLUES, PRESSES)  # As the lobby lists them.
SETTINGS = (CLUES, PRESSES, MODE, CARDS, GRID, TURNS)  # As `/keycard settings` takes them.
