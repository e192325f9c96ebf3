"""The English data: a vector for each word, its senses and its relations."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from games.codenames.computer.packed import Floats, unit

from . import archive, vocabulary
from .encoder import MPNET, encode
from .relations import Relations
from .sources import Sources
from .space import condense, middles

_SIZE = 448
_DEFINED, _ASSOCIATED = 0.4, 0.3  # How far a word is drawn towards those that it is related to.


def _vectors(sources: Sources, words: Sequence[str], relations: Relations) -> Floats:
    in_text = unit(np.array([sources.english.of(word) for word in words]))
    models = (
        condense(in_text, 299, evenness=0.25, skip=1),  # The first axis is mere frequency.
        condense(encode(MPNET, words, sources.cache), 384, evenness=0.25),
    )
    joint = unit(np.hstack(models))
    trust = np.array([[min(1, len(bag) / 4) ** 0.5] for bag in relations.associated], np.float32)
    drawn = joint + _DEFINED * middles(relations.defined, joint)
    drawn += _ASSOCIATED * trust * middles(relations.associated, joint)
    return condense(unit(drawn), _SIZE, evenness=0.15)


def build(sources: Sources, file: Path) -> None:
    words = vocabulary.english(sources)
    relations, known = Relations(sources, words), set(words)
    irregular = {form: base for form, base in sources.wordnet.irregular.items() if base in known}
    vectors = _vectors(sources, words, relations)
    archive.write(file, words, irregular, vectors, relations.senses(), relations.strengths())
