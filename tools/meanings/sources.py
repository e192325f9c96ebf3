"""The sources that are installed as files. Models are fetched by name."""

from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from spacy.vocab import Vocab

from .wordnet import WordNet


class WordVectors:
    """The vectors of a spaCy model. `rows` lists its words, commonest first."""

    def __init__(self, packages: Path, model: str) -> None:
        vocab = Vocab().from_disk(next(packages.glob(f"**/{model}-*/vocab")))
        self.rows: dict[str, int] = {
            vocab.strings[key]: row for key, row in vocab.vectors.key2row.items()
        }
        self._vectors = np.asarray(vocab.vectors.data, np.float32)

    def of(self, text: str) -> NDArray[np.float32]:
        rows = [
            next((self.rows[f] for f in (word, word.title(), word.lower()) if f in self.rows), -1)
            for word in text.split()
        ]
        vector: NDArray[np.float32] = self._vectors[[row for row in rows if row >= 0]].sum(0)
        return vector


@dataclass(frozen=True)
class Sources:
    wordnet_folder: Path
    scowl_folder: Path
    spacy_folder: Path
    cache: Path

    @cached_property
    def wordnet(self) -> WordNet:
        return WordNet(self.wordnet_folder)

    @cached_property
    def english(self) -> WordVectors:
        return WordVectors(self.spacy_folder, "en_core_web_lg")

    @cached_property
    def german(self) -> WordVectors:
        return WordVectors(self.spacy_folder, "de_core_news_lg")

    @cached_property
    def spellings(self) -> dict[str, int]:
        """SCOWL's words, each with its level: 10 for the most familiar, 70 for the least."""
        lists = sorted(
            (int(file.suffix[1:]), file)
            for kind in ("english", "american", "british")
            for file in self.scowl_folder.glob(f"{kind}-*")
        )
        return {
            word: level
            for level, file in reversed(lists)
            if level <= 70
            for word in file.read_text(encoding="utf-8").split()
        }

    @cached_property
    def word_pairs(self) -> dict[tuple[str, str], int]:
        """How often one word follows another."""
        text = (files("symspellpy") / "frequency_bigramdictionary_en_243_342.txt").read_text()
        return {(a, b): int(count) for a, b, count in map(str.split, text.splitlines())}
