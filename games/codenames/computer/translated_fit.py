"""How well clues fit word cards in a language without a dictionary: roughly, through English."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from games.codenames.cards import describe, lacks_description, word_card
from games.codenames.computer import word_fit
from games.codenames.computer.glossary import LANGUAGES_KEPT, glossary
from games.codenames.computer.packed import Floats, Rows
from games.codenames.languages import ENGLISH

_CARDS_KEPT = 2000


@lru_cache(_CARDS_KEPT)
def meanings(card: str, language: str) -> list[str]:
    """List the English meanings of a word card, or of a photo's description."""
    return [] if lacks_description(card) else glossary(language).meanings(describe(card, language))


def _in_english(card: str, language: str) -> str:
    """Only the first meaning, or a move would take too long. An unknown card may be English."""
    return next(map(word_card, meanings(card, language)), card)


def fits(clue: str, cards: Sequence[str], language: str) -> Floats:
    """Return how well a clue fits each of the cards. An unknown clue fits none."""
    english = "".join(glossary(language).meanings(clue)[:1])
    return word_fit.fits(english, [_in_english(card, language) for card in cards], ENGLISH)


@lru_cache(LANGUAGES_KEPT)
def _clue_list(language: str) -> tuple[tuple[str, ...], Rows]:
    """The translated clues whose meaning is in the English clue list, and their places there."""
    places = {word: place for place, word in enumerate(word_fit.clue_list(ENGLISH).words)}
    meant = {word: glossary(language).translation(word)[0] for word in glossary(language).clues}
    known = {word: places[english] for word, english in meant.items() if english in places}
    return tuple(known), np.array([*known.values()])


def clues(language: str) -> tuple[str, ...]:
    return _clue_list(language)[0]


def clue_list_fits(card: str, language: str) -> Floats:
    """Return how well each of the `clues` fits a card: in any sense, and in the plainest."""
    return word_fit.clue_list_fits(_in_english(card, language), ENGLISH)[:, _clue_list(language)[1]]
