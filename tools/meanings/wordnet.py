"""Reads WordNet's database files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

_PARTS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_PART_BY_DIGIT = dict(zip("12345", "nvara", strict=True))


@dataclass(frozen=True)
class Synset:
    """One meaning, and the words that have it."""

    names: tuple[str, ...]
    definition: str
    examples: str
    links: tuple[tuple[str, str], ...]  # WordNet's symbol for the relation, and a synset's id.


def _lines(file: Path) -> Iterator[str]:
    return (line for line in file.read_text().splitlines() if not line.startswith(" "))


def _name(text: str) -> str:
    return re.sub(r"\(\w+\)$", "", text).replace("_", " ")


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = [fields[end + 1 + 4 * n : end + 4 + 4 * n] for n in range(int(fields[end]))]
    definition, _, examples = gloss.partition('"')
    return Synset(
        tuple(map(_name, fields[4:end:2])),
        definition.strip(" ;:"),
        examples,
        tuple((symbol, part.replace("s", "a") + offset) for symbol, offset, part in pointers),
    )


class WordNet:
    """A synset's id is the letter of its part of speech, and its offset."""

    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[str, list[str]] = defaultdict(list)  # In each part, commonest first.
        self.irregular: dict[str, str] = {}
        self.uses: dict[tuple[str, str], int] = {}  # Of a word in a sense, in WordNet's corpus.
        for name, part in _PARTS.items():
            for line in _lines(folder / f"data.{name}"):
                self.synsets[part + line[:8]] = _synset(line)
            for line in _lines(folder / f"index.{name}"):
                word, _, count, *rest = line.split()
                self.senses[_name(word)] += [part + offset for offset in rest[-int(count) :]]
            for line in _lines(folder / f"{name}.exc"):
                form, base, *_ = line.split()
                self.irregular.setdefault(form, base)
        self.senses = dict(self.senses)
        for line in _lines(folder / "cntlist.rev"):
            key, number, count = line.split()
            word, _, code = _name(key).partition("%")
            senses = [s for s in self.senses.get(word, ()) if s[0] == _PART_BY_DIGIT[code[0]]]
            if int(number) <= len(senses):
                self.uses[word, senses[int(number) - 1]] = int(count)

    def likely_senses(self, word: str) -> dict[str, float]:
        """Each sense with how soon it comes to mind, soonest first. A card suggests a noun."""
        senses = self.senses.get(word, [])
        weights = {}
        for sense in senses:
            place = [other for other in senses if other[0] == sense[0]].index(sense)
            weight = (1 + self.uses.get((word, sense), 0)) ** 0.3 / (1 + place) ** 0.5
            weight *= 1.5 if sense[0] == "n" else 1
            weight *= 1 if self.synsets[sense].names[0].lower() == word else 0.7
            weights[sense] = weight
        top = max(weights.values(), default=1)
        return {s: weights[s] / top for s in sorted(weights, key=lambda s: -weights[s])}
