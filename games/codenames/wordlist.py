"""Reads a list of words as people write them: one a line, in cells, numbered or with bullets."""

import re
from typing import NamedTuple

from games.codenames.notation import fold, tidy

_SEPARATORS = ",;\t|，、；"
_CELL = re.compile(
    rf'[{_SEPARATORS}](?: *"((?:[^"]|"")*)" *(?![^{_SEPARATORS}])|([^{_SEPARATORS}]*))'
)
_BULLET = re.compile(r"\s*(?:[-–—*•·‣▪◦●○]|\[[ xX]?\]|[^\w\s#\"'“„,;|] |o\t|[a-z]\) )\s*")
_NUMBER = re.compile(rf"\s*\(?(\d{{1,6}})(?:[.):](?!\d)| [-–] |[\s{_SEPARATORS}])\s*")
_NEXT_NUMBER = re.compile(rf"[\s{_SEPARATORS}](?=\d{{1,6}}[.)] )")
_QUOTED = re.compile(r"[\"'“„‘‚«»](.+)[\"'”“’‘»«]")
# Excel's note of its separator, and the fence of a list copied from a chat.
_NO_LINE = re.compile(r"\s*|sep=.|```\w*")
_HEADINGS = {"word", "words", "term", "terms", "wort", "worter", "begriff", "begriffe"}


class Listing(NamedTuple):
    """The words of a list, and the headings and other columns that were left out."""

    words: list[str]
    headings: list[str]
    other_columns: list[str]


def _lines(text: str) -> list[str]:
    if text.strip().startswith("[") and text.strip().endswith("]"):
        text = text.strip()[1:-1]
    lines: list[str] = []
    for line in text.splitlines():
        if not _NO_LINE.fullmatch(line):
            lines += _NEXT_NUMBER.split(line) if re.match(r"\s*1[.)] ", line) else [line]
    return [line[found.end() :] if (found := _BULLET.match(line)) else line for line in lines]


def _unnumbered(lines: list[str]) -> list[str]:
    """Strip the numbers if most lines have one; "7 dwarfs" and "1. FC Köln" are words."""
    found = [_NUMBER.match(line) for line in lines]
    if len({number[1] for number in found if number}) <= max(1, len(lines) / 2):
        return lines
    return [line[n.end() :] if n else line for line, n in zip(lines, found, strict=True)]


def _unquoted(cell: str) -> str:
    cell = tidy(cell).strip("*` ")
    if cell.count('"') == 1:  # Half of a cell with a line break in it.
        return cell.strip('"')
    return quoted[1].strip() if (quoted := _QUOTED.fullmatch(cell)) else cell


def _cells(line: str) -> list[str]:
    # With a separator in front, an empty first cell is found like any other.
    found = _CELL.finditer(f",{line}")
    return [_unquoted(cell[2] or (cell[1] or "").replace('""', '"')) for cell in found]


def _column_of_words(header: list[str]) -> int | None:
    titles = [fold(title) for title in header]
    numbered = titles[0].rstrip(".") in ("id", "nr", "no", "#")
    named = [i for i, title in enumerate(titles) if title in _HEADINGS or (numbered and i == 1)]
    return named[0] if len(named) == 1 else None


def read(text: str) -> Listing:
    """Split a pasted or uploaded list into its words and what is to be left out."""
    lines = _lines(text)
    header = _cells(lines[0]) if len(lines) > 1 else [""]
    if len(list(filter(None, header))) > 1 and (column := _column_of_words(header)) is not None:
        rows = [_cells(line) for line in lines[1:]]
        words = [cell for row in rows for index, cell in enumerate(row) if cell and index == column]
        rest = [cell for row in rows for index, cell in enumerate(row) if cell and index != column]
        return Listing(words, list(filter(None, header)), rest)
    listing = Listing([], [], [])
    for cell in (cell for line in _unnumbered(lines) for cell in _cells(line) if cell):
        opens_the_list = not listing.words and fold(cell) in _HEADINGS
        heading = opens_the_list or cell.startswith("#") or cell.endswith(":")
        (listing.headings if heading else listing.words).append(cell)
    return listing
