"""The board, the key card and the contact sheet: a grid of cards under a header."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from games.codenames.board import Board, Team
from games.codenames.game import Briefing, Debrief
from render.codenames.cards import Face, Look, paste_card
from render.codenames.colours import BLACK, PALETTE, SCHEMES, SPOTLIGHT, TABLE, WHITE
from render.codenames.picture import CARD
from render.codenames.symbols import symbol
from render.drawing import area, placed, rasterise, rect, stroke, write
from render.palette import Sprite
from render.png import encode

GAP = 10
PITCH = CARD + GAP

_HEADER = 112
_SCORE = 190
_GLOW = 14  # How far the spotlight reaches beyond its card.


class Heading(NamedTuple):
    title: str
    subtitle: str = ""


def corner(index: int, columns: int, top: int = 0) -> tuple[int, int]:
    return GAP + index % columns * PITCH, top + GAP + index // columns * PITCH


def _grid(cards: Sequence[str], faces: Sequence[Face], columns: int, top: int) -> Image.Image:
    rows = -(-len(cards) // columns)
    canvas = PALETTE.canvas((columns * PITCH + GAP, top + rows * PITCH + GAP), TABLE)
    for index, (card, face) in enumerate(zip(cards, faces, strict=True)):
        paste_card(canvas, card, index + 1, face, *corner(index, columns, top))
    return canvas


@cache
def _score(team: Team, left: int) -> Image.Image:
    scheme, height = SCHEMES[team.agent], _HEADER - GAP
    shapes = rect(0, 0, _SCORE, height, 0, TABLE) + rect(0, 0, _SCORE, height, 22, scheme.main)
    image = rasterise(shapes + placed(symbol(team.agent), 54, height / 2, 1.3), _SCORE, height)
    write(image, str(left), (132, height / 2 + 29), 80, scheme.ink, anchor="ms")
    return PALETTE.quantise(image)


@cache
def _blank_banner(team: Team | None, width: int) -> Image.Image:
    """The team's colour, with a point towards its score."""
    height = _HEADER - GAP
    shapes = rect(0, 0, width, height, 0, TABLE)
    if team:
        outline = f"M10 {height / 2}L50 10H{width - 10}V{height - 10}H50Z"
        main = SCHEMES[team.agent].main
        banner = area(outline, main) + stroke(outline, main, 20)
        shapes += banner if team is Team.ORANGE else placed(banner, width, height, turn=180)
    return rasterise(shapes, width, height).convert("RGB")


@lru_cache(maxsize=128)
def _banner(team: Team | None, heading: Heading, width: int) -> Image.Image:
    image = _blank_banner(team, width).copy()
    ink = SCHEMES[team.agent].ink if team else WHITE
    baseline = 53 if heading.subtitle else 71
    write(image, heading.title, (width / 2, baseline), 56, ink, anchor="ms", room=width - 100)
    write(image, heading.subtitle, (width / 2, 92), 33, ink, anchor="ms", room=width - 100)
    return PALETTE.quantise(image)


@cache
def _spotlight() -> Sprite:
    """Light between two dark lines, so that it shows against any neighbour and in grey."""
    side = CARD + 2 * _GLOW
    ring = f'<rect x="12" y="12" width="{side - 24}" height="{side - 24}" rx="20" fill="none"'
    pointer = "M-32 -22H32L0 14Z"
    shapes = (
        f'{ring} stroke="{BLACK}" stroke-width="24"/>'
        + placed(stroke(pointer, BLACK, 10), side / 2, 28)
        + f'{ring} stroke="{SPOTLIGHT}" stroke-width="14"/>'
        + placed(area(pointer, SPOTLIGHT), side / 2, 28)
    )
    return PALETTE.sprite(rasterise(shapes, side, side))


def _compose(
    board: Board, faces: Sequence[Face], team: Team | None, heading: Heading
) -> Image.Image:
    canvas = _grid(board.cards, faces, board.grid.columns, _HEADER)
    for side, x in ((Team.ORANGE, GAP), (Team.VIOLET, canvas.width - GAP - _SCORE)):
        canvas.paste(_score(side, board.agents_left(side)), (x, GAP))
    left = _SCORE + 2 * GAP
    canvas.paste(_banner(team, heading, canvas.width - 2 * left), (left, GAP))
    return canvas


def board_image(view: Board | Debrief, heading: Heading) -> bytes:
    """What the channel sees. Once the game is over, that includes the whole key."""
    if isinstance(view, Debrief):
        board, team = view.board, view.board.winner
        faces = [Face(Look.KEY, identity) for identity in view.key]
    else:
        board, team = view, view.turn.team
        faces = [Face(Look.PLAIN)] * board.grid.size
    for _, card in board.marks:
        faces[card - 1] = Face(Look.MARKED)
    for card, identity in board.covered.items():
        faces[card - 1] = Face(Look.COVERED, identity)
    canvas = _compose(board, faces, team, heading)
    if contacts := board.contacts:
        x, y = corner(contacts[-1].card - 1, board.grid.columns, _HEADER)
        _spotlight().stamp(canvas, x - _GLOW, y - _GLOW)
    return encode(canvas)


def key_image(briefing: Briefing, heading: Heading) -> bytes:
    covered = briefing.board.covered
    faces = [
        Face(Look.DIMMED if card in covered else Look.KEY, identity)
        for card, identity in enumerate(briefing.key, 1)
    ]
    return encode(_compose(briefing.board, faces, briefing.team, heading))


def contact_sheet(cards: Sequence[str]) -> bytes:
    return encode(_grid(cards, [Face(Look.PLAIN)] * len(cards), columns=5, top=0))
