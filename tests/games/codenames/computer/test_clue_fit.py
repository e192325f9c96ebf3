import subprocess
import sys

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from games.codenames import rank, words
from games.codenames.cards import photo_card, word_card
from games.codenames.computer import clue_fit
from games.codenames.computer.dictionary import DATA, dictionary
from games.codenames.computer.packed import product
from games.codenames.deck import pictures

ENGLISH = ["Piano", "river", "HORSE", "bread", "rocket", "ice cream", "church"]
GERMAN = ["Klavier", "Fluss", "Pferd", "Brot", "Rakete", "Käse", "Kirche"]


@pytest.mark.parametrize(
    ("clue", "best"),
    [
        ("saddle", "HORSE"),
        ("MUSICIANS", "Piano"),
        ("galloping", "HORSE"),
        ("Vanilla", "ice cream"),
        ("outerspace", "rocket"),
        ("the Holy Bible", "church"),
        ("astronuat", "rocket"),
    ],
)
def test_rank_puts_the_best_fit_first_and_returns_the_words_as_given(clue, best):
    ranked = rank(clue, ENGLISH)
    assert ranked[0] == best
    assert sorted(ranked) == sorted(ENGLISH)


@pytest.mark.parametrize(
    ("clue", "best"),
    [
        ("Sattel", "Pferd"),
        ("BAECKEREI", "Brot"),
        ("Mäusen", "Käse"),
        ("Gebete", "Kirche"),
        ("Weltraumabenteuer", "Rakete"),
    ],
)
def test_rank_speaks_german(clue, best):
    assert rank(clue, GERMAN, language="de")[0] == best


@pytest.mark.parametrize("clue", ["fish", "guitar"])
def test_a_word_card_has_all_its_senses(clue):
    assert rank(clue, ["table", "bass", "cloud", "letter"])[0] == "bass"


def test_a_picture_has_only_the_sense_that_is_drawn():
    (bat,) = (card for card, picture in pictures().items() if picture.tags[:2] == ("bat", "bell"))
    picture, word = clue_fit.fits("baseball", [bat, word_card("bat")], "en")
    assert picture < word - 3


def test_an_unknown_clue_leaves_the_order_alone():
    assert rank("xqzzyv", ENGLISH) == ENGLISH
    assert rank("sea", []) == []


def test_a_language_without_data_is_named():
    with pytest.raises(ValueError, match="'sv'"):
        rank("hav", ["båt"], language="sv")


@pytest.mark.parametrize("clue", ["mice", "Children's", "ran", "happiest", "New York", "café"])
def test_it_knows_forms_and_phrases(clue):
    assert clue_fit.knows(clue, "en")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("clue", ["xqzzyv", "blorfnagle", "", "007", "🙂", "море", "z" * 60])
def test_it_admits_to_what_it_does_not_know(clue, language):
    assert not clue_fit.knows(clue, language)


@pytest.mark.parametrize("language", ["en", "de"])
def test_it_knows_every_built_in_card(language):
    cards = [word_card(word) for pack in words.PACKS for word in words.words(pack, language)]
    assert clue_fit.unknown_cards([*cards, *pictures()], language) == []
    assert len(dictionary(language).lexicon.words) >= 50_000


def test_a_photo_is_known_by_its_description():
    known, unknown = photo_card("a1", "Xqzzy on the beach"), photo_card("b2", "xqzzy 0042")
    cards = [known, unknown, word_card("lighthouse"), word_card("Blorfnagle")]
    assert clue_fit.unknown_cards(cards, "en") == [unknown, word_card("Blorfnagle")]
    assert clue_fit.fits("sand", [known, word_card("piano")], "en").argmax() == 0


def test_the_data_stays_within_25_megabytes():
    assert sum(len(file.read_bytes()) for file in DATA.iterdir()) <= 25_000_000


def test_nothing_is_loaded_at_import():
    script = (
        "import numpy; numpy.load = None;"
        "from games.codenames.computer import operative, spymaster; print('imported')"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "imported\n"


@pytest.mark.skipif(not threadpool_info(), reason="this numpy has no threads to limit")
def test_a_product_takes_one_thread_and_leaves_the_callers_setting():
    def threads():
        return {pool["num_threads"] for pool in threadpool_info()}

    class Watched(np.ndarray):
        def __matmul__(self, other):
            return threads()

    with threadpool_limits(2):
        assert product(np.eye(2).view(Watched), np.eye(2)) == {1}
        assert threads() == {2}
