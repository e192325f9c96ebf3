from itertools import combinations, product

import pytest

from games.codinca import box
from games.codinca.altar import CELLS, Altar, Element, Tile
from games.codinca.computer.arrangements import read
from games.codinca.computer.distances import distances, number
from games.codinca.game import sketch
from games.codinca.keys import Key, Shape
from tests.support.codinca import EARTH, FIRE, altar

KEYS = [Key(shape, faces) for shape in Shape for faces in box.PATTERNS]


def earth_on(cells, faces):
    gold = dict(zip(cells, faces, strict=True))
    return Altar(
        tuple(
            Tile(n, EARTH if c in gold else FIRE, gold.get(c) == "G") for n, c in enumerate(CELLS)
        )
    )


def test_the_number_of_matching_arrangements_is_that_of_the_rules():
    counts, arrangements = dict.fromkeys(KEYS, 0), 0
    for cells in combinations(CELLS, 4):
        arrangements += 16
        # Faces matter only where four gold tiles would match something.
        if any(Key(shape, "GGGG").matches(earth_on(cells, "GGGG"), EARTH) for shape in Shape):
            for faces, key in product(product("GS", repeat=4), KEYS):
                counts[key] += key.matches(earth_on(cells, faces), EARTH)
    by_shape = {s: [counts[Key(s, faces)] for faces in box.PATTERNS] for s in Shape}
    assert by_shape == {
        Shape.LINE: [8, 16, 16, 16, 16, 8],
        Shape.DIAGONAL: [2, 4, 4, 4, 4, 2],
        Shape.BLOCK: [9, 36, 36, 18, 36, 9],
        Shape.CORNERS: [5, 20, 20, 10, 20, 5],
    }
    assert (sum(counts.values()), arrangements) == (324, 29_120)


@pytest.mark.parametrize(
    ("shape", "cells", "faces", "matches"),
    [
        ("line", "C1 C2 C3 C4", "SSGG", True),
        ("line", "C1 C2 C3 C4", "GSSG", False),
        ("diagonal", "B1 C2 D3 A4", "GGSS", False),
        ("block", "B2 C2 C3 B3", "SGGS", True),
        ("block", "B2 C2 C3 B3", "GSGS", False),
        ("corners", "B2 D2 D4 B4", "GSSG", True),
        ("corners", "A1 D1 D3 A3", "GGSS", False),
    ],
)
def test_a_key_may_be_turned_but_never_wraps_round(shape, cells, faces, matches):
    assert Key(Shape(shape), "GGSS").matches(earth_on(cells.split(), faces), EARTH) is matches


def test_only_ones_own_tiles_count():
    tiles = altar("Fg Fg Fg Fg / Es Ws Es Ws / As Es As Ws / Ws As Es As")
    assert [e for e in Element if Key(Shape.LINE, "GGGG").matches(tiles, e)] == [FIRE]


def test_every_key_starts_three_to_five_actions_away_for_everyone():
    starts = [read(sketch(box.LAYOUT), element) for element in Element]
    assert {distances(0)[number(key), start] for start in starts for key in KEYS} == {3, 4, 5}


def test_the_box_holds_twenty_different_traps():
    assert len(set(box.TRAPS)) == 20
    assert all(len(trap) == 16 and set(trap) == {"G", "S"} for trap in box.TRAPS)
