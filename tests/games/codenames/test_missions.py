import pytest

from games.codenames import words
from games.codenames.cards import Kind
from games.codenames.missions import MISSIONS, to_play, unlocked
from games.codenames.moves import GiveClue, Guess, Pass
from games.codenames.scores import best_clue, duet_score
from tests.support.codenames import after, duet_position, position

CLUE = GiveClue("yonder", 2)
FIRST, SECOND, THIRD, FOURTH, FIFTH, *_, LAST = MISSIONS
# A turn of orange's clue and one of violet's, each with one agent or one bystander.
CLEAN = [(Guess(4), Pass()), (Guess(10), Pass()), (Guess(5), Pass()), (Guess(11), Pass())]
MISSED = [(Guess(15),), (Guess(16),), (Guess(17),), (Guess(18),)]


def mission(turns, mistakes, played):
    """`played` has an x for each turn that a bystander ends, and a dot for any other."""
    game = duet_position(turns).with_board(mistake_limit=mistakes)
    for number, kind in enumerate(played):
        game = after(game, CLUE, *(MISSED if kind == "x" else CLEAN)[number])
    return game


@pytest.mark.parametrize(
    ("turns", "mistakes", "played", "left"),
    [
        (9, 2, "xx", (7, 0)),
        (9, 2, "..", (7, 2)),
        (9, 1, "xx", (6, 0)),
        (9, 0, "x.x", (4, 0)),
        (4, 3, "..", (2, 2)),
        (9, None, "x.x", (6, 6)),
    ],
)
def test_a_miss_uses_an_allowed_mistake_or_else_two_turns(turns, mistakes, played, left):
    board = mission(turns, mistakes, played).board
    assert (board.turns_left, board.mistakes_left) == left


def test_a_miss_that_costs_two_turns_with_one_left_brings_sudden_death():
    assert mission(2, 0, ".x").board.sudden_death


def test_a_win_scores_three_a_turn_left_and_one_a_turn_without_a_mistake():
    game = after(mission(9, 9, "x."), CLUE, *map(Guess, range(1, 10)))
    game = after(game, CLUE, *map(Guess, (11, 12, 13, 14, 23)))
    assert duet_score(game.board).points == 3 * 5 + 3


def test_sudden_death_costs_a_point():
    game = after(duet_position(1), CLUE, *map(Guess, range(1, 10)))
    game = after(game, *map(Guess, (10, 11, 12, 13, 14, 23)))
    assert duet_score(game.board).points == 1 - 1


def test_only_a_won_duet_has_a_score():
    assert duet_score(after(duet_position(), CLUE, Guess(25)).board) is None
    assert duet_score(after(position(clue=("all", 8)), *map(Guess, range(1, 9))).board) is None


def test_the_best_clue_found_most_agents_and_a_miss_loses_a_tie():
    game = after(position(clue=("first", 2)), Guess(1), Guess(2), Guess(16))
    game = after(game, GiveClue("second", 2), Guess(9), Guess(10), Pass())
    assert best_clue(after(game, GiveClue("third", 1), Guess(3)).board).clue.word == "second"
    assert best_clue(after(position(clue=("first", 2)), Guess(16)).board) is None
    assert best_clue(after(position(clue=("first", 2)), Guess(1), Guess(20)).board) is None


def test_a_win_unlocks_a_choice_of_missions():
    assert unlocked([]) == [FIRST]
    assert unlocked([FIRST]) == [FIRST, SECOND, THIRD, FOURTH]
    assert FIFTH in unlocked([FIRST, SECOND])
    assert FIFTH not in unlocked([FIRST, FOURTH])


def test_a_locked_wish_gives_way_to_the_easiest_mission_not_yet_won():
    assert to_play(LAST, [FIRST]) == SECOND
    assert to_play(FIRST, [FIRST]) == FIRST
    assert to_play(None, list(MISSIONS)) == LAST


def test_every_mission_can_be_reached():
    won = []
    for _ in MISSIONS:
        won.append(to_play(None, won))
    assert won == list(MISSIONS)


def test_the_missions_keep_to_the_rules_and_use_every_kind_of_card_and_pack():
    assert all(6 <= m.turns <= 11 and 0 <= m.mistakes <= m.turns for m in MISSIONS.values())
    assert {mission.cards for mission in MISSIONS.values()} == set(Kind)
    assert {mission.pack for mission in MISSIONS.values()} == set(words.PACKS)
