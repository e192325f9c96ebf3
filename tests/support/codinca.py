"""Codinca positions written as strings, and a player that heads for its nearest key."""

from functools import cache
from itertools import combinations, product

from games.codinca import actions, box, legal, play
from games.codinca.altar import CELLS, Altar, Element, neighbours
from games.codinca.game import Board, Game, Player, Turn, hand
from games.codinca.keys import PLACEMENTS, Key, Shape
from games.codinca.moves import Flip, Swap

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


def _bits(cells):
    return sum(1 << CELLS.index(cell) for cell in cells)


@cache
def _steps():
    """For each way four tiles can lie (cells, gold cells), those one action away."""
    near = {1 << i: [1 << CELLS.index(n) for n in neighbours(c)] for i, c in enumerate(CELLS)}
    steps = {}
    for tiles in combinations(near, 4):
        cells = sum(tiles)
        for gold in map(sum, product(*((0, tile) for tile in tiles))):
            steps[cells, gold] = [(cells, gold ^ tile) for tile in tiles] + [
                (cells ^ tile ^ to, gold ^ (tile | to if gold & tile else 0))
                for tile in tiles
                for to in near[tile]
                if not cells & to
            ]
    return steps


@cache
def _distances(key):
    frontier = {
        (_bits(cells), _bits(c for c, face in zip(cells, faces, strict=True) if face == "G"))
        for cells in PLACEMENTS[key.shape]
        for faces in key.readings
    }
    distances, distance = {}, 0
    while frontier:
        distances |= dict.fromkeys(frontier, distance)
        frontier = {to for here in frontier for to in _steps()[here] if to not in distances}
        distance += 1
    return distances


def distance(tiles, element, keys):
    own = [cell for cell in CELLS if tiles[cell].element is element]
    arrangement = _bits(own), _bits(cell for cell in own if tiles[cell].gold)
    return min(_distances(key)[arrangement] for key in keys)


def good_action(game, rng):
    board = game.board
    options = [action for action in BASICS if legal.allows(board, action)]
    if rng.random() < 0.03:  # Two such players could otherwise repeat themselves for ever.
        return rng.choice(options)
    element = board.turn.element

    def cost(action):
        tiles = actions.perform(board.altar, action)
        steps = distance(tiles, element, hand(game, element).open)
        return steps, isinstance(action, Flip), rng.random()  # A swap cannot follow a flip.

    return min(options, key=cost)
