"""Writes the data of one language, as `games.codenames.computer.dictionary` reads it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from games.codenames.computer.packed import Bags, Floats, Vectors, pack_words

from .relations import Bag


def write(
    file: Path,
    words: Sequence[str],
    irregular: Mapping[str, str],
    vectors: Floats,
    senses: Sequence[Sequence[Bag]],
    relations: Sequence[Bag] = (),
) -> None:
    packed = Vectors.pack(vectors)
    arrays: dict[str, Any] = {
        "words": pack_words([word.lower() for word in words]),
        "forms": pack_words(list(irregular)),
        "bases": pack_words(list(irregular.values())),
        "codes": packed.codes,
        "scales": packed.scales,
        "sense_counts": np.array([len(bags) for bags in senses], np.uint8),
        **Bags.pack("senses", [bag for bags in senses for bag in bags]),
        **Bags.pack("relations", relations),
    }
    # A running bot never sees half a file.
    draft = file.with_suffix(".draft.npz")
    np.savez_compressed(draft, **arrays)
    draft.replace(file)
