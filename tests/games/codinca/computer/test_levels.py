"""What sets each level apart. Earth is the computer, and fire plays next."""

from random import Random

import pytest

from games.codinca import legal, play
from games.codinca.computer import choose
from games.codinca.computer.arrangements import read
from games.codinca.computer.distances import distances, number
from games.codinca.game import Ending, hand, sketch
from games.codinca.keys import Shape
from games.codinca.moves import Direction, End, Flip, Hold, Push, Swap, Trap
from games.rules import Level
from tests.support.codinca import BASICS, EARTH, FIRE, after, position

EASY, NORMAL, HARD = Level
every_level = pytest.mark.parametrize("level", Level)

ONE_PUSH_FROM_A_LINE = "Eg Eg Eg Fs / As Ws As Ws / Fs Ws As Fg / Ws As Fg Eg"
A_STONE_LINE = "Es Es Es Es / Fs Ws As Ws / As Ws Fs Fg / Ws As Fg As"


def turn(game, level, seed=0):
    """The game after the computer's turn, and its moves."""
    rng, moves, start = Random(seed), [], game.board.turn
    while game.board.turn.number == start.number and not game.board.over:
        moves.append(choose(game.board, hand(game, start.element), level, rng))
        game = after(game, moves[-1])
    return game, moves


def laid(game):
    return [key.shape for key in game.board.players[EARTH].laid]


def ghosts(game):
    return game.board.players[EARTH].ghosts


def nearest(game):
    """How many swaps and flips earth's nearest key is away."""
    own = read(sketch(game.board.altar), EARTH)
    return min(distances(0)[number(key), own] for key in hand(game, EARTH).open)


def can_lay_a_key(game):
    """By swaps and flips, in the turn that is beginning."""
    element = game.board.turn.element
    before = len(game.board.players[element].laid)
    games = [game]
    for _ in range(2):
        games = [
            after(g, action) for g in games for action in BASICS if legal.allows(g.board, action)
        ]
        if any(len(g.board.players[element].laid) > before for g in games):
            return True
    return False


@every_level
def test_it_lays_a_key_that_is_two_actions_away(level):
    game, _ = turn(position("Eg Eg Eg Fs / As Ws As Es / Fs Ws As Fg / Ws As Fg Ws"), level)
    assert laid(game) == [Shape.LINE]


@every_level
def test_it_wins_by_the_shortest_way(level):
    game = position("Eg Eg Eg Es / As Ws As Fs / Fs Ws As Fg / Ws As Fg Ws", earth="line GGGG")
    game, moves = turn(game, level)
    assert (moves, game.board.winner) == ([Flip("D1")], EARTH)


@every_level
def test_it_goes_round_a_ban(level):
    rows = "Eg Eg Eg Eg / As Ws As Fs / Fs Ws As Fg / Ws As Fg Ws"
    game = position(rows, turn=FIRE, earth="line GGGG, block GGGS").with_player(EARTH, ghosts=0)
    game, moves = turn(after(game, Swap("D2", "C2"), Flip("D1")), level)
    assert Flip("D1") not in moves
    assert game.board.turn.element is FIRE


@every_level
def test_it_ends_a_held_turn_that_has_nothing_more_to_gain(level):
    game = after(position(), Hold(), Swap("A1", "B1"), Flip("C1")).with_player(EARTH, ghosts=0)
    assert turn(game, level)[1] == [End()]


@pytest.mark.parametrize("seed", range(5))
def test_easy_spends_both_actions_on_its_nearest_key(seed):
    game = position(earth="line SSSS, diagonal GSGS, block GGGG, corners GGSS")
    assert nearest(turn(game, EASY, seed)[0]) == nearest(game) - 2


def test_easy_plays_no_ghost_card_even_to_win():
    game, _ = turn(position(ONE_PUSH_FROM_A_LINE, earth="line GGGG"), EASY)
    assert (laid(game), ghosts(game)) == ([], 3)


def test_normal_pushes_to_lay_a_key():
    game, moves = turn(position(ONE_PUSH_FROM_A_LINE), NORMAL)
    assert (moves, laid(game)) == ([Push("D", Direction.DOWN)], [Shape.LINE])


def test_normal_keeps_a_ghost_card_that_would_lay_no_key():
    game, _ = turn(position(A_STONE_LINE), NORMAL)
    assert ghosts(game) == 3


@pytest.mark.parametrize("level", [NORMAL, HARD])
def test_it_holds_the_turn_for_a_ghost_card_that_must_come_last(level):
    game = position("Eg Eg Eg Fs / As Ws As Ws / Fs Ws As Fg / Ws Eg As Fg", earth="line GGGG")
    game = after(game.with_player(EARTH, ghosts=1), Swap("B4", "C4"))
    game, moves = turn(game, level)
    assert moves == [Swap("C4", "D4", hold=True), Push("D", Direction.DOWN)]
    assert game.board.winner is EARTH


@pytest.mark.parametrize("level", [NORMAL, HARD])
def test_it_plays_several_ghost_cards_to_win(level):
    game = position("Eg As Eg Ws / Fg Fs Es As / Fg As Ws Eg / Ws Ws As Fs", earth="diagonal GGGG")
    game, _ = turn(game, level)
    assert game.board.winner is EARTH
    assert ghosts(game) <= 1


def test_hard_plays_a_trap_when_its_tiles_lie_right_and_every_face_is_wrong():
    game = position(A_STONE_LINE, earth="line GGGG").with_player(EARTH, ghosts=1)
    assert any(isinstance(move, Trap) for move in turn(game, HARD)[1])
    assert ghosts(turn(game, NORMAL)[0]) == 1


def test_hard_plays_no_trap_on_faces_that_suit_it():
    game = position("Eg Fs Wg Ag / Fg As Fs Ws / As Eg Ws Eg / Wg Ag Eg Fg")
    assert not any(isinstance(move, Trap) for move in turn(game, HARD)[1])


def fire_about_to_win(turn_number=10):
    """Fire has only its line left, and has just turned two more of its tiles to gold."""
    game = position(
        "Es Ws As Es / Fs Fs Fs Fg / Ws Es As As / Ws As Ws Es",
        earth="line GGSS, diagonal GGGG, block GGGG, corners GGGG",
        fire="line GGGG, diagonal SSSS, block SSSS, corners SSSS",
    )
    game = game.with_player(FIRE, laid=game.keys[FIRE][1:], ghosts=0).with_player(EARTH, ghosts=0)
    game = play.end_turn(game.with_turn(number=turn_number), Ending.TIME_OUT)
    return after(game, Flip("B2"), Flip("C2"))


def test_hard_obstructs_a_player_who_is_about_to_win():
    game, _ = turn(fire_about_to_win(), HARD)
    assert not game.board.over
    assert not can_lay_a_key(game)


@pytest.mark.parametrize("level", [EASY, NORMAL])
def test_the_other_levels_do_not_obstruct(level):
    assert any(can_lay_a_key(turn(fire_about_to_win(), level, seed)[0]) for seed in range(3))


def test_hard_stops_obstructing_in_a_very_long_game():
    game = fire_about_to_win(turn_number=150)
    assert nearest(turn(game, HARD)[0]) == nearest(game) - 2
    assert nearest(turn(fire_about_to_win(), HARD)[0]) > nearest(game) - 2


def test_hard_lays_a_key_where_the_next_is_nearest():
    # Two swaps make a line in row 2 or in row 1. From row 2, the diagonal is nearer.
    rows = "Eg Ws Fg Eg / Eg Fs Eg Fg / As As As As / Ws Ws Fs Ws"
    game = position(rows, earth="line GGGG, diagonal GGGG").with_player(EARTH, ghosts=0)
    assert {nearest(turn(game, EASY, seed)[0]) for seed in range(8)} == {4, 6}
    assert {nearest(turn(game, HARD, seed)[0]) for seed in range(8)} == {4}
