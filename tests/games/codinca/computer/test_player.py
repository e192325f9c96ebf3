"""What holds for every level, in any state."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from pydantic import TypeAdapter

from games.codinca import box, legal, play
from games.codinca.altar import CELLS, Element
from games.codinca.computer import choose
from games.codinca.computer.plans import search
from games.codinca.computer.steps import STEPS
from games.codinca.game import HISTORY, Ending, Game, hand
from games.codinca.moves import End, Flip, Hold, Push, Rotate, Side, Swap, Touch, Trap, Undo
from games.codinca.refusals import Reason
from games.refusal import Illegal, Refusal
from games.rules import Level
from tests.support.codinca import AIR, BASICS, EARTH, FIRE, after, position

every_level = pytest.mark.parametrize("level", Level)


def move(game, level, seed=0):
    return choose(game.board, hand(game, game.board.turn.element), level, Random(seed))


def played_out(game, level):
    rng = Random(0)
    while not game.board.over and game.board.turn.number <= 200:
        game = after(game, choose(game.board, hand(game, game.board.turn.element), level, rng))
    return game


@cache
def muddles():
    """States as people leave them: tiles picked, turns held, bans of every kind, players gone."""
    games = []
    for seed in range(9):
        rng = Random(seed)
        game = play.deal(list(Element)[: 2 + seed % 3], rng)
        if seed % 3 and seed % 2:
            game = play.give_up(game, AIR)
        for _ in range(40):
            rare = [Hold(), End(), Undo(), Trap(Side.TOP), Touch(rng.choice(CELLS))]
            try:
                game = after(game, rng.choice(rng.choice([STEPS, BASICS, rare])))
            except Refusal:
                continue
            if rng.random() < 0.15:
                game = play.end_turn(game, Ending.TIME_OUT)
            games.append(game)
    return games


def test_the_muddles_hold_every_kind_of_turn():
    boards = [game.board for game in muddles()]
    assert {board.turn.actions_left for board in boards} == {0, 1, 2}
    assert {type(board.banned) for board in boards} >= {Swap, Flip, Push, Rotate}
    assert {type(done.action) for board in boards for done in board.turn.done} >= {Push, Trap}
    assert any(board.turn.picked for board in boards)
    assert any(len(board.playing) < len(board.players) for board in boards)


@every_level
def test_it_finishes_any_turn_that_it_takes_over(level):
    for game in muddles()[::3]:
        number = game.board.turn.number
        for _ in range(6):  # Two actions, three ghost cards, and the end.
            chosen = move(game, level)
            assert isinstance(chosen, Swap | Flip | Push | Rotate | Trap | End)
            game = after(game, chosen)
            if game.board.over or game.board.turn.number > number:
                break
        else:
            pytest.fail("The turn did not end.")


def test_the_search_begins_with_exactly_the_actions_that_the_rules_allow():
    for game in muddles():
        board = game.board
        ghosts = min(1, board.players[board.turn.element].ghosts)
        plans = search(board, (), ghosts, lambda plans: plans.length.astype(float))
        found = {STEPS[step] for step in plans.first[plans.length == 1]}
        assert found == {step for step in STEPS if legal.allows(board, step)}


@every_level
def test_a_move_does_not_change_when_hidden_cards_do(level):
    for seed, game in enumerate(muddles()[::8]):
        element = game.board.turn.element
        other = play.deal(list(game.keys), Random(1000 + seed))
        changed = replace(game, keys={**other.keys, element: game.keys[element]}, traps=other.traps)
        assert changed != game
        assert move(changed, level) == move(game, level)


def test_threads_choose_the_same_moves():
    games = muddles()[::8]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda game: move(game, Level.HARD), games))
    assert together == [move(game, Level.HARD) for game in games]


@every_level
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_among_equals_ends_within_200_turns(level, players):
    game = played_out(play.deal(list(Element)[:players], Random(players)), level)
    assert game.board.winner
    assert len(game.board.history) <= HISTORY


@every_level
def test_the_third_time_in_a_position_it_tries_something_else(level):
    def round_trips(count):
        game = play.end_turn(position(turn=FIRE).with_player(EARTH, ghosts=0), Ending.TIME_OUT)
        for _ in range(count):
            game = after(game, *[Swap("A1", "B2")] * 2, *[Swap("D4", "D3")] * 2)
        assert game.board.altar == box.LAYOUT
        return {move(game, level, seed) for seed in range(40)}

    assert len(round_trips(2)) > 2 * len(round_trips(1))


def test_it_does_not_move_out_of_turn():
    game = position(turn=FIRE)
    with pytest.raises(Illegal) as refusal:
        choose(game.board, hand(game, EARTH), Level.EASY, Random(0))
    assert refusal.value.reason is Reason.NOT_YOUR_TURN


def test_a_game_that_was_stored_without_a_history_can_be_played_out():
    states = TypeAdapter(Game)
    stored = json.loads(states.dump_json(muddles()[20]))
    del stored["board"]["history"]
    assert played_out(states.validate_json(json.dumps(stored)), Level.HARD).board.winner
