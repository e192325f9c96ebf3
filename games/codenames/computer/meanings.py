"""How well clues fit cards."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from games.codenames.cards import describe
from games.codenames.computer.inflections import bases

Fits = NDArray[np.float32]

_SCALE = 14


@cache
def _data(language: str) -> tuple[dict[str, int], Fits]:
    with np.load(Path(__file__).parent / "data" / f"interim-{language}.npz") as data:
        words, vectors = data["words"].tolist(), data["vectors"].astype(np.float32) / 400
    return {word: row for row, word in enumerate(words)}, vectors


def load(language: str) -> None:
    _data(language)


def _vector(text: str, language: str) -> Fits:
    rows, vectors = _data(language)
    found = (
        next((rows[form] for form in (word, *bases(word, language)) if form in rows), 0)
        for word in re.findall(r"\w+", text.lower())
    )
    total: Fits = vectors[[row for row in found if row > 100]].sum(0)
    return total / max(float(np.linalg.norm(total)), 1e-6)


def knows(clue: str, language: str) -> bool:
    return bool(_vector(clue, language).any())


def unknown_cards(cards: Sequence[str], language: str) -> list[str]:
    return [card for card in cards if not knows(describe(card, language), language)]


def _cards(cards: Sequence[str], language: str) -> Fits:
    return _SCALE * np.array([_vector(describe(card, language), language) for card in cards])


def fits(clue: str, cards: Sequence[str], language: str) -> Fits:
    return _cards(cards, language) @ _vector(clue, language)


def repertoire(cards: Sequence[str], language: str) -> tuple[Sequence[str], Fits]:
    rows, vectors = _data(language)
    return list(rows)[500:6000], vectors[500:6000] @ _cards(cards, language).T
