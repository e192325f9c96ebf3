"""Whether a board is edited, posted afresh or left alone."""

from cogs.delivery.plan import Answer, Plan, plan_board
from matches.storage.outbox import PostedBoard

POSTED = PostedBoard(revision=5, cue=2, message=100)


def test_a_board_that_shows_the_newest_revision_is_left_alone():
    assert plan_board(POSTED, 5, 2) is None


def test_unless_it_must_be_redrawn():
    assert plan_board(POSTED, 5, 2, redraw=True) == Plan(100, old_boards=(100,))


def test_a_change_that_pings_nobody_edits_it():
    assert plan_board(POSTED, 6, 2) == Plan(100, old_boards=(100,))


def test_a_new_cue_posts_it_afresh():
    assert plan_board(POSTED, 6, 3) == Plan(None, ping=True, old_boards=(100,))


def test_a_match_without_a_board_gets_one():
    assert plan_board(PostedBoard(), 1, 0) == Plan(None)


def test_a_commands_answer_becomes_the_board_even_without_a_change():
    assert plan_board(POSTED, 5, 2, answer=Answer(101)) == Plan(101, old_boards=(100,))


def test_an_answer_that_has_pinged_is_not_followed_by_a_second_ping():
    assert plan_board(POSTED, 6, 3, answer=Answer(101, cue=3)) == Plan(101, old_boards=(100,))


def test_an_answer_whose_ping_has_been_overtaken_is():
    assert plan_board(POSTED, 7, 4, answer=Answer(101, cue=3)).ping


def test_an_answer_above_the_board_stays_a_line():
    assert plan_board(POSTED, 5, 2, answer=Answer(99)) is None


def test_a_pressed_board_that_was_never_recorded_takes_over():
    assert plan_board(POSTED, 5, 2, pressed=102) == Plan(102, old_boards=(100, 102))


def test_a_pressed_board_that_is_outdated_does_not():
    assert plan_board(POSTED, 5, 2, pressed=90) is None
