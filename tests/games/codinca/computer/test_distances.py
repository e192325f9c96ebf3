"""The tables agree with the rules."""

from random import Random

import pytest

from games.codinca import actions, box
from games.codinca.altar import Altar, Element
from games.codinca.computer.arrangements import outcomes, read
from games.codinca.computer.distances import KEYS, distances, number
from games.codinca.computer.steps import STEPS
from games.codinca.game import sketch
from games.codinca.keys import Key, Shape
from tests.support.codinca import BASICS, EARTH, altar


def shuffled(seed):
    rng = Random(seed)
    tiles = Altar(tuple(rng.sample(box.LAYOUT.tiles, 16)))
    return tiles.showing("".join(rng.choices("GS", k=16)))


@pytest.mark.parametrize("seed", range(5))
def test_every_step_does_what_the_rules_do(seed):
    tiles = shuffled(seed)
    for row, step in enumerate(STEPS):
        moved = sketch(actions.perform(tiles, step))
        for element in Element:
            assert outcomes()[row, read(sketch(tiles), element)] == read(moved, element)


@pytest.mark.parametrize("ghosts", [0, 1, 2])
def test_a_key_is_as_far_as_the_best_action_makes_it(ghosts):
    def away(tiles, ghosts):
        return distances(ghosts)[:, read(sketch(tiles), EARTH)]

    for tiles in map(shuffled, range(10)):
        ways = [away(actions.perform(tiles, action), ghosts) + 1 for action in BASICS]
        if ghosts:
            cards = [step for step in STEPS if step not in BASICS]
            ways += [away(actions.perform(tiles, card), ghosts - 1) for card in cards]
        expected = [
            0 if key.matches(tiles, EARTH) else steps
            for key, steps in zip(KEYS, map(min, *ways), strict=True)
        ]
        assert away(tiles, ghosts).tolist() == expected


def test_324_arrangements_match_a_key_in_the_box():
    keys = [number(Key(shape, faces)) for shape in Shape for faces in box.PATTERNS]
    assert (distances(0)[keys] == 0).sum() == 324


def test_a_key_that_is_not_in_the_box_is_known_too():
    assert KEYS[number(Key(Shape.LINE, "SGSS"))].readings == {"SGSS", "SSGS"}


def test_a_ghost_card_costs_no_action():
    own = read(sketch(altar("Eg Eg Es Fs / As Ws As Ws / Fs Ws As Fg / Ws As Fg Eg")), EARTH)
    key = number(Key(Shape.LINE, "GGGG"))
    assert [distances(ghosts)[key, own] for ghosts in (0, 1)] == [4, 1]
