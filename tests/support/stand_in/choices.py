"""A legal move at random, chosen from nothing but what a board shows."""

import re
from typing import NamedTuple

_BLUE = 1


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
    cards = board.buttons("confirm") or board.buttons("point")
    if board.alt.startswith("Sudden death"):
        # Both sides guess then, so a card stays enabled although one of them has missed on it.
        cards = [card for card in cards if f"; {_argument(card)}: bystander" not in board.alt]
    card = rng.choice(cards)
    return Command("guess", {"card": _argument(card)}) if typing else Press(card)


def _codinca(board, rng, typing):
    touches = {tuple(_argument(button).split(":")): button for button in board.buttons("touch")}
    tile, picked = rng.choice([(tile, picked) for tile, picked in touches if tile])
    if typing and picked == tile:
        return Command("flip", {"tile": tile})
    if typing and picked:
        return Command("swap", {"first": picked, "second": tile})
    # One's own tiles are blue, and can be flipped unless the image names them as banned.
    own = [cell for (cell, _), button in touches.items() if button["style"] == _BLUE]
    if typing and (
        free := [cell for cell in own if f"Banned this turn: Flip {cell}" not in board.alt]
    ):
        return Command("flip", {"tile": rng.choice(free)})
    return Press(touches[tile, picked])


def choose(game, board, rng, *, typing):
    """`typing` prefers a slash command to a button."""
    if go_on := board.buttons("rematch") or board.buttons("resume"):
        return Press(go_on[0])
    return {"codenames": _codenames, "codinca": _codinca}[game](board, rng, typing)


def called(board):
    """The players whom the text under the image speaks to."""
    return [int(user) for user in re.findall(r"<@(\d+)>", board.paragraphs[-1])]
