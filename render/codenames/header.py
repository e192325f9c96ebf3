"""Above the cards: two counters, and a banner in the colour of whoever is to act."""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from games.codenames.board import Board, Identity, Team
from render.codenames.canvas import GAP
from render.codenames.colours import PALETTE, SCHEMES, TABLE, WHITE
from render.codenames.symbols import HOURGLASS, symbol
from render.drawing import area, placed, rasterise, rect
from render.text import write

HEADER = 112

_COUNTER = 190
_HEIGHT = HEADER - GAP


class Heading(NamedTuple):
    title: str
    subtitle: str = ""
    team: Team | None = None


Counter = tuple[Identity | None, int]  # Agents left to find, or with None, turns left.


def counters(board: Board) -> tuple[Counter, Counter]:
    if board.duet:
        return (Identity.AGENT, board.left(Identity.AGENT)), (None, board.turns_left)
    orange, violet = ((team.agent, board.left(team.agent)) for team in Team)
    return orange, violet


@cache
def _counter(agent: Identity | None, left: int) -> Image.Image:
    scheme = SCHEMES[agent or Identity.BYSTANDER]
    sign = symbol(agent) if agent else area(HOURGLASS, scheme.ink)
    shapes = rect(0, 0, _COUNTER, _HEIGHT, 0, TABLE) + rect(
        0, 0, _COUNTER, _HEIGHT, 22, scheme.main
    )
    image = rasterise(shapes + placed(sign, 48, _HEIGHT / 2, 1.3), _COUNTER, _HEIGHT)
    write(image, str(left), (132, _HEIGHT / 2 + 29), 80, scheme.ink, anchor="ms")
    return PALETTE.quantise(image)


@cache
def _blank_banner(team: Team | None, width: int) -> Image.Image:
    shapes = rect(0, 0, width, _HEIGHT, 0, TABLE)
    if team:
        shapes += rect(0, 0, width, _HEIGHT, 22, SCHEMES[team.agent].main)
        shapes += "".join(placed(symbol(team.agent), x, _HEIGHT / 2, 0.9) for x in (44, width - 44))
    return rasterise(shapes, width, _HEIGHT).convert("RGB")


@lru_cache(maxsize=48)
def _banner(heading: Heading, width: int) -> Image.Image:
    image = _blank_banner(heading.team, width).copy()
    ink = SCHEMES[heading.team.agent].ink if heading.team else WHITE
    baseline = 53 if heading.subtitle else 71
    write(image, heading.title, (width / 2, baseline), 56, ink, anchor="ms", room=width - 150)
    write(image, heading.subtitle, (width / 2, 92), 33, ink, anchor="ms", room=width - 150)
    return PALETTE.quantise(image)


def paste_header(canvas: Image.Image, heading: Heading, left: Counter, right: Counter) -> None:
    canvas.paste(_counter(*left), (GAP, GAP))
    canvas.paste(_counter(*right), (canvas.width - GAP - _COUNTER, GAP))
    margin = _COUNTER + 2 * GAP
    canvas.paste(_banner(heading, canvas.width - 2 * margin), (margin, GAP))
