"""Splits a text into rows of cells, without its comments, bullets and numbering."""

import csv
import re
from itertools import pairwise
from typing import NamedTuple

from cogs.codenames.packs.reading.found import Dropped, LeftOut

Row = list[str]

csv.field_size_limit(1 << 22)  # A whole file may be one line, with spaces between its words.

_DELIMITERS = "\t;|,"  # A comma comes last, because it also stands inside the others' cells.
_WIDE_DELIMITERS = str.maketrans("，、；،؛", ",,;,;")
_IN_QUOTES = re.compile(r'"[^"]*"')
_COMMENT = re.compile(rf"(?:^\s*|\s)(?:#(?![{_DELIMITERS}]|\S*\d)|//|/\*|<!--).*")
_BULLET = re.compile(r"\s*(?:[-–—*+>](?=\s)|[•·‣▪◦●○➢➤→✓✔☐☑\uf0b7]|\[[ xX]?\]|o\t|[a-z]\) )\s*")
_NUMBER = re.compile(r"\s*(\(?(\d{1,6})([.):](?!\d)| [-–](?= )|(?= )))\s*")
_NEXT_NUMBER = re.compile(rf"[\s{_DELIMITERS}](?=\d{{1,6}}[.)] )")
_LABEL = re.compile(r"\s*([^,;\t\":]{1,40}:)\s")
_QUOTED = re.compile(r"[\"'“„‘‚«»](.+)[\"'”“’‘»«]")
_UNDERLINE = re.compile(r"\s*[-=]{3,}\s*")
# Excel's note of its separator, the fence of a list copied from a chat, and a table's rule.
_NO_LINE = re.compile(r"sep=.|```\w*|[-=+|: ]*|[\[\]{}();,]*")


class Table(NamedTuple):
    """The rows of a text, each with the line that it was read from."""

    rows: list[Row]
    lines: list[str]
    typed: bool = False  # A space follows its commas, so no spreadsheet has saved it.


def _content(text: str, left_out: LeftOut) -> list[str]:
    """Return the lines that are neither comments nor titles, without bullets."""
    lines = text.replace("\0", "").translate(_WIDE_DELIMITERS).strip("\ufeff\r\n").splitlines()
    blank = [not line.strip(_DELIMITERS + " ") for line in lines]
    # A first line that alone is set apart by an empty one.
    titled = len(lines) > 3 and blank[1] and not all(blank[2:]) and not any(blank[3:-1])
    content: list[str] = []
    for number, (line, following) in enumerate(pairwise([*lines, ""])):
        comment = _COMMENT.search(_IN_QUOTES.sub(lambda quoted: "x" * len(quoted[0]), line))
        if comment:
            left_out.add(Dropped.COMMENT, [line[comment.start() :].strip()])
            line = line[: comment.start()]
        alone = not any(mark in line.strip(_DELIMITERS + " ") for mark in _DELIMITERS)
        if (titled and not number and alone) or _UNDERLINE.fullmatch(following):
            left_out.add(Dropped.HEADING, [line.strip(_DELIMITERS + " ")])
        elif not _NO_LINE.fullmatch(line.strip()):
            content += _NEXT_NUMBER.split(line) if re.match(r"\s*1[.)] ", line) else [line]
    return [line[found.end() :] if (found := _BULLET.match(line)) else line for line in content]


def _unnumbered(lines: list[str], left_out: LeftOut) -> list[str]:
    """Take numbers off that count the lines; "12 Monkeys" and "1. FC Köln" are words."""
    found = [_NUMBER.match(line) for line in lines]
    numbers = [int(each[2]) for each in found if each]
    counting = sum(after == before + 1 for before, after in pairwise(numbers))
    marked = sum(bool(each and each[3]) for each in found)
    if len(set(numbers)) < 2 or 2 * max(counting + 1, marked) <= len(lines):
        return lines
    if not counting and marked < len(numbers):
        return lines
    left_out.add(Dropped.NUMBERING, (each[1] for each in found if each))
    return [line[each.end() :] if each else line for line, each in zip(lines, found, strict=True)]


def _unlabelled(line: str, left_out: LeftOut) -> str:
    """Take a label off a list, as in "Animals: dog, cat"."""
    label = _LABEL.match(line)
    if not (label and "," in line[label.end() :].rstrip(" ,")):
        return line
    left_out.add(Dropped.HEADING, [label[1]])
    return line[label.end() :]


def cleaned(cell: str) -> str:
    """Take quotes and Markdown's emphasis off a cell."""
    cell = " ".join(cell.split())
    cell = re.sub(r"^(\*{1,3}|__|`)(.+)\1$", r"\2", cell) if len(cell) < 100 else cell
    return quoted[1].strip() if (quoted := _QUOTED.fullmatch(cell)) else cell


def _cells(line: str, delimiter: str) -> Row:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [cleaned(cell) for cell in cells]


def _whole_records(lines: list[str]) -> list[str]:
    """Join the two halves of a quoted cell with a line break in it."""
    records: list[str] = []
    for line in lines:
        opened = records and re.search(rf'(?:^|[{_DELIMITERS}])"[^"]*$', records[-1])
        if opened and records[-1].count('"') % 2 and line.count('"') % 2:
            records[-1] += f" {line}"
        else:
            records.append(line)
    return records


def read(text: str, left_out: LeftOut) -> Table:
    """Split a text at the delimiter that its lines share, or else each line at its own."""
    text = text.strip()[1:-1] if re.fullmatch(r"\s*\[[^\[\]]*\]\s*", text) else text
    lines = _unnumbered(_whole_records(_content(text, left_out)), left_out)
    lines = [_unlabelled(line, left_out) for line in lines]
    outside = [_IN_QUOTES.sub("", line) for line in lines]
    used = [[mark for mark in _DELIMITERS if mark in line] for line in outside]
    shared = [mark for mark in _DELIMITERS if all(mark in marks for marks in used if marks)]
    rows = [
        _cells(line, (shared or marks or ",")[0]) for line, marks in zip(lines, used, strict=True)
    ]
    kept = [number for number, row in enumerate(rows) if any(row)]
    typed = any(re.search("[,;] ", line) for line in outside)
    return Table([rows[n] for n in kept], [lines[n] for n in kept], typed)
