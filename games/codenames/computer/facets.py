"""The things on a word card or a photo that a clue may point to."""

from dataclasses import dataclass

import numpy as np

from games.codenames.cards import describe, lacks_description, photo_of
from games.codenames.computer.dictionary import dictionary
from games.codenames.computer.meaning import Meaning, meaning_of
from games.codenames.computer.packed import Floats, Rows
from games.codenames.languages import ENGLISH

_RARE_SENSE = 0.06  # Taken off the nearness to a sense for each factor of e that it is less likely.
_DESCRIPTION_WORDS = 12


@dataclass(frozen=True)
class Facet:
    """One thing on a card that a clue may point to: its word, or one of a description."""

    vector: Floats
    senses: Floats
    sense_penalties: Floats
    related: Rows
    strengths: Floats


def _sense_penalties(meaning: Meaning) -> Floats:
    return np.asarray(-_RARE_SENSE * np.log(meaning.likelihoods), np.float32)


def _relations(meaning: Meaning) -> tuple[Rows, Floats]:
    """Return the related words and their strengths.

    The weakest come first, so that of a word's relations the strongest is written last.
    """
    relations = dictionary(ENGLISH).relations
    bags = [(relations[row], weight) for row, weight in meaning.english_words.items()]
    rows = np.concatenate([list(meaning.english_words), *(rows for (rows, _), _ in bags)])
    strengths = np.concatenate(
        [list(meaning.english_words.values()), *(weight * own for (_, own), weight in bags)],
        dtype=np.float32,
    )
    order = strengths.argsort(kind="stable")
    return rows[order], strengths[order]


def _written(rows: list[int], language: str) -> Facet:
    meaning = meaning_of(rows, language)
    return Facet(meaning.vector, meaning.senses, _sense_penalties(meaning), *_relations(meaning))


def named(card: str, language: str) -> list[int]:
    """Return the rows of the known words in a card's text or description."""
    if lacks_description(card):
        return []
    return dictionary(language).lexicon.find(describe(card, language))[:_DESCRIPTION_WORDS]


def facets(card: str, language: str) -> list[Facet]:
    """List a card's facets, of which an unknown card has none."""
    rows = named(card, language)
    if photo_of(card):
        return [_written([row], language) for row in rows]
    return [_written(rows, language)] if rows else []
