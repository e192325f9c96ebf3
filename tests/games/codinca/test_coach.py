"""Distances, ways to a key and puzzle solutions, against searches that use no table."""

import sys
from dataclasses import replace
from functools import cache
from operator import itemgetter
from random import Random

import pytest

from games.codinca import actions, coach, legal, play, review
from games.codinca.altar import CELLS, Element
from games.codinca.computer.arrangements import read
from games.codinca.computer.distances import KEYS, distances
from games.codinca.computer.steps import STEPS
from games.codinca.game import hand
from games.codinca.keys import PLACEMENTS
from games.codinca.moves import Flip, Hold
from games.codinca.puzzle import WEEK, CodincaPuzzle
from games.codinca.tutorial import LEARNER, Exercise
from tests.support.codinca import BASICS, EARTH, FIRE, after, good_action, position

pytestmark = pytest.mark.xdist_group(__name__)  # They share what `moved` has worked out.

GHOSTS = [step for step in STEPS if step not in BASICS]
# An element's tiles are written as 16 letters: G, S, or a dot where another's tile lies.
_START = position().board.altar
_MOVES = {
    step: itemgetter(*(tile.number for tile in actions.perform(_START, step).tiles))
    for step in STEPS
    if not isinstance(step, Flip)
}
_SWAPS, _GHOSTS = ([_MOVES[s] for s in steps if s in _MOVES] for steps in (BASICS, GHOSTS))


def written(faces):
    return "".join(faces.get(cell, ".") for cell in CELLS)


def own_tiles(altar, element):
    return written({cell: altar[cell].face for cell in CELLS if altar[cell].element is element})


@cache
def goals(key):
    return {
        written(dict(zip(cells, faces, strict=True)))
        for cells in PLACEMENTS[key.shape]
        for faces in key.readings
    }


@cache
def moved(tiles, *, ghost):
    """All that one swap or flip, or one ghost card, can make of four tiles."""
    results = {"".join(move(tiles)) for move in (_GHOSTS if ghost else _SWAPS)}
    for at, face in enumerate("" if ghost else tiles):
        if face != ".":
            results.add(tiles[:at] + "GS"[face == "G"] + tiles[at + 1 :])
    return tuple(map(sys.intern, results))


def after_one(reached, *, ghost=False):
    return set().union(*(moved(tiles, ghost=ghost) for tiles in reached))


def fewest_actions(altar, element, key, ghosts):
    """Breadth first, with a ghost card counting as one action."""
    made, reached = 0, [{own_tiles(altar, element)}] * (ghosts + 1)  # By the cards allowed.
    while not reached[-1] & goals(key):
        fewer = [set(), *reached]
        reached = [
            r | after_one(r) | after_one(fewer[n], ghost=True) for n, r in enumerate(reached)
        ]
        made += 1
    return made


def positions(seed, turns):
    """The start of each turn of a game between easy players."""
    rng = Random(seed)
    game = play.deal([EARTH, FIRE], rng)
    while not game.board.over and game.board.turn.number <= turns:
        if not game.board.turn.done:
            yield game
        game = after(game, good_action(game, rng))


def lays_a_key(game, ghosts):
    """Try every legal order of the turn's actions and up to so many ghost cards."""
    board, element = game.board, game.board.turn.element
    for step in BASICS + GHOSTS * bool(ghosts):
        if legal.allows(board, step):
            altar = actions.perform(board.altar, step)
            tiles = own_tiles(altar, element)
            if any(tiles in goals(key) for key in hand(game, element).open):
                return True
            left = ghosts - (step in GHOSTS)
            more = left or board.turn.actions_left > (step in BASICS)
            if more and lays_a_key(after(game.with_turn(held=True), step), left):
                return True
    return False


def test_every_distance_is_what_a_plain_search_finds():
    """A swap or flip is its own reverse, so one search from a key reaches all arrangements."""
    number_of = cache(lambda tiles: read(tiles.replace("G", "E").replace("S", "e"), EARTH))
    for index, key in enumerate(KEYS):
        seen, ring, table = set(), goals(key), distances(0)[index]
        for away in range(table.max() + 1):
            assert set(table[list(map(number_of, ring))]) == {away}
            seen |= ring
            ring = after_one(ring) - seen
        assert len(seen) == len(table) == 29_120


def test_the_nearest_spot_is_the_key_and_stays_put_on_the_way_there():
    for game in positions(2, turns=3):
        element = game.board.turn.element
        for key in game.keys[element]:
            altar = game.board.altar
            spot = coach.nearest_spot(altar, element, key)
            tiles = written({cell: "SG"[gold] for cell, gold in spot.items()})
            assert tiles in goals(key)
            for left in reversed(range(coach.distance(altar, element, key))):
                altar = next(
                    nearer
                    for nearer in (actions.perform(altar, step) for step in BASICS)
                    if coach.distance(nearer, element, key) == left
                    and coach.nearest_spot(nearer, element, key) == spot
                )
            assert own_tiles(altar, element) == tiles


def test_a_way_by_swaps_and_flips_is_found_exactly_when_the_rules_allow_one():
    found = []
    for game in positions(3, turns=10):
        way = coach.way_to_a_key(game.board, hand(game, game.board.turn.element), 0)
        assert (way is not None) == lays_a_key(game, 0)
        found.append(way is not None)
    assert set(found) == {True, False}


def test_so_is_one_with_a_ghost_card_in_the_middle_of_a_turn():
    found = []
    for start in positions(4, turns=8):
        game = after(
            start, Hold(), next(s for s in reversed(BASICS) if legal.allows(start.board, s))
        )
        way = coach.way_to_a_key(game.board, hand(game, game.board.turn.element), 1)
        assert (way is not None) == lays_a_key(game, 1)
        found.append(way and way.ghosts)
    assert {None, 1} <= set(found)


@pytest.mark.parametrize("seed", range(5))
def test_every_way_lays_its_key_when_played_as_told(seed):
    for game in positions(seed, turns=12):
        element = game.board.turn.element
        if way := coach.way_to_a_key(game.board, hand(game, element), 3):
            played = after(game, *[Hold()] * way.needs_hold, *way.steps)
            assert played.board.players[element].laid[-1] == way.key


def test_a_way_respects_the_ban():
    game = Exercise.BAN.value
    assert coach.way_to_a_key(game.board, hand(game, LEARNER), 0).steps == (Flip("D2"),)


def test_following_the_hints_mostly_beats_the_easy_computer():
    winners = []
    for seed in range(20):
        rng = Random(seed)
        game = play.deal([EARTH, FIRE], rng)
        while not game.board.over:
            if game.board.turn.element is FIRE:
                game = after(game, good_action(game, rng))
                continue
            match coach.hint(game.board, hand(game, EARTH)):
                case coach.Way(_, steps, needs_hold):
                    game = after(game, Hold() if needs_hold else steps[0])
                case coach.Approach(step, _):
                    game = after(game, step)
        winners.append(game.board.winner)
    assert winners.count(EARTH) >= 16


def test_a_review_depends_on_no_other_hand_and_no_trap():
    course = list(positions(6, turns=9))
    blind = [replace(game, keys={EARTH: game.keys[EARTH]}, traps={}) for game in course]
    reviewed = list(review.turns((game, EARTH) for game in course))
    assert len(reviewed) >= 4
    assert reviewed == list(review.turns((game, EARTH) for game in blind))


def test_a_review_leaves_out_the_turns_of_whoever_held_the_hand_before():
    course = [(game, EARTH if game.board.turn.number > 4 else None) for game in positions(6, 9)]
    assert min(turn.played.number for turn in review.turns(course)) > 4


@pytest.mark.parametrize("weekday", range(7))
def test_a_puzzles_best_is_what_a_plain_search_finds_and_needs_its_ghost_cards(weekday):
    puzzle, (best, ghosts) = CodincaPuzzle().deal(weekday, Random(weekday)), WEEK[weekday]
    position = puzzle.altar, puzzle.element, puzzle.key
    assert puzzle.best == best == fewest_actions(*position, ghosts)
    assert fewest_actions(*position, ghosts - 1) > best


@pytest.mark.parametrize("seed", range(21))
def test_a_puzzles_solution_solves_it_by_the_rules(seed):
    rules = CodincaPuzzle()
    puzzle = rules.deal(seed % 7, Random(seed))
    state = rules.begin(puzzle, "en")
    for step in puzzle.solution():
        assert rules.score(state) is None
        state = rules.apply(puzzle, state, step)
    assert rules.score(state) == (True, puzzle.best, 0)
    assert puzzle.key.matches(state.now.altar, puzzle.element)
    assert sorted(tile.element for tile in puzzle.altar.tiles) == sorted(list(Element) * 4)


def test_the_week_gets_harder():
    assert list(WEEK) == sorted(set(WEEK))


def test_only_the_ghost_cards_exercise_needs_one():
    assert [each for each in Exercise if not lays_a_key(each.value, 0)] == [Exercise.GHOST_CARD]
