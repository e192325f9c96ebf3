"""A legal move at random, chosen from nothing but what a board shows."""

import re
from typing import NamedTuple


class Command(NamedTuple):
    name: str
    options: dict


class Press(NamedTuple):
    button: dict
    form: dict | None = None  # What to enter, if the button opens a form.


def _argument(button):
    return button["custom_id"].split(":", 4)[4]


def _codenames(board, rng, typing):
    if clue := board.buttons("clue"):
        word, number = "".join(rng.choices("bcdfgklmnprst", k=8)), str(rng.randint(1, 3))
        if typing:
            return Command("clue", {"word": word, "number": number})
        return Press(clue[0], {"word": word, "number": [number]})
    if (skip := board.buttons("pass")) and rng.random() < 0.3:
        return Command("pass", {}) if typing else Press(skip[0])
    card = rng.choice(board.buttons("confirm") or board.buttons("point"))
    return Command("guess", {"card": _argument(card)}) if typing else Press(card)


def _codinca(board, rng, typing):
    button = rng.choice([b for b in board.buttons("touch") if not _argument(b).startswith(":")])
    tile, picked = _argument(button).split(":")
    if typing and picked not in ("", tile):
        return Command("swap", {"first": picked, "second": tile})
    # A tile of one's own, which is blue, can be flipped unless the prompt names it as banned.
    if typing and (picked or (button["style"] == 1 and tile not in board.paragraphs[-1])):
        return Command("flip", {"tile": tile})
    return Press(button)


def choose(game, board, rng, *, typing):
    """`typing` prefers a slash command to a button."""
    if go_on := board.buttons("rematch") or board.buttons("resume"):
        return Press(go_on[0])
    return {"codenames": _codenames, "codinca": _codinca}[game](board, rng, typing)


def called(board):
    """The players whom the text under the image speaks to."""
    return [int(user) for user in re.findall(r"<@(\d+)>", board.paragraphs[-1])]
