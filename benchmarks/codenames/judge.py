"""A guesser that shares no model with the spymaster, since self-play flatters it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from games.codenames.cards import word_of
from games.codenames.computer.packed import Floats
from games.codenames.deck import pictures


@dataclass(frozen=True)
class Judge:
    rows: dict[str, int]
    vectors: Floats

    @classmethod
    def read(cls, table: Path) -> Self:
        with np.load(table) as arrays:
            return cls(
                {w: row for row, w in enumerate(arrays["words"].tolist())}, arrays["vectors"]
            )

    def nearness(self, clue: str, card: str) -> float:
        """A picture that the judge has not seen is as near as its nearest tag."""
        name = word_of(card) or card
        names = [name] if name.lower() in self.rows else pictures()[card].tags
        vectors = self.vectors[[self.rows[name.lower()] for name in names]]
        return float((vectors @ self.vectors[self.rows[clue.lower()]]).max())

    def pick(self, clue: str, cards: Sequence[str]) -> str:
        return max(cards, key=lambda card: self.nearness(clue, card))
