"""How well clues fit cards.

A fit is a log of odds: 0 for a clue that has nothing to do with the card, about 4 for a link that
most people see, and 10 or more for one that they cannot miss.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from games.codenames.computer.dictionary import DATA, LOADING, dictionary
from games.codenames.computer.facets import Facet, facets, named
from games.codenames.computer.features import PLAIN_WEIGHTS, WEIGHTS, Clues, features, weigh
from games.codenames.computer.packed import Floats
from games.codenames.deck import pictures

UNKNOWN_FIT = 2  # A card that it does not know may be what any clue is for.

_CARDS_KEPT = 500  # At about 60 kB each.


@dataclass(frozen=True)
class ClueList:
    """The clues that a spymaster may give, the most familiar first."""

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


def load(language: str) -> None:
    """Read the word data and work out the fits of all pictures, so that no move waits for it."""
    for card in pictures():
        _profile(card, language)


def knows(clue: str, language: str) -> bool:
    """Say whether the computer can make out any word of this clue."""
    return bool(dictionary(language).lexicon.find(clue, typed=True))


def unknown_cards(cards: Sequence[str], language: str) -> list[str]:
    """List the word and photo cards of which the computer knows no word."""
    return [card for card in cards if card not in pictures() and not named(card, language)]


def _make_profile(card: str, language: str) -> _Profile | None:
    if not (seen := facets(card, language)):
        return None
    usage = dictionary(language).vectors[named(card, language)]
    found = features(clue_list(language).clues, seen, usage)
    both = np.array([weigh(found, seen, table[language]) for table in (WEIGHTS, PLAIN_WEIGHTS)])
    usual = np.median(both[:, ::5], axis=1, keepdims=True)
    return _Profile(seen, usage, usual[0].item(), both - usual)


# Profiles for a board of pictures take too long to make during a move, so all of those are kept.
_of_deck, _of_packs = cache(_make_profile), lru_cache(_CARDS_KEPT)(_make_profile)


def _profile(card: str, language: str) -> _Profile | None:
    return (_of_deck if card in pictures() else _of_packs)(card, language)


def _fit(clue: Clues, card: str, language: str) -> float:
    if (profile := _profile(card, language)) is None:
        return UNKNOWN_FIT
    found = features(clue, profile.facets, profile.usage)
    return float(weigh(found, profile.facets, WEIGHTS[language])[0]) - profile.usual


def fits(clue: str, cards: Sequence[str], language: str) -> Floats:
    """Return how well a clue fits each of the cards. An unknown clue fits none."""
    if not (rows := dictionary(language).lexicon.find(clue, typed=True)):
        return np.zeros(len(cards), np.float32)
    meaning = Clues.of([rows], language)
    return np.array([_fit(meaning, card, language) for card in cards], np.float32)


def clue_list_fits(cards: Sequence[str], language: str) -> tuple[Floats, Floats]:
    """Return how well each clue of the clue list fits each card, by card and clue.

    The first array allows any sense of a card, and the second only its plainest.
    """
    unknown = np.zeros((2, len(clue_list(language).words)), np.float32)
    unknown[0] = UNKNOWN_FIT
    profiles = (_profile(card, language) for card in cards)
    full, plain = np.stack([profile.fits if profile else unknown for profile in profiles], axis=1)
    return full, plain
