"""`duet_position` says who is behind which card."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from games.codenames import duet, play, seating
from games.codenames.board import DUET_IDENTITIES, Cause, Identity, Outcome
from games.codenames.moves import GiveClue, Guess, Pass
from games.codenames.refusals import Reason
from games.codenames.rules import Codenames
from games.codenames.seating import PLACES, SIDES, places
from games.rules import Result
from tests.support.codenames import (
    ORANGE,
    ORANGE_SIDE,
    PARTNERS,
    SEATS,
    VIOLET,
    VIOLET_SIDE,
    after,
    duet_position,
)
from tests.support.refusals import refused

RULES, START, CLUE = Codenames(), duet_position(), GiveClue("sea", 1)
ORANGES_AGENTS = [Guess(card) for card in range(1, 10)]
VIOLETS_OTHER_AGENTS = [Guess(card) for card in (10, 11, 12, 13, 14, 23)]


def to_act(game):
    return [place.team for place in play.to_act(game.board)]


def table(orange, violet):
    counts = Counter(zip(orange, violet, strict=True))
    return [counts[pair] for pair in product(DUET_IDENTITIES, repeat=2)]


def test_every_key_follows_the_table_and_any_card_can_be_anything():
    keys = [duet.make_key(Random(seed)) for seed in range(500)]
    assert all(
        table(*key) == [3, 5, 1, 5, 7, 1, 1, 1, 1] for key in [*keys, (START.key, START.back)]
    )
    assert all(len({(one[card], two[card]) for one, two in keys}) == 9 for card in range(25))


@pytest.mark.parametrize(
    ("options", "turns"), [({}, 9), ({"turns": "10"}, 10), ({"turns": "11"}, 11)]
)
def test_it_is_always_five_by_five_with_nine_to_eleven_turns(options, turns):
    options = {"mode": "duet", "grid": "5x4", **options}
    board = RULES.deal(options, (), (), Random(1)).board
    assert (len(board.cards), board.turns_left, board.left(Identity.AGENT)) == (25, turns, 15)


def test_each_side_sees_only_its_own_face():
    assert [RULES.secret(START, side).key for side in SIDES] == [START.key, START.back]
    assert not hasattr(RULES.view(START), "key")


@pytest.mark.parametrize("first", PARTNERS)
def test_either_side_gives_the_first_clue_and_then_they_alternate(first):
    game, other = after(START, CLUE, by=first), first.place.team.other
    assert to_act(game) == [other]
    game = after(game, Guess(1), Pass())
    with refused(Reason.OTHER_TEAMS_TURN):
        after(game, CLUE, by=first)
    assert to_act(after(game, CLUE)) == [first.place.team]


def test_a_guess_is_judged_by_the_clue_givers_face():
    assert after(START, CLUE, Guess(9)).board.covered == {9: Identity.AGENT}
    lost = after(after(START, CLUE, by=VIOLET_SIDE), Guess(9))
    assert lost.board.outcome == Outcome(Cause.ASSASSIN)


def test_right_guesses_are_not_capped_and_one_is_required():
    assert to_act(game := after(START, CLUE, *ORANGES_AGENTS[:8])) == [VIOLET]
    assert game.board.turn.clue
    with refused(Reason.MUST_GUESS_ONCE):
        after(START, CLUE, Pass())


def test_the_clue_giver_does_not_guess_and_nobody_guesses_without_a_clue():
    with refused(Reason.OTHER_SIDE_GUESSES):
        after(after(START, CLUE), Guess(1), by=ORANGE_SIDE)
    with refused(Reason.NO_CLUE_YET):
        after(START, Guess(1))


@pytest.mark.parametrize("guesses", [[Guess(15)], [Guess(1), Guess(15)], [Guess(1), Pass()]])
def test_a_turn_costs_exactly_one_however_it_ends(guesses):
    assert after(START, CLUE, *guesses).board.turns_left == 8


def test_an_agent_is_covered_for_both_sides():
    with refused(Reason.CARD_COVERED):
        after(START, CLUE, Guess(1), Pass(), CLUE, Guess(1))


class TestBystanders:
    missed = after(START, CLUE, Guess(10))

    def test_one_is_marked_for_the_guessing_side_alone(self):
        assert (self.missed.board.misses, self.missed.board.covered) == ({10: VIOLET}, {})
        with refused(Reason.ALREADY_MISSED):
            after(self.missed, CLUE, Guess(1), Pass(), CLUE, Guess(10))

    def test_the_other_side_may_still_find_an_agent_there(self):
        board = after(self.missed, CLUE, Guess(10)).board
        assert (board.misses, board.covered) == ({}, {10: Identity.AGENT})

    def test_marked_by_both_it_is_covered(self):
        board = after(START, CLUE, Guess(15), CLUE, Guess(15)).board
        assert (board.misses, board.covered) == ({}, {15: Identity.BYSTANDER})


class TestAFinishedSide:
    orange_done = after(START, CLUE, *ORANGES_AGENTS)

    def test_the_turn_ends_at_once_when_the_givers_face_is_complete(self):
        board = self.orange_done.board
        assert (board.finished, board.turn.clue, board.turns_left) == ((ORANGE,), None, 8)

    def test_the_other_side_gives_all_remaining_clues_even_after_a_time_out(self):
        assert to_act(self.orange_done) == [VIOLET]
        assert to_act(after(self.orange_done, CLUE, Guess(15))) == [VIOLET]
        assert to_act(RULES.time_out(self.orange_done)) == [VIOLET]

    def test_guessers_who_complete_their_own_face_guess_on(self):
        game = after(START, CLUE, *ORANGES_AGENTS[1:], Pass(), CLUE, Guess(1))
        assert (game.board.finished, game.board.turn.clue.word) == ((ORANGE,), "sea")
        assert after(game, Guess(10)).board.left(Identity.AGENT) == 5

    def test_all_fifteen_agents_win_for_everyone(self):
        game = after(self.orange_done, CLUE, *VIOLETS_OTHER_AGENTS)
        assert game.board.outcome == Outcome(Cause.ALL_FOUND)
        assert [each.result for each in RULES.results(game, PARTNERS, ())] == [Result.WIN] * 2


class TestSuddenDeath:
    game = after(duet_position(turns=1), CLUE, Guess(10))

    def test_it_comes_when_the_turns_are_used_up(self):
        game = after(START, CLUE, Guess(1), Pass())
        for _ in range(7):
            game = RULES.time_out(game)
        assert (game.board.sudden_death, RULES.time_out(game).board.sudden_death) == (False, True)

    def test_either_side_guesses_in_any_order_judged_by_the_others_face(self):
        game = after(
            after(self.game, Guess(9), by=VIOLET_SIDE), Guess(23), Guess(10), by=ORANGE_SIDE
        )
        assert (to_act(game), game.board.left(Identity.AGENT)) == ([ORANGE, VIOLET], 12)

    def test_there_are_no_clues_and_no_passing(self):
        with refused(Reason.NO_CLUES_IN_SUDDEN_DEATH):
            after(self.game, CLUE)
        with refused(Reason.NO_PASS_IN_SUDDEN_DEATH):
            after(self.game, Guess(1), Pass())

    @pytest.mark.parametrize(("card", "cause"), [(4, Cause.SUDDEN_DEATH), (9, Cause.ASSASSIN)])
    def test_any_miss_loses(self, card, cause):
        game = after(self.game, Guess(card), by=ORANGE_SIDE)
        assert game.board.outcome == Outcome(cause)
        assert [each.result for each in RULES.results(game, PARTNERS, ())] == [Result.LOSS] * 2

    def test_a_side_with_nothing_left_to_find_does_not_guess_and_the_other_can_still_win(self):
        game = after(self.game, *ORANGES_AGENTS, by=VIOLET_SIDE)
        with refused(Reason.OTHER_SIDE_GUESSES):
            after(game, Guess(11), by=VIOLET_SIDE)
        assert after(game, *VIOLETS_OTHER_AGENTS).board.outcome == Outcome(Cause.ALL_FOUND)

    def test_it_and_the_first_clue_are_untimed(self):
        games = (START, after(START, CLUE), self.game)
        assert [RULES.status(game).timed for game in games] == [False, True, False]


def test_the_giver_confirms_a_doubtful_clue_after_a_warning():
    with refused(Reason.CLUE_IN_DOUBT):
        after(START, GiveClue("Big Ben", 1, ask=True))
    with refused(Reason.NOBODY_TO_ASK):
        after(START, GiveClue("Ben", 1, ask=True))
    assert after(START, GiveClue("Big Ben", 1, insist=True)).board.turn.clue.word == "Big Ben"
    with refused(Reason.CLUE_LISTS_CARDS):
        after(START, GiveClue("1 2", 1, insist=True))


def test_an_empty_side_is_a_vacancy_and_nobody_changes_side():
    assert seating.vacancies(PARTNERS[:1], SIDES) == SIDES[1:]
    assert seating.choose(9, (), PARTNERS[:1], PARTNERS, SIDES) == VIOLET_SIDE.place
    with refused(Reason.TEAM_IS_FIXED):
        seating.choose(ORANGE_SIDE.player, places(VIOLET), (), PARTNERS, SIDES)


def test_a_change_of_mode_keeps_everyone_in_their_colour():
    as_duet = seating.arrange(SEATS, SIDES)
    assert [seat.place for seat in as_duet] == [*SIDES, *SIDES]
    assert [seat.place for seat in seating.arrange(as_duet, PLACES)] == list(PLACES)
