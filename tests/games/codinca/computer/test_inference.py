from collections import Counter

from games.codinca import play
from games.codinca.computer.distances import KEYS
from games.codinca.computer.inference import SAMPLE, likely_hands
from games.codinca.game import Ending, hand
from games.codinca.keys import Key, Shape
from games.codinca.moves import Flip
from tests.support.codinca import EARTH, FIRE, after, position


def fire_on_turn():
    game = position(
        "Es Ws As Es / Fs Fs Fs Fg / Ws Es As As / Ws As Ws Es",
        earth="line GGSS, diagonal GGGG, block GGGG, corners GGGG",
    )
    return play.end_turn(game, Ending.TIME_OUT)


def suspected(game):
    """How likely earth thinks it that fire holds each key."""
    hands = likely_hands(game.board, hand(game, EARTH), FIRE)
    return Counter({KEYS[key]: n / SAMPLE for key, n in Counter(hands.ravel()).items()})


def test_a_player_who_turns_a_line_to_gold_is_taken_to_want_it_gold():
    game, gold_line = fire_on_turn(), Key(Shape.LINE, "GGGG")
    assert suspected(game)[gold_line] < 0.25
    assert suspected(after(game, Flip("B2"), Flip("C2")))[gold_line] > 0.8


def test_nobody_is_suspected_of_a_key_that_they_would_have_had_to_lay():
    game = after(fire_on_turn(), Flip("B2"), Flip("C2"))
    assert Key(Shape.LINE, "GGGS") not in suspected(game)


def test_nobody_is_suspected_of_a_key_in_its_own_hand():
    game = fire_on_turn()
    assert not set(suspected(game)) & set(game.keys[EARTH])


def test_nobody_is_suspected_of_a_shape_that_they_have_laid():
    game = fire_on_turn().with_player(FIRE, laid=(Key(Shape.BLOCK, "SSSS"),))
    assert {key.shape for key in suspected(game)} == set(Shape) - {Shape.BLOCK}
