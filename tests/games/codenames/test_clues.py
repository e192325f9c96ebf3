import pytest

from games.codenames.board import UNLIMITED
from games.codenames.moves import GiveClue, Guess, Pass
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
def test_any_other_word_is_a_doubt_in_strict_play(word):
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
    assert (parse_number(text), parse_card(text, [("crab", 1)])) == (7, 7)


@pytest.mark.parametrize("text", ["", "two", "-1", "1.5", "3 4", "9" * 5000])
def test_what_is_no_number_is_refused(text):
    with refused(Reason.NO_SUCH_NUMBER):
        parse_number(text)
    with refused(Reason.NO_SUCH_CARD):
        parse_card(text, [("crab", 1)])


def test_a_card_is_found_by_its_name_in_any_case_with_or_without_accents():
    names = [("Känguru mit Wecker", 4), ("Bär", 5), ("Bar", 6)]
    assert parse_card("  KANGURU mit  wecker", names) == 4
    assert [parse_card(text, names) for text in ("BÄR", "bar", "Baer")] == [5, 6, 5]


class TestVisibleWords:
    EN = "horse,horseshoe,England,elephant,date,ice cream,carpet,snowman,pirate,police,wolf,mouse"
    DE = "Maus,Sonnenuhr,Eiszeit,Straße,Schwalbe,Bahnhof,Haifisch,König,Gans"

    def given(self, word, language="en", **details):
        game = position(words=self.EN if language == "en" else self.DE, language=language)
        return after(game, GiveClue(word, 1, **details)).board.turn.clue.word

    @pytest.mark.parametrize(
        ("word", "language"),
        [("horse", "en"), (" HORSE", "en"), ("england", "en"), ("STRASSE", "de")],
    )
    def test_the_word_itself_is_refused_outright(self, word, language):
        with refused(Reason.CLUE_IS_ON_THE_TABLE):
            self.given(word, language, ask=True)

    @pytest.mark.parametrize(
        "word",
        [
            "horses",
            "shoe",
            "Shoes",
            "dating",
            "cream",
            "icecream",
            "man",
            "wolves",
            "mice",
            "snowmen",
        ],
    )
    def test_a_form_or_a_part_is_a_doubt(self, word):
        with refused(Reason.CLUE_LIKE_A_CARD):
            self.given(word)

    @pytest.mark.parametrize(
        "word",
        ["Mäuse", "Sonne", "Uhr", "Eis", "Zeiten", "Hof", "Straßen", "Fisch", "Königin", "Gänse"],
    )
    def test_so_it_is_in_german(self, word):
        with refused(Reason.CLUE_LIKE_A_CARD):
            self.given(word, "de")

    @pytest.mark.parametrize(
        "word", ["land", "ant", "hose", "rate", "update", "now", "ream", "lice"]
    )
    def test_shared_letters_are_fine(self, word):
        assert self.given(word) == word

    def test_a_title_may_not_smuggle_the_word_in(self):
        with refused(Reason.CLUE_LIKE_A_CARD, card=1):
            after(position(words="horse", relaxed=True), GiveClue("A Man Called Horse", 1))

    def test_a_covered_word_restricts_nothing(self):
        game = after(position(words="horse", clue=("sea", 1)), Guess(1), Pass())
        assert after(game, GiveClue("horse", 1)).board.turn.clue.word == "horse"

    def test_naming_what_a_picture_shows_is_allowed(self):
        assert position().board.cards[0] == "snail-house"
        assert given("snail") == "snail"
