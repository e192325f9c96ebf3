"""How well clues of any language fit the built-in pictures, by the English words they stand for."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from games.codenames.computer.dictionary import LOADING
from games.codenames.computer.english_terms import terms
from games.codenames.computer.glossary import LANGUAGES_KEPT, glossary
from games.codenames.computer.packed import Floats, Rows
from games.codenames.computer.picture_table import picture_table
from games.codenames.languages import ENGLISH

_CLUES_KEPT = 1000  # At about 1 kB each.
_LISTS_KEPT = 2 * LANGUAGES_KEPT  # One for boards of pictures, and one for mixed boards.
_BATCH = 32  # Words, to keep the memory small.


def clues(language: str) -> tuple[str, ...]:
    """List the clues that were checked against the whole deck."""
    return picture_table().clues if language == ENGLISH else glossary(language).clues


def _fits(words: Sequence[str], language: str) -> Floats:
    """Return the fits in any meaning, and those seen at once in the first, by card and word."""
    meant = [terms(word, language) for word in words]
    every = [term for shares in meant for term in shares]
    full, plain = picture_table().fits(every, puns=language == ENGLISH)
    full *= np.array([[share] for shares in meant for share in shares.values()], np.float32)
    firsts = np.cumsum([0, *map(len, meant[:-1])])
    return np.array([np.maximum.reduceat(full, firsts).T, plain[firsts].T])


@lru_cache(_CLUES_KEPT)
def _deck_fits(clue: str, language: str) -> Floats:
    if not terms(clue, language):
        return np.zeros(len(picture_table().columns), np.float32)
    return np.array(_fits([clue], language)[0, :, 0])


def fits(clue: str, cards: Sequence[str], language: str) -> Floats:
    """Return how well a clue fits each of the pictures. An unknown clue fits none."""
    return _deck_fits(clue, language)[[picture_table().columns[card] for card in cards]]


@lru_cache(_LISTS_KEPT)
def _list_fits(words: tuple[str, ...], language: str) -> tuple[NDArray[np.float16], Rows]:
    """Return a table like that of `_fits`, and the places of the words in it."""
    places = {word: place for place, word in enumerate(clues(language))}
    if places.keys() > set(words):  # A part of the clues shares their table.
        return _list_fits(clues(language), language)[0], np.array([places[w] for w in words])
    batches = (words[n : n + _BATCH] for n in range(0, len(words), _BATCH))
    table = np.dstack([_fits(batch, language).astype(np.float16) for batch in batches])
    return table, np.arange(len(words))


def clue_list_fits(words: tuple[str, ...], card: str, language: str) -> Floats:
    """Return how well each of a list of clues fits a picture: in all, and as seen at once."""
    with LOADING:
        table, places = _list_fits(words, language)
    return table[:, picture_table().columns[card], places].astype(np.float32)
