"""How many swaps and flips each key is away, by breadth-first search from all keys at once."""

from collections.abc import Iterator
from functools import cache
from itertools import product, repeat

import numpy as np

from games.codinca.altar import CELLS
from games.codinca.computer.arrangements import TILES, arrangement, outcomes
from games.codinca.computer.steps import IS_GHOST, Flags, Ints
from games.codinca.keys import PLACEMENTS, Key, Shape

Keys = tuple[int, ...]  # By their numbers.


def _plain(key: Key) -> Key:
    return Key(key.shape, min(key.readings))


# Not only those in the box, which its owner may correct while games are running.
# They are 32, so one word holds a bit for each.
KEYS = tuple(
    dict.fromkeys(
        _plain(Key(shape, "".join(faces)))
        for shape in Shape
        for faces in product("GS", repeat=TILES)
    )
)
MOST_GHOSTS = 2  # For one key. A third seldom helps, and would delay the first move.


@cache
def number(key: Key) -> int:
    return KEYS.index(_plain(key))


@cache
def goals(key: int) -> Ints:
    """Return the arrangements that match a key."""
    return np.array(
        [
            arrangement((CELLS.index(c), face == "G") for c, face in zip(cells, faces, strict=True))
            for cells in PLACEMENTS[KEYS[key].shape]
            for faces in sorted(KEYS[key].readings)
        ]
    )


@cache
def _matched() -> Ints:
    matched = np.zeros(outcomes().shape[1], np.uint32)
    for key in range(len(KEYS)):
        matched[goals(key)] |= 1 << key
    return matched


def _within_one(reached: Ints, *, ghost: bool) -> Ints:
    nearer = reached.copy()
    for step in np.flatnonzero(ghost == IS_GHOST):
        nearer |= reached.take(outcomes()[step], mode="wrap")  # Faster than checking bounds.
    return nearer


@cache
def _rings(ghosts: int) -> list[Ints]:
    """[swaps and flips][arrangement]: a bit for each key within that reach."""
    everything = (1 << len(KEYS)) - 1
    starts: Iterator[Ints]
    if ghosts:
        starts = (_within_one(ring, ghost=True) for ring in _rings(ghosts - 1))
    else:
        starts = repeat(_matched())
    rings = [next(starts)]
    while rings[-1].min() < everything:
        rings.append(_within_one(rings[-1], ghost=False) | next(starts))
    return rings


@cache
def distances(ghosts: int) -> Ints:
    """[key, arrangement]: the fewest swaps and flips, with up to so many pushes and rotations."""
    missing = [~ring for ring in _rings(ghosts)[:-1]]
    table = np.zeros((len(KEYS), outcomes().shape[1]), np.int8)
    for key, row in enumerate(table):
        for ring in missing:
            row += ring & (1 << key) > 0
    return table


def matching(keys: Keys, arrangements: Ints) -> Flags:
    bits = sum(1 << key for key in keys)
    return _matched()[arrangements] & bits > 0
