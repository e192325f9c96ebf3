"""How well clues fit word cards in a language without a dictionary: roughly, through English."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from games.codenames.cards import describe, lacks_description, word_card
from games.codenames.computer import word_fit
from games.codenames.computer.glossary import LANGUAGES_KEPT, glossary
from games.codenames.computer.packed import Floats, Rows
from games.codenames.languages import ENGLISH

_MEANINGS = 3


def english_cards(card: str, language: str) -> list[str]:
    """Turn a word or photo card into an English word card for each meaning, if it has any."""
    meanings = (
        [] if lacks_description(card) else glossary(language).meanings(describe(card, language))
    )
    return [word_card(word) for word in meanings[:_MEANINGS]]


def fits(clue: str, cards: Sequence[str], language: str) -> Floats:
    """Return how well any meaning of a clue fits any meaning of each card."""
    if not (meanings := glossary(language).meanings(clue)[:_MEANINGS]):
        return np.zeros(len(cards), np.float32)
    # A card that the glossary lacks may be English already.
    translated = [english_cards(card, language) or [card] for card in cards]
    every, firsts = (
        [each for some in translated for each in some],
        np.cumsum([0, *map(len, translated[:-1])]),
    )
    found = np.max([word_fit.fits(meaning, every, ENGLISH) for meaning in meanings], axis=0)
    return np.asarray(np.maximum.reduceat(found, firsts), np.float32)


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
    """Return how well each of the `clues` fits a card: in any meaning, and in its first."""
    meant = english_cards(card, language) or [card]
    found = np.array([word_fit.clue_list_fits(each, ENGLISH) for each in meant])
    return np.array([found[:, 0].max(0), found[0, 1]])[:, _clue_list(language)[1]]
