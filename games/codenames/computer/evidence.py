"""Weighs the signs that a clue points to a card."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from games.codenames.computer.dictionary import ENGLISH, dictionary
from games.codenames.computer.facets import Facet
from games.codenames.computer.ideas import idea, plain
from games.codenames.computer.packed import Floats, Rows, unit

SIGNS = ("word", "sense", "bond", "usage")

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

_NEAREST = 0.7  # Naming a picture's very tag is hardly plainer than naming its like.
_ANCHORS = 3
_SMALL_PRODUCT = 250_000  # Multiplications.


@dataclass(frozen=True)
class Clues:
    """Any number of clues, one to a row."""

    vectors: Floats
    anchors: Rows
    shares: Floats
    usage: Floats | None

    @classmethod
    def of(cls, phrases: Sequence[Sequence[int]], language: str) -> Self:
        vectors = np.empty((len(phrases), len(dictionary(ENGLISH).vectors.scales)), np.float32)
        anchors = np.zeros((_ANCHORS, len(phrases)), np.intp)
        shares = np.zeros(anchors.shape, np.float32)
        for clue, rows in enumerate(phrases):
            simple = language == ENGLISH and len(rows) == 1
            meaning = plain(rows[0]) if simple else idea(rows, language)
            vectors[clue] = meaning.vector
            chief = sorted(meaning.anchors.items(), key=lambda anchor: -anchor[1])[:_ANCHORS]
            for place, (row, share) in enumerate(chief):
                anchors[place, clue], shares[place, clue] = row, share
        if language == ENGLISH:
            return cls(vectors, anchors, shares, None)
        own = dictionary(language).vectors
        return cls(vectors, anchors, shares, unit(np.array([own[r].sum(0) for r in phrases])))


def _nearness(vectors: Floats, clues: Floats) -> Floats:
    """By vector and clue, in products so small that numpy starts no threads for them.

    On a busy machine, waiting for those threads takes many times as long as the work.
    """
    step = max(1, _SMALL_PRODUCT // vectors.size)
    near = np.vstack([clues[n : n + step] @ vectors.T for n in range(0, len(clues), step)])
    return np.asarray(np.minimum(near.T, _NEAREST, order="C"))


def _bond(clues: Clues, facet: Facet) -> Floats:
    strengths = np.zeros(len(dictionary(ENGLISH).lexicon.words), np.float32)
    strengths[facet.bonded] = facet.strengths
    return np.asarray((strengths[clues.anchors] * clues.shares).max(0))


def signs(clues: Clues, facets: Sequence[Facet], usage: Floats) -> Floats:
    """By facet, sign and clue. `usage` has the vectors of the card's words in its own language."""
    # The whole card at once, since reading the clues' vectors is what takes the time.
    vectors = [np.vstack([facet.vector, facet.senses]) for facet in facets]
    near = _nearness(np.vstack(vectors), clues.vectors)
    parts = np.split(near, np.cumsum([len(some) for some in vectors[:-1]], dtype=int))
    used = np.zeros(len(clues.vectors), np.float32)
    if clues.usage is not None and len(usage):
        used = _nearness(usage, clues.usage).max(0)
    return np.array(
        [
            [part[0], (part[1:] - facet.doubts[:, None]).max(0), _bond(clues, facet), used]
            for facet, part in zip(facets, parts, strict=True)
        ]
    )


def weigh(found: Floats, facets: Sequence[Facet], weights: Floats) -> Floats:
    """A clue fits a card as well as it fits the card's best facet. `found` are the signs."""
    remoteness = np.array([[facet.remoteness] for facet in facets], np.float32)
    return np.asarray((np.einsum("s,fsc->fc", weights, found) - remoteness).max(0))
