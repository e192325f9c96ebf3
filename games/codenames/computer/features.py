"""Measures and weighs the features that link a clue to a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from games.codenames.computer.dictionary import dictionary
from games.codenames.computer.facets import Facet
from games.codenames.computer.meaning import meaning_of, plain
from games.codenames.computer.packed import Floats, Rows, product, unit
from games.codenames.languages import ENGLISH

FEATURES = ("word", "sense", "relation", "usage")

# As `benchmarks.codenames.weights` fits them. English usage is part of its vectors already.
WEIGHTS = {
    "en": np.array([13.6, 4.2, 2.4, 0], np.float32),
    "de": np.array([3.8, 9.2, 4.1, 1.9], np.float32),
}
# For the sense that comes to mind first, which is all that a spymaster can count on. In German,
# usage must agree, or English puns would slip in: both WAAGE and SCHUPPE are "scale".
PLAIN_WEIGHTS = {
    "en": np.array([17.3, 0.7, 2.2, 0], np.float32),
    "de": np.array([4, 4, 1, 7], np.float32),
}

_NEAREST = 0.7  # A cap: naming a photo's very word is hardly plainer than a near synonym.
_ENGLISH_WORDS = 3


@dataclass(frozen=True)
class Clues:
    """Any number of clues, one to a row."""

    vectors: Floats
    english_words: Rows
    shares: Floats
    usage: Floats | None

    @classmethod
    def of(cls, phrases: Sequence[Sequence[int]], language: str) -> Self:
        """Look up the meanings of clues, each given as the rows of its words in the lexicon."""
        vectors = np.empty((len(phrases), len(dictionary(ENGLISH).vectors.scales)), np.float32)
        english_words = np.zeros((_ENGLISH_WORDS, len(phrases)), np.intp)
        shares = np.zeros(english_words.shape, np.float32)
        for clue, rows in enumerate(phrases):
            simple = language == ENGLISH and len(rows) == 1
            meaning = plain(rows[0]) if simple else meaning_of(rows, language)
            vectors[clue] = meaning.vector
            heaviest = sorted(meaning.english_words.items(), key=lambda item: -item[1])[
                :_ENGLISH_WORDS
            ]
            for place, (row, share) in enumerate(heaviest):
                english_words[place, clue], shares[place, clue] = row, share
        if language == ENGLISH:
            return cls(vectors, english_words, shares, None)
        own = dictionary(language).vectors
        return cls(vectors, english_words, shares, unit(np.array([own[r].sum(0) for r in phrases])))


def _nearness(vectors: Floats, clues: Floats) -> Floats:
    """Return the nearness of each vector to each clue, by vector and clue."""
    return np.asarray(np.minimum(product(clues, vectors.T).T, _NEAREST, order="C"))


def _relation(clues: Clues, facet: Facet) -> Floats:
    strengths = np.zeros(len(dictionary(ENGLISH).lexicon.words), np.float32)
    strengths[facet.related] = facet.strengths
    return np.asarray((strengths[clues.english_words] * clues.shares).max(0))


def features(clues: Clues, facets: Sequence[Facet], usage: Floats) -> Floats:
    """Measure how the clues relate to a card, by facet, feature and clue.

    `usage` has the card's words as vectors of its own language.
    """
    # The whole card at once, since reading the clues' vectors is what takes the time.
    vectors = [np.vstack([facet.vector, facet.senses]) for facet in facets]
    near = _nearness(np.vstack(vectors), clues.vectors)
    parts = np.split(near, np.cumsum([len(some) for some in vectors[:-1]], dtype=int))
    used = np.zeros(len(clues.vectors), np.float32)
    if clues.usage is not None and len(usage):
        used = _nearness(usage, clues.usage).max(0)
    return np.array(
        [
            [
                part[0],
                (part[1:] - facet.sense_penalties[:, None]).max(0),
                _relation(clues, facet),
                used,
            ]
            for facet, part in zip(facets, parts, strict=True)
        ]
    )


def weigh(found: Floats, weights: Floats) -> Floats:
    """Weigh the features that were `found`, and return each clue's fit to the best facet."""
    return np.asarray(np.einsum("s,fsc->fc", weights, found).max(0))
