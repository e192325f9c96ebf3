"""A picture that teaches the game: a clue for two cards, and what a guess can turn up."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from games.codenames.board import Identity
from render.codenames.board import GAP, PITCH
from render.codenames.cards import Face, Look, paste_card
from render.codenames.colours import PALETTE, TABLE, WHITE
from render.codenames.picture import CARD
from render.drawing import write
from render.png import encode

_CARDS = ("shark-bath", "camel-mountain", "whale-teapot", "cactus-balloon")
_WIDTH = len(_CARDS) * PITCH + GAP
_TITLE = 76
_NOTES = 92


class Step(NamedTuple):
    title: str
    notes: tuple[str, ...] = ()  # One under each card, in two lines.


def _text(width: int, height: int, lines: list[str], size: int) -> Image.Image:
    image = Image.new("RGB", (width, height), TABLE)
    for index, line in enumerate(lines):
        baseline = height - 22 - (len(lines) - 1 - index) * (size + 4)
        write(image, line, (width / 2, baseline), size, WHITE, anchor="ms", room=width * 19 // 20)
    return PALETTE.quantise(image)


@cache
def lesson_image(key: Step, guesses: Step) -> bytes:
    on_key = (Identity.ORANGE, Identity.BYSTANDER, Identity.ORANGE, Identity.VIOLET)
    rows = (
        (key, [Face(Look.KEY, identity) for identity in on_key], _CARDS),
        (
            guesses,
            [Face(Look.COVERED, identity) for identity in Identity],
            (_CARDS[0], _CARDS[3], _CARDS[1], "ghost-tv"),
        ),
    )
    height = _TITLE + CARD + _NOTES
    canvas = PALETTE.canvas((_WIDTH, len(rows) * height), TABLE)
    for row, (step, faces, cards) in enumerate(rows):
        top = row * height
        canvas.paste(_text(_WIDTH, _TITLE, [step.title], 40), (0, top))
        for index, (card, face, note) in enumerate(zip(cards, faces, step.notes, strict=True)):
            x, number = GAP + index * PITCH, [*_CARDS, card].index(card) + 1
            paste_card(canvas, card, number, face, x, top + _TITLE)
            canvas.paste(_text(CARD, _NOTES, note.split("\n"), 31), (x, top + _TITLE + CARD))
    return encode(canvas)
