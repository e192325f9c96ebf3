"""The German data: a vector for each word, and its meanings in English words."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from games.codenames.computer.dictionary import dictionary
from games.codenames.computer.packed import Floats, unit
from games.codenames.languages import ENGLISH

from . import archive, lists, vocabulary
from .encoder import LABSE, encode
from .relations import Bag
from .sources import Sources
from .space import condense

_SIZE = 160
_TRANSLATIONS = 30_000  # English words to choose from.
_EXAMPLES = 20_000  # German words from which the map between the languages is learnt.
_BY_USE = 2.2  # What the map counts for, beside LaBSE.
_FREQUENCY = 0.04
_KEPT, _SHARPNESS = 6, 9
_NARROWING = 0.6  # The weight of the words after the first in a listed meaning.


def _crowding(english: Floats, german: Floats) -> Floats:
    """An English word that lies near many German ones is a poor translation of each."""
    return np.asarray(np.partition(english @ german[:_EXAMPLES:10].T, -3)[:, -3:].mean(1))


def _mapped(in_text: Floats, german: Floats, english: Floats, meanings: Floats) -> Floats:
    """What each word means by its use in German text. This exposes LaBSE's false friends.

    A linear map from German use to English meaning is learnt from the surer half of LaBSE's pairs.
    """
    crowding, rows, scores = _crowding(english, german), [], []
    for block in np.array_split(german[:_EXAMPLES], 20):
        near = block @ english.T - crowding / 2
        rows += near.argmax(1).tolist()
        scores += near.max(1).tolist()
    sure = np.flatnonzero(np.array(scores) > np.median(scores))
    used, meant = in_text[sure], meanings[np.array(rows)[sure]]
    ridge = np.eye(used.shape[1], dtype=np.float32)
    return unit(in_text @ np.linalg.solve(used.T @ used + ridge, used.T @ meant))


def _translate(sources: Sources, words: Sequence[str], in_text: Floats) -> list[Bag]:
    target = dictionary(ENGLISH)
    meanings = target.vectors[range(_TRANSLATIONS)]
    texts = (words, target.lexicon.words[:_TRANSLATIONS])
    spaces = (encode(LABSE, some, sources.cache) for some in texts)
    german, english = (unit(space - space.mean(0)) for space in spaces)
    mapped = _mapped(in_text, german, english, meanings)
    german, english = np.hstack([german, _BY_USE * mapped]), np.hstack([english, meanings])
    rarity = np.log(np.arange(_TRANSLATIONS, dtype=np.float32) + 1000)
    handicap = _crowding(english, german) / 2 + _FREQUENCY * rarity
    bags = []
    for block in np.array_split(german, 60):
        for scores in block @ english.T - handicap:
            rows = np.argpartition(scores, -_KEPT)[-_KEPT:]
            weights = np.exp(_SHARPNESS * (scores[rows] - scores[rows].max()))
            bags.append({int(r): float(w) for r, w in zip(rows, weights, strict=True) if w > 0.08})
    return bags


def _listed(senses: list[list[str]]) -> list[Bag]:
    find = dictionary(ENGLISH).lexicon.find
    return [
        {
            row: (_NARROWING if place else 1) * max(0.6, 1 - 0.2 * number)
            for place, word in enumerate(sense)
            for row in find(word)
        }
        for number, sense in enumerate(senses)
    ]


def build(sources: Sources, file: Path) -> None:
    """Needs the English data."""
    words = vocabulary.german(sources)
    in_text = unit(np.array([sources.german.of(word) for word in words]))
    translations = _translate(sources, words, condense(in_text, 300, evenness=0.25))
    listed = {word.lower(): senses for word, senses in lists.meanings("translations-de").items()}
    senses = [
        _listed(listed[word.lower()]) if word.lower() in listed else [translation]
        for word, translation in zip(words, translations, strict=True)
    ]
    archive.write(file, words, {}, condense(in_text, _SIZE, evenness=0.25, skip=1), senses)
