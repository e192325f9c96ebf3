"""Unless a test lays out its own, the altar is:

   A  B  C  D
1  Eg Fs Wg Ag
2  Fg As Fs Ws
3  As Es Ws Eg
4  Wg Ag Es Fg
"""

from random import Random

import pytest

from games.codinca import legal, play
from games.codinca.altar import Element
from games.codinca.game import Ending, hand
from games.codinca.keys import Key, Shape
from games.codinca.moves import (
    Direction,
    End,
    Flip,
    Hold,
    Push,
    Rotate,
    Side,
    Swap,
    Touch,
    Trap,
    Undo,
)
from games.codinca.notation import parse_cell, parse_line
from games.codinca.refusals import Reason
from tests.support.codinca import AIR, EARTH, FIRE, WATER, after, good_action, position
from tests.support.refusals import refused

LEFT, RIGHT, UP, DOWN = Direction
START = position()
# Earth lays "line GGGG" by flipping D1.
ALMOST = "Eg Eg Eg Es / Fg As Fs Ws / As Fs Ws Ag / Wg Ag Ws Fg"


def rows(game):
    return str(game.board.altar).replace("\n", " / ")


class TestDeal:
    @pytest.mark.parametrize("seed", range(10))
    def test_each_player_gets_a_key_of_each_shape_and_three_ghost_cards(self, seed):
        game = play.deal(list(Element), Random(seed))
        assert all([key.shape for key in keys] == list(Shape) for keys in game.keys.values())
        assert len({key for keys in game.keys.values() for key in keys}) == 16
        assert len({trap for traps in game.traps.values() for trap in traps}) == 12

    def test_the_most_gold_starts_and_ties_go_by_lot(self):
        starters_of_ties = set()
        for seed in range(100):
            game = play.deal([EARTH, FIRE], Random(seed))
            gold = {e: "".join(key.faces for key in game.keys[e]).count("G") for e in game.keys}
            assert gold[game.board.turn.element] == max(gold.values())
            if gold[EARTH] == gold[FIRE]:
                starters_of_ties.add(game.board.turn.element)
        assert starters_of_ties == {EARTH, FIRE}

    def test_a_hand_does_not_show_its_traps(self):
        assert START.traps[EARTH][0] not in repr(hand(START, EARTH)) + repr(START.board)


class TestTurn:
    def test_a_swap_keeps_the_faces_and_diagonals_count(self):
        assert rows(after(START, Swap("A1", "B2"))).startswith("As Fs Wg Ag / Fg Eg")

    def test_a_flip_turns_one_tile_over(self):
        assert rows(after(START, Flip("B1"))).startswith("Eg Fg Wg Ag")

    @pytest.mark.parametrize(
        "moves",
        [
            (Swap("A1", "B1"), Flip("D4")),
            (Swap("A1", "B1"), Swap("B3", "C3")),
            (Swap("A1", "B1"), Swap("A1", "B1")),
            (Flip("A1"), Flip("D4")),
            (Flip("D4"), Flip("A1")),
        ],
    )
    def test_the_turn_passes_after_two_actions(self, moves):
        assert after(START, moves[0]).board.turn.element is EARTH
        assert after(START, *moves).board.turn.element is FIRE

    def test_play_passes_from_earth_to_air_to_fire_to_water(self):
        game, order = position(players=list(Element), turn=AIR), []
        for _ in range(4):
            game = play.end_turn(game, Ending.TIME_OUT)
            order.append(game.board.turn.element)
        assert order == [FIRE, WATER, EARTH, AIR]

    @pytest.mark.parametrize(
        ("moves", "reason"),
        [
            ([Swap("A1", "A1")], Reason.SAME_TILE),
            ([Swap("A1", "C1")], Reason.NOT_NEIGHBOURS),
            ([Swap("A1", "D1")], Reason.NOT_NEIGHBOURS),
            ([Swap("C1", "D1")], Reason.SWAP_NEEDS_OWN_TILE),
            ([Swap("A1", "A5")], Reason.NO_SUCH_TILE),
            ([Flip("A1"), Swap("A1", "B1")], Reason.SWAP_AFTER_FLIP),
            ([Flip("A1"), Flip("A1")], Reason.FLIPPED_TWICE),
            ([Flip("A1"), Push("1", RIGHT), Flip("B1")], Reason.FLIPPED_TWICE),
            ([Flip("C1"), Flip("D1")], Reason.FLIP_NEEDS_OWN_TILE),
            ([Flip("A1", hold=True), Flip("B1"), Flip("C1")], Reason.NO_ACTIONS_LEFT),
            ([End()], Reason.ACTIONS_LEFT),
            ([Flip("A1", hold=True), Push("1", LEFT), End()], Reason.ACTIONS_LEFT),
            ([Hold(), Hold()], Reason.ALREADY_HELD),
            ([Undo()], Reason.NOTHING_TO_UNDO),
            ([Push("5", LEFT)], Reason.NO_SUCH_LINE),
            ([Push("1", UP)], Reason.ROW_MOVES_SIDEWAYS),
            ([Push("A", LEFT)], Reason.COLUMN_MOVES_UPRIGHT),
            ([Rotate("D1", 90)], Reason.NO_SUCH_BLOCK),
            ([Rotate("A1", 270)], Reason.NO_SUCH_ANGLE),
            ([Push("1", LEFT)] * 3 + [Trap(Side.TOP)], Reason.NO_GHOSTS_LEFT),
        ],
    )
    def test_what_the_rules_forbid_is_refused(self, moves, reason):
        game = after(START, *moves[:-1])
        with refused(reason):
            after(game, moves[-1])

    def test_only_the_player_on_turn_moves(self):
        with refused(Reason.NOT_YOUR_TURN, element=EARTH):
            play.apply(START, FIRE, Flip("A1"))

    def test_a_hold_lasts_the_turn_which_then_ends_with_end(self):
        held = after(START, Flip("A1", hold=True), Undo(), Flip("A1"), Flip("B1"), Push("2", LEFT))
        assert held.board.turn.element is EARTH
        following = after(held, End()).board.turn
        assert (following.element, following.held) == (FIRE, False)

    def test_when_time_runs_out_the_actions_made_stand(self):
        game = play.end_turn(after(START, Flip("A1")), Ending.TIME_OUT)
        assert (rows(game)[:2], game.board.turn.element) == ("Es", FIRE)


class TestGhostCards:
    @pytest.mark.parametrize(
        ("move", "expected"),
        [
            (Push("1", RIGHT), "Ag Eg Fs Wg / Fg As Fs Ws / As Es Ws Eg / Wg Ag Es Fg"),
            (Push("2", LEFT), "Eg Fs Wg Ag / As Fs Ws Fg / As Es Ws Eg / Wg Ag Es Fg"),
            (Push("A", UP), "Fg Fs Wg Ag / As As Fs Ws / Wg Es Ws Eg / Eg Ag Es Fg"),
            (Push("D", DOWN), "Eg Fs Wg Fg / Fg As Fs Ag / As Es Ws Ws / Wg Ag Es Eg"),
            (Rotate("A1", 90), "Fg Eg Wg Ag / As Fs Fs Ws / As Es Ws Eg / Wg Ag Es Fg"),
            (Rotate("C1", 180), "Eg Fs Ws Fs / Fg As Ag Wg / As Es Ws Eg / Wg Ag Es Fg"),
            # The pattern is GGGG GSSS SSSS SSSS.
            (Trap(Side.TOP), "Eg Fg Wg Ag / Fg As Fs Ws / As Es Ws Es / Ws As Es Fs"),
            (Trap(Side.RIGHT), "Es Fs Wg Ag / Fs As Fs Wg / As Es Ws Eg / Ws As Es Fg"),
            (Trap(Side.BOTTOM), "Es Fs Ws As / Fs As Fs Ws / As Es Ws Eg / Wg Ag Eg Fg"),
            (Trap(Side.LEFT), "Eg Fs Ws As / Fg As Fs Ws / Ag Es Ws Es / Wg Ag Es Fs"),
        ],
    )
    def test_a_ghost_card_is_spent_on_an_extra_action(self, move, expected):
        game = after(START, move)
        assert rows(game) == expected
        assert (game.board.players[EARTH].ghosts, game.board.turn.actions_left) == (2, 2)

    def test_they_may_come_before_between_and_after_the_actions(self):
        push = Push("2", LEFT)
        game = after(START, push, Flip("A1"), push, Flip("B1", hold=True), push, End())
        assert (game.board.players[EARTH].ghosts, game.board.turn.element) == (0, FIRE)

    def test_each_card_has_its_own_trap(self):
        game = after(play.deal([EARTH, FIRE], Random(1)), *[Trap(Side.TOP)] * 3)
        played = {done.trap for done in game.board.turn.done}
        assert played == set(game.traps[game.board.turn.element])


class TestUndo:
    @pytest.mark.parametrize(
        "move", [Swap("A1", "B2"), Flip("C1"), Push("B", UP), Rotate("B2", 90), Rotate("A3", 180)]
    )
    def test_it_takes_back_one_action_and_refunds_its_card(self, move):
        before = after(START, Push("4", LEFT))
        assert after(before, move, Undo()).with_turn(undone=False) == before

    def test_a_trap_and_everything_before_it_is_final(self):
        with refused(Reason.TRAP_IS_FINAL):
            after(START, Flip("A1"), Trap(Side.TOP), Push("1", LEFT), Undo(), Undo())

    def test_a_double_tap_takes_back_one_action(self):
        with refused(Reason.BOARD_CHANGED):
            after(START, Push("1", LEFT), Flip("A1"), Undo(2), Undo(2))

    def test_a_passed_turn_is_final(self):
        with refused(Reason.NOTHING_TO_UNDO):
            after(START, Flip("A1"), Flip("B1"), Undo())


class TestKeys:
    def test_a_match_is_laid_down_and_ends_the_turn_even_if_held(self):
        board = after(position(ALMOST), Flip("D1", hold=True)).board
        assert board.players[EARTH].laid == (Key(Shape.LINE, "GGGG"),)
        assert board.turn.element is FIRE

    def test_a_ghost_card_can_complete_a_key(self):
        assert after(position(ALMOST), Trap(Side.TOP)).board.players[EARTH].laid

    def test_a_key_that_already_lies_is_laid_and_that_is_the_turn(self):
        game = after(position(ALMOST, turn=FIRE), Flip("D1"))
        assert game.board.players[EARTH].laid == ()
        board = after(game, Flip("A2")).board
        assert (len(board.players[EARTH].laid), board.turn.element) == (1, FIRE)

    def test_a_key_is_laid_only_once(self):
        game = after(position(ALMOST), Flip("D1"), Flip("A2"), Flip("B2"))
        assert (len(game.board.players[EARTH].laid), game.board.turn.element) == (1, EARTH)

    def test_the_last_key_wins_and_then_nothing_moves(self):
        game = after(position(ALMOST, earth="line GGGG"), Flip("D1"))
        assert game.board.winner is EARTH
        with refused(Reason.GAME_OVER):
            after(game, Flip("A1"))


class TestNoReversal:
    @staticmethod
    def ending_with(move):
        return after(START, Flip("C4", hold=True), Flip("B4"), move, End())

    def test_the_tile_flipped_last_may_not_be_flipped_wherever_it_moves(self):
        game = after(START, Flip("A1"), Flip("B1"))
        assert legal.allows(game.board, Flip("A1"))
        with refused(Reason.REVERSAL):
            after(game, Flip("B1"))
        moved = after(game, Swap("B1", "C1"))
        assert legal.allows(moved.board, Flip("B1"))
        with refused(Reason.REVERSAL):
            after(moved, Flip("C1", hold=True))

    def test_the_tiles_swapped_last_may_not_be_swapped_with_each_other(self):
        game = after(START, Swap("B3", "B4"), Swap("A1", "B1"))
        with refused(Reason.REVERSAL):
            after(game, Swap("B1", "A1"))
        with refused(Reason.REVERSAL):
            after(game, Push("1", RIGHT), Swap("B1", "C1"))
        assert legal.allows(after(game, Push("1", RIGHT)).board, Swap("A1", "B1"))

    def test_a_line_may_not_be_pushed_back_for_the_whole_turn(self):
        game = self.ending_with(Push("2", LEFT))
        with refused(Reason.REVERSAL):
            after(game, Push("2", LEFT), Push("2", RIGHT))

    def test_a_half_turn_may_not_be_repeated(self):
        game = self.ending_with(Rotate("A1", 180))
        assert legal.allows(game.board, Rotate("A1", 90))
        with refused(Reason.REVERSAL):
            after(game, Rotate("A1", 180))

    @pytest.mark.parametrize("move", [Rotate("A1", 90), Trap(Side.TOP)])
    def test_a_quarter_turn_or_a_trap_bans_nothing(self, move):
        assert self.ending_with(move).board.banned is None

    def test_a_trap_is_never_banned(self):
        assert len(legal.traps(after(START, Flip("A1"), Flip("B1")).board)) == 4

    def test_the_ban_comes_from_the_last_action_that_stands_however_the_turn_ended(self):
        timed_out = play.end_turn(
            after(START, Flip("A1"), Push("2", LEFT), Undo()), Ending.TIME_OUT
        )
        assert timed_out.board.banned == Flip("A1")
        assert after(position(ALMOST), Flip("D1")).board.banned == Flip("D1")

    def test_a_turn_without_actions_clears_the_ban(self):
        game = after(START, Flip("A1"), Flip("B1"))
        assert play.end_turn(game, Ending.TIME_OUT).board.banned is None
        assert after(position(ALMOST, turn=FIRE), Flip("D1"), Flip("A2")).board.banned is None


class TestGivingUp:
    three = position(players=(EARTH, AIR, FIRE))

    def test_the_tiles_stay_and_the_player_is_skipped(self):
        game = after(play.give_up(self.three, AIR), Swap("A1", "B1"), Swap("A1", "B1"))
        assert (game.board.altar, game.board.turn.element) == (START.board.altar, FIRE)

    def test_the_turn_passes_if_it_was_theirs(self):
        assert play.give_up(self.three, EARTH).board.turn.element is AIR

    def test_the_last_player_left_wins(self):
        assert play.give_up(play.give_up(self.three, EARTH), FIRE).board.winner is AIR


class TestTouch:
    picked = after(START, Touch("A1"))

    def test_two_touches_are_a_swap_or_a_flip(self):
        assert after(self.picked, Touch("B1", "A1")) == after(START, Swap("A1", "B1"))
        assert after(self.picked, Touch("A1", "A1")) == after(START, Flip("A1"))

    def test_a_tile_can_be_put_back(self):
        assert after(self.picked, Touch(None, "A1")) == START

    def test_a_double_tap_counts_once(self):
        with refused(Reason.BOARD_CHANGED):
            after(self.picked, Touch("B1", "A1"), Touch("B1", "A1"))

    def test_a_tile_that_can_do_nothing_cannot_be_picked_up(self):
        with refused(Reason.TILE_IS_STUCK):
            after(START, Flip("A1"), Touch("A1"))


@pytest.mark.parametrize("text", ["b2", "B2", "2b", " b 2 ", "B-2", "Ｂ２"])
def test_a_tile_is_read_as_people_type_it(text):
    assert parse_cell(text) == "B2"


@pytest.mark.parametrize("text", ["", "E1", "B5", "B22", "BB"])
def test_what_is_no_tile_or_line_is_refused(text):
    with refused(Reason.NO_SUCH_TILE):
        parse_cell(text)
    with refused(Reason.NO_SUCH_LINE):
        parse_line(text)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_players_who_head_for_their_keys_finish_a_game(players):
    rng = Random(players)
    game = play.deal(list(Element)[:players], rng)
    while not game.board.over and game.board.turn.number < 200:
        game = after(game, good_action(game, rng))
    assert hand(game, game.board.winner).open == []
