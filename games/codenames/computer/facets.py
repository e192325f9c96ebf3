"""The things on a card that a clue may point to."""

from dataclasses import dataclass

import numpy as np

from games.codenames.cards import describe, lacks_description, photo_of
from games.codenames.computer.dictionary import ENGLISH, dictionary
from games.codenames.computer.meaning import Meaning, meaning_of
from games.codenames.computer.packed import Floats, Rows, unit
from games.codenames.deck import Picture, pictures

_SUGGESTED = 4  # Taken off the fit to a tag that is not drawn, but only brought to mind.
_RARE_SENSE = 0.06  # Taken off the nearness to a sense for each factor of e that it is less likely.
_SAME_SENSE = 0.1  # A relation is kept unless it is this much nearer to another sense.
_SAME_WORD = 0.8  # As near as a plural is to its singular.
_DESCRIPTION_WORDS = 12


@dataclass(frozen=True)
class Facet:
    """One thing on a card that a clue may point to: its word, a tag or a describing word."""

    vector: Floats
    senses: Floats
    sense_penalties: Floats
    related: Rows
    strengths: Floats
    penalty: float = 0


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


def _pictured(meaning: Meaning, context: Floats, penalty: float) -> Facet:
    """Make a tag's facet, in the one sense that suits the picture's other tags."""
    related, strengths = _relations(meaning)
    shown = (meaning.senses @ context - _sense_penalties(meaning)).argmax()
    vector = unit(meaning.vector + meaning.senses[shown])
    if not penalty:
        near = dictionary(ENGLISH).vectors[related] @ meaning.senses.T
        strengths = strengths * (near[:, shown] >= near[:, 1:].max(1, initial=0) - _SAME_SENSE)
    return Facet(vector, vector[None], np.zeros(1, np.float32), related, strengths, penalty)


def _picture(picture: Picture) -> list[Facet]:
    """Make a facet of each tag. The first two count as drawn, as do those in the description."""
    find = dictionary(ENGLISH).lexicon.find
    drawn = dictionary(ENGLISH).vectors[find(picture.en)]
    tags = [meaning_of(rows, ENGLISH) for tag in picture.tags if (rows := find(tag))]
    total = np.sum([tag.vector for tag in tags], axis=0)
    return [
        _pictured(
            tag,
            unit(total - tag.vector),
            0 if place < 2 or (drawn @ tag.vector > _SAME_WORD).any() else _SUGGESTED,
        )
        for place, tag in enumerate(tags)
    ]


def named(card: str, language: str) -> list[int]:
    """Return the rows of the known words in a card's text or description."""
    if lacks_description(card):
        return []
    return dictionary(language).lexicon.find(describe(card, language))[:_DESCRIPTION_WORDS]


def facets(card: str, language: str) -> list[Facet]:
    """List a card's facets, of which an unknown card has none."""
    if card in pictures():
        return _picture(pictures()[card])
    rows = named(card, language)
    if photo_of(card):
        return [_written([row], language) for row in rows]
    return [_written(rows, language)] if rows else []
