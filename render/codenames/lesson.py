"""A picture that teaches the game: a clue for two cards, and what a guess can turn up."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from games.codenames.board import Identity
from render.canvas import Pixels
from render.codenames.cards import paste_card
from render.codenames.colours import PALETTE, TABLE, WHITE
from render.codenames.faces import Face, Look
from render.codenames.grid import GAP, PITCH
from render.codenames.picture import CARD
from render.text import write

_CARDS = ("shark-bath", "camel-mountain", "whale-teapot", "cactus-balloon", "ghost-tv")
_WIDTH = 4 * PITCH + GAP
_TITLE = 76
_NOTES = 92


class Step(NamedTuple):
    """The text for one row of the lesson's picture."""

    title: str
    notes: tuple[str, ...] = ()  # One under each card, in two lines.


def _text(width: int, height: int, lines: list[str], size: int) -> Pixels:
    image = Image.new("RGB", (width, height), TABLE)
    for index, line in enumerate(lines):
        baseline = height - 22 - (len(lines) - 1 - index) * (size + 4)
        write(image, line, (width / 2, baseline), size, WHITE, anchor="ms", room=width * 19 // 20)
    return PALETTE.quantise(image)


@cache
def lesson_image(key: Step, guesses: Step, *, duet: bool) -> bytes:
    """Draw the lesson as a PNG: four cards as the key shows them, then four that were guessed."""
    agent = Identity.AGENT if duet else Identity.ORANGE
    other = Identity.ASSASSIN if duet else Identity.VIOLET
    on_key = list(enumerate((agent, Identity.BYSTANDER, agent, other)))
    found = [on_key[index] for index in (0, 2, 1, 3)]
    if not duet:
        found = [on_key[0], on_key[3], on_key[1], (4, Identity.ASSASSIN)]
    height = _TITLE + CARD + _NOTES
    canvas = PALETTE.canvas((_WIDTH, 2 * height), TABLE)
    for top, step, look, cards in (
        (0, key, Look.KEY, on_key),
        (height, guesses, Look.COVERED, found),
    ):
        canvas.paste(_text(_WIDTH, _TITLE, [step.title], 40), 0, top)
        for column, ((index, identity), note) in enumerate(zip(cards, step.notes, strict=True)):
            x = GAP + column * PITCH
            paste_card(canvas, _CARDS[index], index + 1, Face(look, identity), x, top + _TITLE)
            canvas.paste(_text(CARD, _NOTES, note.split("\n"), 31), x, top + _TITLE + CARD)
    return canvas.png()
