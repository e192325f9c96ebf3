"""Above the cards: two counters, and a banner in the colour of whoever is to act."""

from functools import cache
from typing import NamedTuple

from games.codenames.board import Board, Identity, Team
from games.codenames.scores import duet_score
from render.canvas import Canvas, Pixels
from render.codenames.colours import PALETTE, SCHEMES, TABLE, WHITE
from render.codenames.grid import GAP
from render.codenames.symbols import HOURGLASS, symbol
from render.drawing import area, placed, rasterise, rect
from render.text import line, write

HEADER = 112

_COUNTER = 190
_TITLE = 56
_TALLEST = 64  # Of a title above a subtitle.
_HEIGHT = HEADER - GAP


class Heading(NamedTuple):
    """The text of the banner, and the team whose colour it has."""

    title: str
    subtitle: str = ""
    team: Team | None = None


Counter = tuple[Identity | None, int]  # Agents left to find, or with None, turns left.


def counters(board: Board) -> tuple[Counter, Counter]:
    if board.duet:
        turns = (duet_score(board) or board).turns_left  # The winning turn is spent.
        return (Identity.AGENT, board.left(Identity.AGENT)), (None, turns)
    orange, violet = ((team.agent, board.left(team.agent)) for team in Team)
    return orange, violet


@cache
def _counter(agent: Identity | None, left: int) -> Pixels:
    scheme = SCHEMES[agent or Identity.BYSTANDER]
    sign = symbol(agent) if agent else area(HOURGLASS, scheme.ink)
    shapes = rect(0, 0, _COUNTER, _HEIGHT, 0, TABLE) + rect(
        0, 0, _COUNTER, _HEIGHT, 22, scheme.main
    )
    image = rasterise(shapes + placed(sign, 48, _HEIGHT / 2, 1.3), _COUNTER, _HEIGHT)
    write(image, str(left), (132, _HEIGHT / 2 + 29), 80, scheme.ink, anchor="ms")
    return PALETTE.quantise(image)


@cache
def _banner(team: Team | None, width: int) -> Pixels:
    shapes = rect(0, 0, width, _HEIGHT, 0, TABLE)
    if team:
        shapes += rect(0, 0, width, _HEIGHT, 22, SCHEMES[team.agent].main)
        shapes += "".join(placed(symbol(team.agent), x, _HEIGHT / 2, 0.9) for x in (44, width - 44))
    return PALETTE.quantise(rasterise(shapes, width, _HEIGHT))


def paste_header(canvas: Canvas, heading: Heading, left: Counter, right: Counter) -> None:
    canvas.paste(_counter(*left), GAP, GAP)
    canvas.paste(_counter(*right), canvas.width - GAP - _COUNTER, GAP)
    margin = _COUNTER + 2 * GAP
    width, scheme = canvas.width - 2 * margin, heading.team and SCHEMES[heading.team.agent]
    canvas.paste(_banner(heading.team, width), margin, GAP)
    ink, ground = (scheme.ink, scheme.main) if scheme else (WHITE, TABLE)
    room, middle = width - 150, canvas.width // 2
    title = line(heading.title, _TITLE, anchor="ms", room=room)
    baseline = 71
    if heading.subtitle:
        if (height := len(title.coverage)) > _TALLEST:  # It has marks above and below.
            title = line(heading.title, _TITLE * _TALLEST // height, anchor="ms", room=room)
        highest = 3 - title.top
        baseline = max(highest, min(53, highest + _TALLEST - len(title.coverage)))
    PALETTE.write(canvas, title, middle, GAP + baseline, ink, ground)
    subtitle = line(heading.subtitle, 33, anchor="ms", room=room)
    PALETTE.write(canvas, subtitle, middle, GAP + 92, ink, ground)
