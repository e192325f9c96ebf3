"""A finished game as one tall image, in strips: its result and teams, then a row for each clue."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from games.codenames.board import Identity, Team, Turn
from games.codenames.cards import photo_of
from render.codenames.colours import BLACK, SCHEMES, SLATE, SPOTLIGHT, TABLE, WHITE
from render.codenames.faces import Face, Look
from render.codenames.grid import Photos, card_image
from render.codenames.header import Heading
from render.codenames.symbols import symbol
from render.drawing import placed, rasterise
from render.text import write

Strip = Image.Image

_WIDTH, _GAP = 1200, 10
_CLUE = 310  # The width of the column of clues.
_CARD = 132
_COLUMN = (_WIDTH - _CLUE) // 2  # Of what was meant, and of what was guessed.
_NAME = 52  # The height of a line.
_FAINT = "#c3c5d2"


class Row(NamedTuple):
    """A turn, with its words in the reader's language."""

    turn: Turn
    word: str
    number: str
    meant: tuple[int, ...] | None  # None if the image has no column for that.
    praise: str  # Only for the best clue.


def _panel(image: Image.Image, box: tuple[int, int, int, int], identity: Identity | None) -> str:
    """Fill a box in a team's colour, and return the colour to write on it with."""
    scheme = SCHEMES[identity] if identity else None
    ImageDraw.Draw(image).rounded_rectangle(box, 20, scheme.main if scheme else SLATE)
    return scheme.ink if scheme else WHITE


def _sign(image: Image.Image, team: Team, x: int, y: int) -> None:
    sign = rasterise(placed(symbol(team.agent), 20, 20, 0.8), 40, 40)
    image.paste(sign, (x - 20, y - 20), sign)


def top(
    heading: Heading,
    mission: str,
    teams: Mapping[Team, tuple[str, Sequence[str]]],
    columns: tuple[str, str],
) -> Strip:
    """Draw the result, each team's name and players, and the titles of the columns."""
    bottom = 280 + _NAME * max(len(players) for _, players in teams.values())
    image, half = Image.new("RGB", (_WIDTH, bottom + 70), TABLE), _WIDTH // 2
    title = " · ".join(filter(None, ["Codenames", mission]))
    write(image, title, (half, 46), 34, _FAINT, room=_WIDTH - 60)
    write(image, heading.title, (half, 124), 80, WHITE, room=_WIDTH - 60)
    write(image, heading.subtitle, (half, 176), 38, _FAINT, room=_WIDTH - 60)
    for left, (team, (name, players)) in zip((_GAP, half + _GAP // 2), teams.items(), strict=True):
        ink = _panel(image, (left, 200, left + half - _GAP * 3 // 2, bottom), team.agent)
        _sign(image, team, left + 40, 236)
        crown = " 🏆" if team is heading.team else ""
        write(image, name + crown, (left + 72, 251), 42, ink, anchor="ls", room=half - 110)
        for line, player in enumerate(players):
            at = (left + 24, 308 + line * _NAME)
            write(image, player, at, 42, ink, anchor="ls", room=half - 64)
    for column, text in enumerate(filter(None, columns)):
        at = (_CLUE + column * _COLUMN + _GAP, bottom + 56)
        write(image, text, at, 36, _FAINT, anchor="ls", room=_COLUMN - 2 * _GAP)
    return image


def prepare(card: str) -> None:
    """Draw a card ahead of its row. A row of pictures that are all new would take too long."""
    if not photo_of(card):  # Nothing is kept of a photo.
        card_image(card, 1, Face(Look.PLAIN), {})


def clue_row(row: Row, cards: Sequence[str], photos: Photos) -> Strip:
    """Draw a clue beside its cards, in as many lines as they need."""
    guessed = [(c.card, Face(Look.KEY, c.identity)) for c in row.turn.contacts]
    meant = [] if row.meant is None else [[(card, Face(Look.PLAIN)) for card in row.meant]]
    columns, pitch = [*meant, guessed], _CARD + _GAP // 2
    across = (_WIDTH - _CLUE) // len(columns) // pitch
    above = 50 if row.praise else _GAP
    height = above + pitch * max(1, *(-(-len(column) // across) for column in columns)) + _GAP // 2
    image, team = Image.new("RGB", (_WIDTH, height), TABLE), row.turn.team if row.number else None
    if row.praise:
        draw = ImageDraw.Draw(image)
        draw.rounded_rectangle((2, 2, _WIDTH - 3, height - 2), 24, outline=SPOTLIGHT, width=5)
        draw.rounded_rectangle(
            (2, 2, _WIDTH - 3, 44), 22, SPOTLIGHT, corners=(True, True, False, False)
        )
        write(image, f"🏅 {row.praise}", (24, 35), 32, BLACK, anchor="ls")
    ink = _panel(
        image, (_GAP, above, _CLUE - _GAP, height - _GAP - 1), team.agent if team else None
    )
    middle, centre = (above + height - _GAP) // 2, _CLUE // 2
    write(image, row.word, (centre, middle - (6 if team else -14)), 50, ink, room=_CLUE - 44)
    if team:
        _sign(image, team, 44, middle + 34)
        write(image, row.number, (centre, middle + 50), 46, ink, room=_CLUE - 140)
    for index, column in enumerate(columns):
        for place, (card, face) in enumerate(column):
            small = card_image(cards[card - 1], card, face, photos).resize((_CARD, _CARD))
            x = _CLUE + index * _COLUMN + _GAP + place % across * pitch
            image.paste(small, (x, above + place // across * pitch))
    return image


def joined(strips: Sequence[Strip]) -> bytes:
    """Put the strips below one another, as a PNG."""
    image, y = Image.new("RGB", (_WIDTH, sum(strip.height for strip in strips) + _GAP), TABLE), 0
    for strip in strips:
        image.paste(strip, (0, y))
        y += strip.height
    image.save(file := BytesIO(), "PNG", compress_level=3)
    return file.getvalue()
