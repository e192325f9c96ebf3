"""Codinca positions written as strings, and a player that heads for its nearest key."""

from games.codinca import box, play
from games.codinca.altar import CELLS, LINES, Altar, Element, neighbours
from games.codinca.computer import choose
from games.codinca.game import Board, Game, Player, Turn, hand
from games.codinca.keys import Key, Shape
from games.codinca.moves import Flip, Push, Rotate, Swap
from games.rules import Level

EARTH, AIR, FIRE, WATER = Element
KEYS = "line GGGG, diagonal GGGG, block GGGG, corners GGGG"
TRAP = "GGGGGSSSSSSSSSSS"
BASICS = [Swap(a, b) for a in CELLS for b in neighbours(a) if a < b] + [Flip(c) for c in CELLS]


def altar(rows):
    return Altar.parse(rows.replace("/", " "))


def position(rows=None, *, turn=EARTH, players=(EARTH, FIRE), **hands):
    """`hands` gives an element its keys, as in `earth="line GGSS, block SSSS"`."""

    def keys(text):
        return tuple(Key(Shape(shape), faces) for shape, faces in map(str.split, text.split(",")))

    board = Board(
        altar(rows) if rows else box.LAYOUT, dict.fromkeys(players, Player()), Turn(turn, 1)
    )
    return Game(
        board,
        {element: keys(hands.get(element, KEYS)) for element in players},
        dict.fromkeys(players, (TRAP,) * 3),
    )


def after(game, *moves):
    """Each move is made by whoever is on turn."""
    for move in moves:
        game = play.apply(game, game.board.turn.element, move)
    return game


def taps(step):
    """The labels of the buttons that make an action, for `Night.presses`."""
    match step:
        case Swap(first, second):
            return f"{first}, {second}"
        case Flip(tile):
            return f"{tile}, {tile}"
        case Push(line, direction):
            first, second = LINES[line][1:3][:: direction.step]
            return f"Ghost card, {first}, {second}, Play it"
        case Rotate(block, degrees):
            return "Ghost card, Rotate, " + f"{block}, " * (degrees // 90) + "Play it"


def good_action(game, rng):
    """A swap or a flip."""
    return choose(game.board, hand(game, game.board.turn.element), Level.EASY, rng)
