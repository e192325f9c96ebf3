"""What a text means, in terms that every language shares."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from games.codenames.computer.dictionary import dictionary
from games.codenames.computer.packed import Floats, unit
from games.codenames.languages import ENGLISH

_OWN_SHARE = 0.5  # How much of a word itself there is in each of its senses.
_PART = 0.7  # What one word of a phrase counts for.


@dataclass(frozen=True)
class Meaning:
    vector: Floats
    senses: Floats  # One vector for each.
    likelihoods: Floats  # How soon each sense comes to mind, up to 1.
    english_words: dict[int, float]  # The English words whose relations it has, and how fully.


def _senses(row: int, language: str) -> tuple[Floats, Floats]:
    own, english = dictionary(language), dictionary(ENGLISH).vectors
    bags = [own.senses[sense] for sense in own.senses_of(row)]
    vectors = np.array([weights @ english[rows] for rows, weights in bags], np.float32)
    likelihoods = np.array([weights.max() for _, weights in bags], np.float32)
    return unit(vectors.reshape(len(bags), len(english.scales))), likelihoods


def plain(row: int) -> Meaning:
    """Return the meaning of an English word, without telling its senses apart."""
    vectors = dictionary(ENGLISH).vectors[[row]]
    return Meaning(vectors[0], vectors, np.ones(1, np.float32), {row: 1})


def _english(row: int) -> Meaning:
    word, (senses, likelihoods) = plain(row), _senses(row, ENGLISH)
    return Meaning(
        word.vector,
        np.vstack([word.senses, unit(senses + _OWN_SHARE * word.vector)]),
        np.concatenate([word.likelihoods, likelihoods]),
        word.english_words,
    )


def _translated(row: int, language: str) -> Meaning:
    own, (senses, likelihoods) = dictionary(language), _senses(row, language)
    english_words = {
        english: weight**2
        for rows, weights in (own.senses[sense] for sense in own.senses_of(row))
        for english, weight in zip(rows.tolist(), weights.tolist(), strict=True)
    }
    return Meaning(unit(likelihoods @ senses), senses, likelihoods, english_words)


def meaning_of(rows: Sequence[int], language: str) -> Meaning:
    """Return the meaning of a word or a phrase, given as rows of the lexicon."""
    words = [_english(row) if language == ENGLISH else _translated(row, language) for row in rows]
    if len(words) == 1:
        return words[0]
    vector = unit(np.sum([word.vector for word in words], axis=0))
    return Meaning(
        vector,
        np.vstack([vector, *(word.vector for word in words)]),
        np.array([1, *(_PART for _ in words)], np.float32),
        {row: _PART * weight for word in words for row, weight in word.english_words.items()},
    )
