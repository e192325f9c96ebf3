"""How well clues of any language fit the built-in pictures, by the English words they stand for."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

import numpy as np

from games.codenames import associations
from games.codenames.computer.dictionary import ENGLISH, LOADING, dictionary
from games.codenames.computer.meaning import meaning_of
from games.codenames.computer.packed import Floats
from games.codenames.computer.picture_table import Term, picture_table
from games.codenames.spelling import tidy

_MEANINGS = 3  # Of a word that is not a translated clue.
_LATER_MEANING = 0.85  # What each meaning of a translated clue counts for, after its first.
_CLUES_KEPT = 1000  # At about 1 kB each.


@cache
def _translations(language: str) -> Mapping[str, list[str]]:
    translated = {} if language == ENGLISH else associations.translated_clues(language)
    return {word.casefold(): meanings for word, meanings in translated.items()}


@cache
def clues(language: str) -> tuple[str, ...]:
    """List the clues that were checked against the whole deck."""
    if language == ENGLISH:
        return picture_table().clues
    return tuple(associations.translated_clues(language))


def meanings(clue: str, language: str) -> dict[Term, float]:
    """Return the English terms that a clue stands for and how fully, the plainest first."""
    rows = dictionary(language).lexicon.find(clue, typed=True)
    if language == ENGLISH:
        return {tuple(rows): 1} if rows else {}
    base = " ".join(dictionary(language).lexicon.words[row] for row in rows)
    for spelling in (tidy(clue), base):
        if translated := _translations(language).get(spelling.casefold()):
            terms = (tuple(dictionary(ENGLISH).lexicon.find(word)) for word in translated)
            return {term: _LATER_MEANING if n else 1 for n, term in enumerate(terms)}
    shares = meaning_of(rows, language).english_words if rows else {}
    heaviest = sorted(shares, key=lambda row: -shares[row])[:_MEANINGS]
    return {(row,): shares[row] / shares[heaviest[0]] for row in heaviest}


def _fits(words: Sequence[str], language: str) -> Floats:
    """Return the fits in any meaning, and those seen at once in the first, by card and word."""
    meant = [meanings(word, language) for word in words]
    terms = [term for shares in meant for term in shares]
    full, plain = picture_table().fits(terms, puns=language == ENGLISH)
    full *= np.array([[share] for shares in meant for share in shares.values()], np.float32)
    firsts = np.cumsum([0, *map(len, meant[:-1])])
    return np.array([np.maximum.reduceat(full, firsts).T, plain[firsts].T])


@lru_cache(_CLUES_KEPT)
def _deck_fits(clue: str, language: str) -> Floats:
    if not meanings(clue, language):
        return np.zeros(len(picture_table().columns), np.float32)
    return np.array(_fits([clue], language)[0, :, 0])


def fits(clue: str, cards: Sequence[str], language: str) -> Floats:
    """Return how well a clue fits each of the pictures. An unknown clue fits none."""
    return _deck_fits(clue, language)[[picture_table().columns[card] for card in cards]]


@cache
def _list_fits(words: tuple[str, ...], language: str) -> Floats:
    return _fits(words, language).astype(np.float16)


def clue_list_fits(words: tuple[str, ...], card: str, language: str) -> Floats:
    """Return how well each of a list of clues fits a picture: in all, and as seen at once."""
    with LOADING:
        return _list_fits(words, language)[:, picture_table().columns[card]].astype(np.float32)
