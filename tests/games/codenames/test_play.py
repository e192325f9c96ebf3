from collections import Counter
from random import Random

import pytest

from games.codenames import play
from games.codenames.board import UNLIMITED, Board, Cause, Clue, Ending, Identity, Review
from games.codenames.game import RevealedBoard, key_card, view
from games.codenames.moves import GiveClue, Guess, Pass, Point, Verdict
from games.codenames.refusals import Reason
from games.codenames.rules import Codenames
from games.rules import Seat
from tests.support.codenames import (
    ORANGE,
    ORANGE_OPERATIVE,
    ORANGE_SPYMASTER,
    VIOLET,
    VIOLET_OPERATIVE,
    VIOLET_SPYMASTER,
    after,
    position,
)
from tests.support.refusals import refused

RULES = Codenames()
TEAMMATE = Seat(9, ORANGE_OPERATIVE.place)


def deal(seed):
    rng = Random(seed)
    return RULES.deal({}, (), (), rng)


@pytest.mark.parametrize("seed", range(10))
def test_twenty_different_pictures_hide_eight_seven_four_and_one(seed):
    game = deal(seed)
    first = game.board.turn.team
    assert len(set(game.board.cards)) == 20
    assert Counter(game.key) == {
        first.agent: 8,
        first.other.agent: 7,
        Identity.BYSTANDER: 4,
        Identity.ASSASSIN: 1,
    }


def test_either_team_may_start_and_the_assassin_may_be_anywhere():
    games = [deal(seed) for seed in range(200)]
    assert {game.board.turn.team for game in games} == {ORANGE, VIOLET}
    assert {game.key.index(Identity.ASSASSIN) for game in games} == set(range(20))


def test_an_own_card_is_covered_and_the_team_guesses_on():
    board = after(position(clue=("sea", 2)), Guess(1)).board
    assert board.covered == {1: Identity.ORANGE}
    assert (board.turn.team, board.turn.guesses_left) == (ORANGE, 2)


def test_a_team_may_guess_the_number_plus_one():
    game = after(position(clue=("sea", 2)), Guess(1), Guess(2))
    assert game.board.turn.team is ORANGE
    assert after(game, Guess(3)).board.turn.team is VIOLET


@pytest.mark.parametrize("number", [0, UNLIMITED])
def test_zero_and_unlimited_lift_the_cap(number):
    game = after(position(clue=("sea", number)), *map(Guess, range(1, 8)))
    assert game.board.turn.team is ORANGE


@pytest.mark.parametrize("number", [0, 2, UNLIMITED])
def test_a_team_must_guess_once_before_it_passes(number):
    game = position(clue=("sea", number))
    with refused(Reason.MUST_GUESS_ONCE):
        after(game, Pass())
    assert after(game, Guess(1), Pass()).board.turn.team is VIOLET


def test_a_bystander_ends_the_turn():
    board = after(position(clue=("sea", 2)), Guess(16)).board
    assert (board.turn.team, board.turn.clue) == (VIOLET, None)


def test_the_other_teams_card_ends_the_turn_and_counts_for_them():
    board = after(position(clue=("sea", 2)), Guess(9)).board
    assert (board.turn.team, board.left(VIOLET.agent), board.left(ORANGE.agent)) == (VIOLET, 6, 8)


def test_the_assassin_loses_the_game_at_once():
    outcome = after(position(clue=("sea", 2)), Guess(20)).board.outcome
    assert (outcome.winner, outcome.cause) == (VIOLET, Cause.ASSASSIN)


def test_a_team_wins_when_all_its_cards_are_covered():
    assert after(position(clue=("sea", 7)), *map(Guess, range(1, 9))).board.winner is ORANGE


def test_a_team_wins_when_the_other_team_finds_its_last_card():
    game = position("o o o o v / b b b b b / b b b b b / b b b b a", clue=("sea", 2))
    assert after(game, Guess(5)).board.winner is VIOLET


def test_earlier_clues_stay_on_the_board():
    board = after(position(clue=("sea", 2)), Guess(16), GiveClue("sky", 1)).board
    assert [turn.clue for turn in board.turns] == [Clue("sea", 2), Clue("sky", 1)]


@pytest.mark.parametrize(
    ("clue", "seat", "move", "reason"),
    [
        (None, ORANGE_OPERATIVE, GiveClue("sea", 1), Reason.NOT_A_SPYMASTER),
        (None, VIOLET_SPYMASTER, GiveClue("sea", 1), Reason.OTHER_TEAMS_TURN),
        (None, ORANGE_SPYMASTER, GiveClue("sea", 10), Reason.NO_SUCH_NUMBER),
        (None, ORANGE_SPYMASTER, GiveClue("sea", 1, meant=(9,)), Reason.MEANT_OTHER_CARDS),
        (None, ORANGE_SPYMASTER, GiveClue("sea", 1, meant=(21,)), Reason.MEANT_OTHER_CARDS),
        (None, ORANGE_OPERATIVE, Guess(1), Reason.NO_CLUE_YET),
        (None, ORANGE_OPERATIVE, Pass(), Reason.NO_CLUE_YET),
        (None, VIOLET_SPYMASTER, Verdict(0, allow=True), Reason.NOTHING_TO_REVIEW),
        (("sea", 1), ORANGE_SPYMASTER, GiveClue("sky", 1), Reason.CLUE_ALREADY_GIVEN),
        (("sea", 1), ORANGE_SPYMASTER, Guess(1), Reason.NOT_AN_OPERATIVE),
        (("sea", 1), VIOLET_OPERATIVE, Guess(1), Reason.OTHER_TEAMS_TURN),
        (("sea", 1), VIOLET_OPERATIVE, Point(1), Reason.OTHER_TEAMS_TURN),
        (("sea", 1), ORANGE_OPERATIVE, Guess(0), Reason.NO_SUCH_CARD),
        (("sea", 1), ORANGE_OPERATIVE, Guess(21), Reason.NO_SUCH_CARD),
    ],
)
def test_a_move_out_of_place_is_refused(clue, seat, move, reason):
    with refused(reason):
        after(position(clue=clue), move, by=seat)


def test_a_covered_card_cannot_be_guessed_again():
    with refused(Reason.CARD_COVERED, card=1):
        after(position(clue=("sea", 2)), Guess(1), Guess(1))


def test_nothing_moves_after_the_end():
    with refused(Reason.GAME_OVER):
        after(position(clue=("sea", 2)), Guess(20), Guess(1))


def test_a_time_out_passes_the_turn_guess_or_no_guess():
    for game in (position(), position(clue=("sea", 2))):
        board = RULES.time_out(game).board
        assert (board.turn.team, board.turns[0].ending) == (VIOLET, Ending.TIME_OUT)


def test_the_clue_and_the_guessing_are_timed_apart():
    assert RULES.status(position()).turn != RULES.status(position(clue=("sea", 2))).turn


def test_the_key_and_what_was_meant_come_out_only_at_the_end():
    game = after(position(), GiveClue("sea", 2, meant=(3, 1)))
    assert type(view(game)) is Board
    over = after(game, Guess(20))
    assert view(over) == RevealedBoard(over.board, game.key, None, ((1, 3),))


def test_only_spymasters_have_a_secret():
    game = position()
    assert RULES.secret(game, ORANGE_OPERATIVE.place) is None
    assert RULES.secret(game, VIOLET_SPYMASTER.place).key == game.key


class TestMarks:
    game = position(clue=("sea", 2))

    def test_a_first_press_marks_and_a_second_guesses(self):
        marked = after(self.game, Point(1))
        assert (marked.board.marks, marked.board.covered) == (((ORANGE_OPERATIVE.player, 1),), {})
        assert after(marked, Point(1, confirm=True)).board.covered == {1: Identity.ORANGE}

    def test_a_teammates_mark_is_not_mine_to_confirm(self):
        board = after(after(self.game, Point(1)), Point(1, confirm=True), by=TEAMMATE).board
        assert (len(board.marks), board.covered) == (2, {})

    def test_two_taps_on_the_bare_number_only_mark(self):
        assert after(self.game, Point(1), Point(1)) == after(self.game, Point(1))

    def test_each_player_marks_one_card(self):
        assert after(self.game, Point(1), Point(2)).board.marks == ((ORANGE_OPERATIVE.player, 2),)

    def test_marks_clear_after_a_guess_and_after_a_turn(self):
        marked = after(self.game, Point(2), by=TEAMMATE)
        assert after(marked, Guess(1)).board.marks == ()
        assert RULES.time_out(marked).board.marks == ()

    def test_a_player_who_leaves_takes_their_mark_along(self):
        assert play.unseat(after(self.game, Point(2), by=TEAMMATE), TEAMMATE).board.marks == ()


class TestReview:
    asked = after(position(), GiveClue("sea horse", 2, meant=(1,), ask=True))

    def test_only_the_other_spymaster_sees_the_word_and_nothing_else_of_the_clue(self):
        assert "sea horse" not in repr(view(self.asked))
        assert key_card(self.asked, ORANGE).question is None
        assert vars(key_card(self.asked, VIOLET).question) == {"number": 1, "word": "sea horse"}

    def test_an_allowed_clue_is_valid(self):
        game = after(self.asked, Verdict(1, allow=True))
        assert (game.board.turn.clue, game.meant) == (Clue("sea horse", 2), ((1,),))

    def test_a_rejected_clue_keeps_the_turn(self):
        game = after(self.asked, Verdict(1, allow=False))
        assert (game.board.review, play.to_act(game.board)) == (
            Review.REJECTED,
            (ORANGE_SPYMASTER.place,),
        )

    @pytest.mark.parametrize("seat", [ORANGE_SPYMASTER, VIOLET_OPERATIVE])
    def test_nobody_else_decides(self, seat):
        with refused(Reason.NOT_THE_REVIEWER):
            after(self.asked, Verdict(1, allow=True), by=seat)

    def test_the_timer_waits(self):
        assert (RULES.status(position()).timed, RULES.status(self.asked).timed) == (True, False)

    def test_a_new_clue_or_a_change_of_turn_or_seat_cancels_the_request(self):
        for game in (
            after(self.asked, GiveClue("sea", 1), by=ORANGE_SPYMASTER),
            after(self.asked, GiveClue("sea lion", 1, ask=True), by=ORANGE_SPYMASTER),
            RULES.time_out(self.asked),
            play.unseat(self.asked, ORANGE_SPYMASTER),
            play.unseat(self.asked, VIOLET_SPYMASTER),
        ):
            with refused(Reason.NOTHING_TO_REVIEW):
                after(game, Verdict(1, allow=True), by=VIOLET_SPYMASTER)
