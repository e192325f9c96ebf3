"""The word data of English or German, read on first use. Meanings are given in English words."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from threading import RLock

import numpy as np

from games.codenames.computer.lexicon import Lexicon
from games.codenames.computer.packed import Arrays, Bags, Rows, Vectors, starts, unpack_words
from games.codenames.languages import file_of

DATA = files(__package__) / "data"
DICTIONARY = "computer/data/{}.npz"

LOADING = RLock()  # Or two threads would each read a copy.


@dataclass(frozen=True)
class Dictionary:
    lexicon: Lexicon
    vectors: Vectors  # Comparable only within the language.
    first_senses: Rows  # A word's senses run up to the first of the next word.
    senses: Bags  # The heaviest word of a bag says how soon that sense comes to mind.
    relations: Bags  # Only in English: for each word, those that go with it by definition or habit.

    def senses_of(self, row: int) -> range:
        return range(self.first_senses[row], self.first_senses[row + 1])


def _assemble(arrays: Arrays, language: str) -> Dictionary:
    irregular = zip(unpack_words(arrays["forms"]), unpack_words(arrays["bases"]), strict=True)
    return Dictionary(
        Lexicon(unpack_words(arrays["words"]), dict(irregular), language),
        Vectors.read(arrays),
        starts(arrays["sense_counts"]),
        Bags.read("senses", arrays),
        Bags.read("relations", arrays),
    )


@cache
def _read(language: str) -> Dictionary:
    with file_of(DICTIONARY, language).open("rb") as file, np.load(file) as arrays:
        return _assemble(arrays, language)


def dictionary(language: str) -> Dictionary:
    with LOADING:
        return _read(language)
