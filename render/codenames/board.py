"""The board, a player's key, the key for a real table, and the contact sheet."""

from collections.abc import Sequence
from functools import cache

from games.codenames.board import Board, Identity, Team
from games.codenames.game import Key, KeyCard, RevealedBoard
from render.canvas import Sprite
from render.codenames.cards import paste_symbol
from render.codenames.colours import BLACK, PALETTE, SCHEMES, SPOTLIGHT
from render.codenames.faces import Face, Look
from render.codenames.grid import NO_PHOTOS, Overlay, Photos, corner, empty_grid, encode, lay_cards
from render.codenames.header import HEADER, Heading, counters, paste_header
from render.codenames.picture import CARD
from render.codenames.symbols import symbol
from render.drawing import area, placed, rasterise, rect, stroke

_GLOW = 14  # How far the spotlight reaches beyond its card.
_BADGE = (112, 64)


@cache
def _spotlight() -> Sprite:
    """Light between two dark lines, so that it shows against any neighbour and in grey."""
    side = CARD + 2 * _GLOW
    ring = f'<rect x="10" y="10" width="{side - 20}" height="{side - 20}" rx="20" fill="none"'
    pointer = "M-32 -22H32L0 14Z"
    shapes = (
        f'{ring} stroke="{BLACK}" stroke-width="20"/>'
        + placed(stroke(pointer, BLACK, 10), side / 2, 26)
        + f'{ring} stroke="{SPOTLIGHT}" stroke-width="13"/>'
        + placed(area(pointer, SPOTLIGHT), side / 2, 26)
    )
    return PALETTE.sprite(rasterise(shapes, side, side))


@cache
def _badge(side: Team, identity: Identity) -> Sprite:
    """In Duet: who a card is to one of the sides."""
    width, height = _BADGE
    shapes = (
        rect(0, 0, width, height, 14, BLACK)
        + rect(4, 4, 44, height - 8, 10, SCHEMES[side.agent].main)
        + rect(50, 4, width - 54, height - 8, 10, SCHEMES[identity].main)
        + placed(symbol(side.agent), 26, height / 2, 0.62)
        + placed(symbol(identity), 79, height / 2)
    )
    return PALETTE.sprite(rasterise(shapes, width, height))


def _draw(
    board: Board,
    faces: Sequence[Face],
    heading: Heading,
    photos: Photos,
    overlays: list[Overlay],
    match: int | None = None,
    below: int = 0,
) -> bytes:
    canvas = empty_grid(board.grid.size, HEADER, below)
    paste_header(canvas, heading, *counters(board))
    placed_photos = lay_cards(canvas, board.cards, faces, photos, HEADER, below)
    return encode(canvas, placed_photos, overlays, match)


def _badge_on(card: int, side: Team, identity: Identity, below: int = 0) -> Overlay:
    """Orange has the left and violet the right: at the card's foot, or in the room `below` it."""
    x, y = corner(card - 1, HEADER, below)
    right = CARD - _BADGE[0] if side is Team.VIOLET else 0
    return _badge(side, identity), x + right, y + CARD + below - _BADGE[1]


def _misses(board: Board) -> list[Overlay]:
    return [_badge_on(card, side, Identity.BYSTANDER) for card, side in board.misses.items()]


def _both_faces(key: Key, back: Key) -> list[Overlay]:
    return [
        _badge_on(card, side, identity, _BADGE[1])
        for side, face in zip(Team, (key, back), strict=True)
        for card, identity in enumerate(face, 1)
        if identity is not Identity.BYSTANDER  # Most are, and would bury the rest.
    ]


def board_image(
    view: Board | RevealedBoard,
    heading: Heading,
    photos: Photos = NO_PHOTOS,
    match: int | None = None,
) -> bytes:
    """Draw what the channel sees, which once the game is over includes the whole key."""
    board = view.board if isinstance(view, RevealedBoard) else view
    faces, badges, below = [Face(Look.PLAIN)] * board.grid.size, _misses(board), 0
    covered, latest = dict(board.covered), board.contacts[-1:]
    if isinstance(view, RevealedBoard) and view.back:
        badges, below = _both_faces(view.key, view.back), _BADGE[1]
        covered |= {contact.card: contact.identity for contact in latest}  # It may be a fatal miss.
    elif isinstance(view, RevealedBoard):
        faces = [Face(Look.KEY, identity) for identity in view.key]
    for _, card in board.marks:
        faces[card - 1] = Face(Look.MARKED)
    for card, identity in covered.items():
        faces[card - 1] = Face(Look.COVERED, identity)
    corners = [corner(contact.card - 1, HEADER, below) for contact in latest]
    spotlight = [(_spotlight(), x - _GLOW, y - _GLOW) for x, y in corners]
    return _draw(board, faces, heading, photos, [*spotlight, *badges], match, below)


def key_image(key_card: KeyCard, heading: Heading, photos: Photos = NO_PHOTOS) -> bytes:
    """Draw the board with one side's key on it."""
    covered, marks = key_card.board.covered, key_card.board.marks
    faces = [
        Face(Look.DIMMED, covered[card]) if card in covered else Face(Look.KEY, identity)
        for card, identity in enumerate(key_card.key, 1)
    ]
    corners = [corner(card - 1, HEADER) for card in sorted({card for _, card in marks})]
    marked = [(_spotlight(), x - _GLOW, y - _GLOW) for x, y in corners]
    return _draw(key_card.board, faces, heading, photos, [*marked, *_misses(key_card.board)])


def table_key_image(key: Key, heading: Heading) -> bytes:
    """Draw a key without cards, for a game on a real table."""
    canvas = empty_grid(len(key), HEADER)
    shown = (
        (Identity.AGENT, Identity.ASSASSIN) if Identity.AGENT in key else [t.agent for t in Team]
    )
    paste_header(canvas, heading, *((identity, key.count(identity)) for identity in shown))
    for index, identity in enumerate(key):
        paste_symbol(canvas, identity, index + 1, *corner(index, HEADER))
    return canvas.png()


def contact_sheet(cards: Sequence[str], photos: Photos = NO_PHOTOS) -> bytes:
    """Draw any number of cards in a plain grid."""
    faces = [Face(Look.PLAIN)] * len(cards)
    canvas = empty_grid(len(cards), 0)
    return encode(canvas, lay_cards(canvas, cards, faces, photos, 0))
