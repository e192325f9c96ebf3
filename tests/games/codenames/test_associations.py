import tomllib
from functools import cache
from importlib.resources import files

from games.codenames import associations
from games.codenames.associations import Grade
from games.codenames.computer import clue_fit
from games.codenames.deck import pictures

cards_by_clue = cache(associations.cards_by_clue)
LABELLED = tomllib.loads(
    (files("games.codenames") / "pictures/associations/cards.toml").read_text()
)


@cache
def words_by_card():
    return associations.words_by_card(pictures())


def test_each_labelled_picture_has_sixty_words_or_more():
    assert len(LABELLED) >= 298
    assert [card for card in LABELLED if len(words_by_card()[card]) < 60] == []


def test_each_labelled_picture_has_words_of_every_strength():
    needed = {Grade.SHOWN, Grade.STRONG, Grade.FAIR, Grade.FAINT}
    assert [card for card in LABELLED if not needed <= {*words_by_card()[card].values()}] == []


def test_the_computer_knows_every_word():
    words = {word for graded in words_by_card().values() for word in graded} | {*cards_by_clue()}
    assert [word for word in words if not clue_fit.knows(word, "en")] == []


def test_the_clues_name_only_pictures_of_the_deck():
    assert {card for graded in cards_by_clue().values() for card in graded} <= {*pictures()}


def test_six_hundred_clues_join_cards_by_plain_links():
    plain = [sum(g >= Grade.FAIR for g in graded.values()) for graded in cards_by_clue().values()]
    assert sum(cards >= 2 for cards in plain) >= 600


def test_each_labelled_picture_has_several_strong_clues():
    strong = [card for g in cards_by_clue().values() for card in g if g[card] >= Grade.STRONG]
    assert [card for card in LABELLED if strong.count(card) < 2] == []


def test_each_clue_has_a_translation():
    translated = associations.translated_clues("de").values()
    assert {*cards_by_clue()} - {word for meanings in translated for word in meanings} == set()
