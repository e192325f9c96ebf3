"""Finds the known words in a text, however it is inflected, joined or spelt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase

from games.codenames.computer.inflections import bases
from games.codenames.spelling import fold, tidy

FILLERS = {
    "en": frozenset(
        """a about after all also an and any are as at be been being but by can could do does
        especially etc for from had has have having he her his how i if in into is it its me
        more most my no not of often on or other our out over she so some somebody someone
        something such than that the their them then there these they this those to typically
        used usually very was we were what when where which who whose with without would you
        your""".split()  # noqa: SIM905
    ),
    "de": frozenset(
        """als am an auf aus bei beim das dem den der des die durch ein eine einem einen einer
        eines für hat im in ins ist mit nach oder ohne sein seine seinem sich statt über um und
        unter voll voller vom von vor wie zu zum zur""".split()  # noqa: SIM905
    ),
}
_JOINTS = {"en": ("",), "de": ("", "s", "n", "en", "es", "er", "e")}

# A guess at a compound or a typing error counts only if it leads to words this common.
_COMMON, _COMMON_SHORT = 25_000, 5_000
_SHORTEST_MISTYPED = 7  # A shorter word is one slip away from too many others.
_LONGEST_WORD = 40


def _slips(word: str) -> Iterator[str]:
    for cut in range(1, len(word)):
        start, end = word[:cut], word[cut:]
        yield start + end[1:]
        yield start + end[1:2] + end[0] + end[2:]
        for letter in ascii_lowercase:
            yield start + letter + end
            yield start + letter + end[1:]


class Lexicon:
    """The known words of a language, commonest first. A word's row is its place in that list."""

    def __init__(self, words: Sequence[str], irregular: Mapping[str, str], language: str) -> None:
        self.words = words
        self._irregular = irregular
        self._language = language
        self._rows = {word: row for row, word in enumerate(words)}
        for row, word in enumerate(words):
            if not word.isascii():
                spelt_out = word.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
                self._rows.setdefault(fold(spelt_out), row)
                self._rows.setdefault(fold(word), row)

    def row(self, word: str) -> int | None:
        """Return the row of a word in lower case, or else of its base form, if either is known."""
        for spelling in (word, fold(word), self._irregular.get(word)):
            if spelling in self._rows:
                return self._rows[spelling]
        return next((self._rows[b] for b in bases(word, self._language) if b in self._rows), None)

    def _common(self, word: str) -> int | None:
        row = self.row(word)
        limit = _COMMON if len(word) > 3 else _COMMON_SHORT
        return row if row is not None and row < limit and len(word) > 2 else None

    def _halves(self, word: str) -> list[int]:
        """Read a word as two joined ones, as in "outerspace": one-word clues tempt people to it."""
        splits = []
        for cut in range(3, len(word) - 2):
            if (phrase := self._rows.get(f"{word[:cut]} {word[cut:]}")) is not None:
                return [phrase]
            if (second := self._common(word[cut:])) is not None:
                starts = (word[:cut].removesuffix(joint) for joint in _JOINTS[self._language])
                firsts = (self._common(start) for start in starts if start in self._rows)
                splits += [[first, second] for first in firsts if first is not None]
        return min(splits, key=max, default=[])

    def _corrected(self, word: str) -> list[int]:
        if len(word) < _SHORTEST_MISTYPED:
            return []
        row = min(self._rows.get(slip, _COMMON) for slip in _slips(word))
        return [row] if row < _COMMON else []

    def _word(self, word: str, *, typed: bool) -> list[int]:
        if (row := self.row(word)) is not None:
            return [row]
        if len(word) > _LONGEST_WORD:
            return []
        return self._halves(word) or (self._corrected(word) if typed else [])

    def find(self, text: str, *, typed: bool = False) -> list[int]:
        """Return the rows of the known words in a text. A `typed` word may hold one typo."""
        words = re.findall(r"[^\W\d_]+", re.sub(r"['’]s\b", "", tidy(text).lower()))
        if len(words) > 1:
            for whole in (" ".join(words), "".join(words)):
                if (row := self.row(whole)) is not None:
                    return [row]
            words = [word for word in words if word not in FILLERS[self._language]]
        return [row for word in words for row in self._word(word, typed=typed)]
