"""The compact forms in which the word data is shipped, and kept in memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

Floats = NDArray[np.float32]
Rows = NDArray[np.integer[Any]]
Arrays = Mapping[str, NDArray[Any]]

_STEP = 0.335  # In standard deviations: the step at which 16 levels lose least.
_WEIGHT_LEVELS = 31

_threads = ThreadpoolController()  # type: ignore[no-untyped-call]


def product(left: Floats, right: Floats) -> Floats:
    """Multiply matrices on one thread. On a busy machine, numpy's threads take far longer."""
    with _threads.limit(limits=1):
        return left @ right


def unit(vectors: NDArray[Any]) -> Floats:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


def pack_words(words: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(words).encode(), np.uint8)


def unpack_words(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")


@dataclass(frozen=True)
class Vectors:
    """A unit vector for each word, at four bits a number."""

    codes: NDArray[np.uint8]
    scales: Floats

    @classmethod
    def pack(cls, vectors: Floats) -> Self:
        """Round vectors to four bits a number."""
        scales = _STEP * vectors.std(0)
        low, high = np.hsplit(np.floor(vectors / scales + 8).clip(0, 15).astype(np.uint8), 2)
        return cls(low | high << 4, scales)

    @classmethod
    def read(cls, arrays: Arrays) -> Self:
        """Take the vectors from the arrays of a data file."""
        return cls(arrays["codes"], arrays["scales"])

    def __getitem__(self, rows: Rows | Sequence[int]) -> Floats:
        codes = self.codes[rows]
        levels = np.concatenate([codes & 15, codes >> 4], axis=-1).astype(np.float32)
        return unit((levels - 7.5) * self.scales)


@dataclass(frozen=True)
class Bags:
    """A list of bags, each of English words with weights from 0 to 1."""

    starts: Rows
    rows: NDArray[np.uint16]
    levels: NDArray[np.uint8]

    @staticmethod
    def pack(name: str, bags: Sequence[Mapping[int, float]]) -> Arrays:
        """Turn bags into the arrays that a data file holds under this name."""
        items = [item for bag in bags for item in sorted(bag.items())]
        levels = [round(weight * _WEIGHT_LEVELS) for _, weight in items]
        return {
            f"{name}_sizes": np.array([len(bag) for bag in bags], np.uint16),
            f"{name}_rows": np.array([row for row, _ in items], np.uint16),
            f"{name}_levels": np.array(levels, np.uint8),
        }

    @classmethod
    def read(cls, name: str, arrays: Arrays) -> Self:
        """Take the bags of this name from the arrays of a data file."""
        return cls(
            starts(arrays[f"{name}_sizes"]), arrays[f"{name}_rows"], arrays[f"{name}_levels"]
        )

    def __getitem__(self, bag: int) -> tuple[Rows, Floats]:
        part = slice(self.starts[bag], self.starts[bag + 1])
        return self.rows[part], (self.levels[part] / _WEIGHT_LEVELS).astype(np.float32)


def starts(sizes: Rows) -> Rows:
    """Return where each of some consecutive runs starts, and where the last ends."""
    return np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])
