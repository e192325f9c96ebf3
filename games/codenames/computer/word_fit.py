"""How well clues fit word cards, and photos by the words of their descriptions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from games.codenames.computer.dictionary import DATA, LOADING, dictionary
from games.codenames.computer.facets import Facet, facets, named
from games.codenames.computer.features import PLAIN_WEIGHTS, WEIGHTS, Clues, features, weigh
from games.codenames.computer.packed import Floats

UNKNOWN_FIT = 2  # A card that it does not know may be what any clue is for.

_CARDS_KEPT = 300  # At about 60 kB each.


@dataclass(frozen=True)
class ClueList:
    """The clues that a spymaster may give where there are words, the most familiar first."""

    words: tuple[str, ...]
    clues: Clues


@dataclass(frozen=True)
class _Profile:
    facets: list[Facet]
    usage: Floats
    usual: float  # Some cards are a little like everything, which must not count.
    fits: Floats  # Of each clue in the clue list: in any sense, and in the plainest.


@cache
def _clue_list(language: str) -> ClueList:
    words = tuple((DATA / f"clues-{language}.txt").read_text(encoding="utf-8").split())
    find = dictionary(language).lexicon.find
    return ClueList(words, Clues.of([find(word) for word in words], language))


def clue_list(language: str) -> ClueList:
    with LOADING:
        return _clue_list(language)


@lru_cache(_CARDS_KEPT)
def _profile(card: str, language: str) -> _Profile | None:
    if not (seen := facets(card, language)):
        return None
    usage = dictionary(language).vectors[named(card, language)]
    found = features(clue_list(language).clues, seen, usage)
    both = np.array([weigh(found, table[language]) for table in (WEIGHTS, PLAIN_WEIGHTS)])
    usual = np.median(both[:, ::5], axis=1, keepdims=True)
    return _Profile(seen, usage, usual[0].item(), both - usual)


def _fit(clue: Clues, card: str, language: str) -> float:
    if (profile := _profile(card, language)) is None:
        return UNKNOWN_FIT
    found = features(clue, profile.facets, profile.usage)
    return float(weigh(found, WEIGHTS[language])[0]) - profile.usual


def fits(clue: str, cards: Sequence[str], language: str) -> Floats:
    """Return how well a clue fits each of the cards. An unknown clue fits none."""
    if not (rows := dictionary(language).lexicon.find(clue, typed=True)):
        return np.zeros(len(cards), np.float32)
    meaning = Clues.of([rows], language)
    return np.array([_fit(meaning, card, language) for card in cards], np.float32)


def clues(language: str) -> tuple[str, ...]:
    return clue_list(language).words


def clue_list_fits(card: str, language: str) -> Floats:
    """Return how well each clue of the clue list fits a card: in any sense, and in the plainest."""
    if profile := _profile(card, language):
        return profile.fits
    return np.full((2, len(clue_list(language).words)), [[UNKNOWN_FIT], [0]], np.float32)
