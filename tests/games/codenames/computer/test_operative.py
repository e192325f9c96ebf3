from random import Random

import pytest

from games.codenames.board import UNLIMITED
from games.codenames.cards import word_card
from games.codenames.computer.operative import guess, suggest
from games.codenames.moves import GiveClue, Guess, Pass
from games.rules import Level
from tests.support.codenames import ORANGE, VIOLET, after, duet_position, position

# Orange has the first eight: three fruits, two instruments, a horse, a rocket and a church.
WORDS = (
    "apple,banana,cherry,piano,violin,horse,rocket,church,"
    "hammer,river,doctor,pencil,winter,castle,shoe,ladder,money,camera,pillow,spider"
)
FRUITS = {1, 2, 3}


def turn(game, side=ORANGE, level=Level.NORMAL, seed=0):
    """The game once the operative is done, and the cards that it guessed."""
    number = len(game.board.turns)
    while len(game.board.turns) == number and not game.board.outcome:
        game = after(game, guess(game.board, side, level, Random(seed)))
    return game, [contact.card for contact in game.board.turns[number - 1].contacts]


@pytest.mark.parametrize("level", Level)
def test_it_finds_as_many_cards_as_the_clue_says_and_then_stops(level):
    _, cards = turn(position(words=WORDS, clue=("fruit", 3)), level=level)
    assert sorted(cards) == sorted(FRUITS)


def test_it_stops_short_of_the_number_when_nothing_else_fits():
    _, cards = turn(position(words=WORDS, clue=("orchestra", 4)))
    assert sorted(cards) == [4, 5]


def test_unlimited_means_all_that_plainly_fit():
    _, cards = turn(position(words=WORDS, clue=("fruit", UNLIMITED)))
    assert set(cards) == FRUITS


@pytest.mark.parametrize("seed", range(10))
def test_a_clue_of_zero_gets_one_guess_elsewhere(seed):
    _, cards = turn(position(words=WORDS, clue=("fruit", 0)), seed=seed)
    assert len(cards) == 1
    assert not FRUITS & set(cards)


@pytest.mark.parametrize("level", Level)
def test_an_unknown_clue_gets_the_one_guess_that_the_rules_demand(level):
    game = position(words=WORDS, clue=("xqzzyv", 3))
    assert all(len(turn(game, level=level, seed=seed)[1]) == 1 for seed in range(10))


def unfinished(then):
    """Orange found one of two instruments, and violet missed."""
    game = after(position(words=WORDS, clue=("orchestra", 2)), Guess(4), Pass())
    return after(game, GiveClue("bank", 1), Guess(17), GiveClue(*then))


def test_it_spends_its_extra_guess_on_an_unfinished_clue():
    assert turn(unfinished(then=("saddle", 1)))[1] == [6, 5]


def test_an_easy_operative_forgets_old_clues():
    assert turn(unfinished(then=("saddle", 1)), level=Level.EASY)[1] == [6]


def test_it_falls_back_on_an_unfinished_clue_when_it_does_not_know_the_new_one():
    assert turn(unfinished(then=("xqzzyv", 1)))[1] == [5]


def test_a_hard_operative_keeps_off_a_card_that_the_other_team_is_after():
    game = position(words=WORDS, turn=VIOLET, clue=("fiddle", 1))
    game = after(game, Guess(17), GiveClue("symphony", 1))
    assert guess(game.board, ORANGE, Level.NORMAL, Random(0)) == Guess(5)
    assert guess(game.board, ORANGE, Level.HARD, Random(0)) == Guess(4)


def duet(turns=9):
    words = f"{WORDS},cloud,bread,trumpet,flute,bridge".split(",")
    return duet_position(turns).with_board(cards=tuple(map(word_card, words)))


def test_in_duet_it_knows_that_only_one_of_its_assassins_can_be_an_agent():
    game = after(duet(), GiveClue("fruit", 1), Guess(1), Pass(), GiveClue("jazz", 1), Guess(23))
    game = after(game, Pass(), GiveClue("fruit", 1), Guess(2), Pass(), GiveClue("woodwind", 1))
    assert guess(game.board, ORANGE, Level.NORMAL, Random(0)) == Guess(24)
    assert guess(game.board, ORANGE, Level.NORMAL, Random(0), game.key) != Guess(24)


@pytest.mark.parametrize("level", Level)
def test_in_sudden_death_it_returns_to_old_clues_and_never_passes(level):
    game = after(duet(turns=1), GiveClue("orchestra", 2), Guess(4), Pass())
    assert game.board.sudden_death
    assert guess(game.board, VIOLET, level, Random(0), game.back).card in (5, 23, 24)
    assert isinstance(guess(game.board, ORANGE, level, Random(0), game.key), Guess)


def test_it_suggests_the_cards_that_it_would_pick():
    game = position(words=WORDS, clue=("orchestra", 2))
    assert list(suggest(game.board, ORANGE)) == turn(game)[1]
    assert suggest(after(game, Guess(5)).board, ORANGE) == (4,)
    assert suggest(after(game, Guess(5), Guess(4)).board, ORANGE) == ()


def test_it_suggests_three_cards_at_most():
    game = position(words=f"pear,grape,{WORDS}", clue=("fruit", 5))
    assert len(suggest(game.board, ORANGE)) == 3


@pytest.mark.parametrize("clue", [None, ("xqzzyv", 2), ("fruit", 0)])
def test_it_suggests_nothing_without_a_clue_that_points_somewhere(clue):
    assert suggest(position(words=WORDS, clue=clue).board, ORANGE) == ()
