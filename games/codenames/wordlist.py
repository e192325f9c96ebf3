"""Reads a list of words as people write them: one a line, in cells, numbered or with bullets."""

import re
from collections.abc import Iterator

from games.codenames.notation import fold, tidy

_SEPARATORS = ",;\t|，、；"
_CELL = re.compile(
    rf'"((?:[^"]|"")*)" *(?=[{_SEPARATORS}]|$)|([^{_SEPARATORS}\s][^{_SEPARATORS}]*)'
)
_BULLET = re.compile(r"^(?:(?:[-–—*•·‣▪◦●○]|\[[ xX]?\]|\(?\d+[.):](?!\d)|\d+ [-–](?= )) *)+")
_COUNTER = re.compile(rf"\s*\d+[\s{_SEPARATORS}]+(?=\S)")
_QUOTED = re.compile(r"[\"'“„‘‚«»](.+)[\"'”“’‘»«]")
_HEADINGS = {"word", "words", "term", "terms", "wort", "worter", "begriff", "begriffe"}


def _lines(text: str) -> list[str]:
    lines = [line for line in text.splitlines() if line.strip()]
    # Excel's note of its separator, and the fence of a list copied from a chat.
    lines = [line for line in lines if not re.fullmatch(r"sep=.|```\w*", line)]
    # A bare number is only a counter if the lines count up; "7 dwarfs" keeps its own.
    counted = [re.match(r"\s*(\d{1,6})\b", line) for line in lines[-3:]]
    numbers = [int(found[1]) for found in counted if found]
    if len(numbers) > 1 and numbers == list(range(numbers[0], numbers[0] + len(counted))):
        return [line[found.end() :] if (found := _COUNTER.match(line)) else line for line in lines]
    return lines


def cells(text: str) -> Iterator[str]:
    """Every cell that is not empty, without its quotes, number or bullet."""
    for line in _lines(text):
        for found in _CELL.finditer(line):
            cell = _BULLET.sub("", tidy(found[2] or found[1].replace('""', '"')))
            cell = cell.strip("*` ")
            if cell.count('"') == 1:  # Half of a cell with a line break in it.
                cell = cell.strip('"')
            if quoted := _QUOTED.fullmatch(cell):
                cell = quoted[1].strip()
            if cell:
                yield cell


def is_heading(cell: str, position: int) -> bool:
    return cell.startswith("#") or cell.endswith(":") or (position < 2 and fold(cell) in _HEADINGS)
