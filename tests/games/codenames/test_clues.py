import pytest

from games.codenames.board import UNLIMITED
from games.codenames.moves import GiveClue
from games.codenames.notation import parse_card, parse_number
from games.codenames.refusals import Reason
from tests.support.codenames import after, position
from tests.support.refusals import refused

DOUBTFUL = ["sea horse", "sea-horse", "sea/ship", "007", "R2D2", "'tis", "wow!", "1984", "sea🌊"]


def given(word, *, relaxed=False, ask=False):
    return after(position(relaxed=relaxed), GiveClue(word, 1, ask=ask)).board.turn.clue.word


@pytest.mark.parametrize(
    "word", ["sea", "Gartenmöbel", "o'clock", "d’accord", "море", "海", "हिन्दी", "a" * 40, "and"]
)
def test_one_word_in_any_script_is_a_strict_clue(word):
    assert given(word) == word


@pytest.mark.parametrize(
    "typed", [" Käse ", "Ka\u0308se", "Kä\u200bse", "\u202eKäse\u00a0", "Käse\n"]
)
def test_what_keyboards_add_unseen_makes_no_difference(typed):
    assert given(typed) == "Käse"


@pytest.mark.parametrize("word", DOUBTFUL)
def test_anything_else_is_a_doubt_in_strict_play(word):
    with refused(Reason.CLUE_IN_DOUBT):
        given(word)


@pytest.mark.parametrize("word", [*DOUBTFUL, "The Old Man and the Sea", "a" * 60])
def test_relaxed_play_takes_names_and_titles(word):
    assert given(word, relaxed=True) == word


@pytest.mark.parametrize(("relaxed", "limit"), [(False, 40), (True, 60)])
def test_a_clue_has_a_longest_length(relaxed, limit):
    with refused(Reason.CLUE_TOO_LONG, limit=limit):
        given("a" * (limit + 1), relaxed=relaxed, ask=True)


@pytest.mark.parametrize("word", ["", "   ", "?!", "🌊", "\u200b", "\u3164"])
def test_a_clue_needs_a_letter_or_digit(word):
    with refused(Reason.CLUE_WITHOUT_LETTERS):
        given(word, relaxed=True, ask=True)


@pytest.mark.parametrize("word", ["7", "3 7 12", "3,7", "#3 & #20", "3 and 07", "1-2", "３、７"])
def test_a_clue_is_never_a_list_of_card_numbers(word):
    with refused(Reason.CLUE_LISTS_CARDS):
        given(word, relaxed=True, ask=True)


@pytest.mark.parametrize("text", ["unlimited", "INF", "∞", "♾️", " Unbegrenzt ", "unendlich"])
def test_unlimited_has_many_spellings(text):
    assert parse_number(text) == UNLIMITED


@pytest.mark.parametrize("text", ["7", "#7", "07", " 7 ", "7.", "# 7", "７", "7️⃣"])
def test_a_number_is_read_as_people_type_it(text):
    assert (parse_number(text), parse_card(text, {"crab": 1})) == (7, 7)


@pytest.mark.parametrize("text", ["", "two", "-1", "1.5", "3 4", "9" * 5000])
def test_what_is_no_number_is_refused(text):
    with refused(Reason.NO_SUCH_NUMBER):
        parse_number(text)
    with refused(Reason.NO_SUCH_CARD):
        parse_card(text, {"crab": 1})


def test_a_card_is_found_by_its_name_in_any_case_with_or_without_accents():
    assert parse_card("  KANGURU mit  wecker", {"Känguru mit Wecker": 4, "Krabbe": 5}) == 4
