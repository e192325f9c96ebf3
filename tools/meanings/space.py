"""Turns the vectors of several models into one space."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from games.codenames.computer.packed import Floats, starts, unit

from .relations import Bag

_FAMILIAR = 20_000  # The axes are chosen to suit this many of the commonest words.


def condense(vectors: Floats, size: int, *, evenness: float, skip: int = 0) -> Floats:
    """Keeps the main axes after the first `skip`. An `evenness` of 0.5 makes them all alike."""
    centred = vectors - vectors[:_FAMILIAR].mean(0)
    spreads, axes = np.linalg.eigh(centred[:_FAMILIAR].T @ centred[:_FAMILIAR])
    kept = np.argsort(-spreads)[skip : skip + size]
    return unit(centred @ (axes[:, kept] * spreads[kept] ** -evenness))


def middles(bags: Sequence[Bag], vectors: Floats) -> Floats:
    """The direction in which the words of each bag lie."""
    weights = np.array([weight for bag in bags for weight in bag.values()], np.float32)
    rows = [row for bag in bags for row in bag]
    firsts = starts(np.array([len(bag) for bag in bags]))
    return unit(csr_array((weights, rows, firsts), shape=(len(bags), len(vectors))) @ vectors)
