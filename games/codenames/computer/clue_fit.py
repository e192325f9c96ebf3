"""How well clues fit cards of any kind.

A fit is a log of odds: 0 for a clue that has nothing to do with the card, about 4 for a link that
most people see, and 10 or more for one that they cannot miss.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from games.codenames.cards import word_card
from games.codenames.computer import picture_fit, translated_fit, word_fit
from games.codenames.computer.english_terms import has_dictionary, spoken, terms
from games.codenames.computer.facets import named
from games.codenames.computer.packed import Floats
from games.codenames.deck import pictures
from games.codenames.words import BASE, words


class ClueFits(NamedTuple):
    """The clues that a spymaster may give for some cards, with their fits by card and clue."""

    words: tuple[str, ...]
    full: Floats  # By any link.
    plain: Floats  # By the links that people see at once.


class _WordFit(Protocol):
    """What the modules `word_fit` and `translated_fit` both have."""

    def fits(self, clue: str, cards: Sequence[str], language: str) -> Floats: ...

    def clues(self, language: str) -> tuple[str, ...]: ...

    def clue_list_fits(self, card: str, language: str) -> Floats: ...


def _for_words(language: str) -> _WordFit:
    if has_dictionary(language):
        return word_fit
    return translated_fit


def load(language: str) -> None:
    """Read the data and work out the fits of all pictures, so that no move waits for it."""
    picture, word = next(iter(pictures())), word_card(words(BASE, language)[0])
    for board in ([picture], [picture, word]):
        clue_list_fits(board, language)


def knows(clue: str, language: str) -> bool:
    """Say whether the computer can make out any word of this clue."""
    return bool(terms(clue, spoken(language)))


def unknown_cards(cards: Sequence[str], language: str) -> list[str]:
    """List the word and photo cards of which the computer knows no word."""
    language = spoken(language)
    known = named if has_dictionary(language) else translated_fit.meanings
    return [card for card in cards if card not in pictures() and not known(card, language)]


def fits(clue: str, cards: Sequence[str], language: str) -> Floats:
    """Return how well a clue fits each of the cards. An unknown clue fits none."""
    language, found = spoken(language), dict[str, float]()
    for drawn, fit in ((True, picture_fit.fits), (False, _for_words(language).fits)):
        if some := [card for card in cards if (card in pictures()) == drawn]:
            found.update(zip(some, fit(clue, some, language), strict=True))
    return np.array([found[card] for card in cards], np.float32)


def clue_list_fits(cards: Sequence[str], language: str) -> ClueFits:
    """Choose the clue list that suits the cards, and return how well its clues fit them."""
    language = spoken(language)
    only_pictures, for_words = all(card in pictures() for card in cards), _for_words(language)
    clues = picture_fit.clues(language) if only_pictures else for_words.clues(language)
    by_card = [
        picture_fit.clue_list_fits(clues, card, language)
        if card in pictures()
        else for_words.clue_list_fits(card, language)
        for card in cards
    ]
    full, plain = np.stack(by_card, axis=1)
    return ClueFits(clues, full, plain)
