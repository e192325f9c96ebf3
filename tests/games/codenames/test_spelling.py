"""One notion of the same word, in dealing, clues and guesses."""

from random import Random

import pytest

from games.codenames import dealing
from games.codenames.cards import lacks_description, photo_card, word_card
from games.codenames.moves import GiveClue
from games.codenames.notation import parse_card
from games.codenames.options import Options
from games.codenames.refusals import Reason
from games.codenames.spelling import bare, same
from tests.support.codenames import after, position
from tests.support.refusals import refused

CARDS = "KAPI,ışık,Œuf,ねこ,MASSE,BÀN,バス,McDonald's,Dr. Watson,Spider-Man,Łódź,ĐẢO,Smørrebrød,año"
NAMES = [(name, card) for card, name in enumerate(CARDS.split(","), 1)]


def given(clue, words=CARDS, language="en"):
    return after(position(words=words, language=language), GiveClue(clue, 1)).board.turn.clue.word


@pytest.mark.parametrize("pair", ["año ano", "kır kir", "バス パス", "it's its", "C# C", "कल काल"])
def test_different_words_stay_different(pair):
    assert not same(*pair.split())


@pytest.mark.parametrize("clue", ["kapı", "IŞIK", "McDonald’s", "spider man"])
def test_a_clue_that_is_a_card_is_refused(clue):
    with refused(Reason.CLUE_IS_ON_THE_TABLE):
        given(clue)


@pytest.mark.parametrize("clue", ["oeuf", "ネコ", "Maße"])
def test_another_spelling_is_a_doubt(clue):
    with refused(Reason.CLUE_LIKE_A_CARD):
        given(clue)


@pytest.mark.parametrize("clue", ["bạn", "パス", "it's", "ano", "col·legi", "צ׳יפס", "O‘Brien"])
def test_another_word_is_accepted(clue):
    assert given(clue) == clue


@pytest.mark.parametrize(
    ("clue", "card", "language"),
    [
        ("raincoat", "coat", "en"),
        ("showery", "shower", "en"),
        ("sunny", "sun", "en"),
        ("golden", "gold", "en"),
        ("farmer", "farm", "en"),
        ("snowman", "snow", "en"),
        ("icy", "ice", "en"),
        ("Blumenkohl", "Kohl", "de"),
        ("Sonnenblume", "Sonne", "de"),
    ],
)
def test_a_word_built_from_a_card_is_a_doubt(clue, card, language):
    with refused(Reason.CLUE_LIKE_A_CARD):
        given(clue, card, language)


@pytest.mark.parametrize(
    ("clue", "card"), [("pet", "carpet"), ("corner", "corn"), ("pirate", "rate")]
)
def test_one_that_only_looks_so_is_not(clue, card):
    assert given(clue, card) == clue


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("kapı", 1),
        ("IŞIK", 2),
        ("McDonald’s", 8),
        ("mcdonalds", 8),
        ("dr watson", 9),
        ("spiderman", 10),
        ("lodz", 11),
        ("dao", 12),
        ("smorrebrod", 13),
    ],
)
def test_a_guess_forgives_case_accents_and_punctuation(typed, card):
    assert parse_card(typed, NAMES) == card
    assert bare(typed[:-1]) in bare(NAMES[card - 1][0])  # So autocomplete offers it.


def test_but_only_as_long_as_one_card_is_meant():
    names = [("SỔ", 1), ("SỐ", 2), ("🦊", 3), ("❤️", 4)]
    assert [parse_card(typed, names) for typed in ("sổ", "số", "🦊", "❤")] == [1, 2, 3, 4]
    for typed in ("so", "?"):
        with refused(Reason.NO_SUCH_CARD):
            parse_card(typed, names)


def test_two_packs_never_put_the_same_word_on_the_table_twice():
    own = [
        word_card(word) for word in ("Straße", "STRASSE", "ice-cream", "Ice Cream", "KAPI", "kapı")
    ]
    options = Options.read({"cards": "words", "pack": "a,b"})
    assert len(set(dealing.lay_out(options, own, (), Random(1)).cards) & set(own)) == 3


@pytest.mark.parametrize(
    "name",
    [
        "IMG 4100",
        "image0",
        "Screenshot 20260101",
        "WhatsApp Image 2026-01-01 at 12.30.45",
        "card-100",
        "PXL 20260101 123456789.MP",
        "5.jfif",
        "3f2a9c1e-77b0-4d2e-9a51-0c8de1f4a6b2",
    ],
)
def test_a_cameras_name_is_no_description(name):
    assert lacks_description(photo_card("1", name))


@pytest.mark.parametrize("name", ["card", "Oma 2019", "picture frame", "猫", "cafe 2", "кот 1"])
def test_any_other_name_is_one(name):
    assert not lacks_description(photo_card("1", name))
