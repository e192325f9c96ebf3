"""The words in a text, a JSON file or a spreadsheet."""

import json
import re
from collections.abc import Iterator, Sequence
from io import BytesIO

import chardet
import numpy as np
from python_calamine import CalamineWorkbook

from cogs.codenames.packs.reading import columns, rows
from cogs.codenames.packs.reading.found import Dropped, LeftOut, Reading, Way
from games.codenames.spelling import Words, tidy
from matches.codenames.packs import MOST_WORDS, check_size
from render import fonts

LONGEST_WORD = 40

# Outside of strings, what typed or copied JSON has too much: comments, fences, last commas.
_NOT_JSON = re.compile(r'("(?:\\.|[^"\\\n])*+")|//.*|```.*|\ufeff|,(?=\s*+[\]}])')


def decoded(data: bytes) -> str:
    """Turn bytes into text, or raise a `ValueError`."""
    return data.decode(chardet.detect(data, max_bytes=len(data) + 1)["encoding"] or "utf-8")


def fault(word: str) -> Dropped | None:
    """Say why a tidy word cannot be a card, if it cannot."""
    if len(word) > LONGEST_WORD:
        return Dropped.TOO_LONG
    parts = fonts.runs(word)
    if not (any(map(str.isalpha, word)) or any(run.font is fonts.EMOJI for run in parts)):
        return Dropped.NO_LETTER
    return None if fonts.can_write(word) and "\ufffd" not in word else Dropped.UNDRAWABLE


def _checked(reading: Reading, left_out: LeftOut) -> Reading:
    """Keep the words that can be cards. It stops as soon as they are too many."""
    words, seen, left_out = list[str](), Words(), left_out + reading.left_out
    for word in filter(None, map(tidy, reading.words)):
        if reason := fault(word) or (None if seen.add(word) else Dropped.TWICE):
            left_out.add(reason, [word])
        elif len(words) <= MOST_WORDS:
            words.append(word)
        else:
            break
    return reading._replace(
        words=words, left_out=left_out, title=tidy(reading.title[:LONGEST_WORD])
    )


def _usable(readings: Sequence[Reading], left_out: LeftOut) -> list[Reading]:
    """Drop the readings that give nothing, too much, or the same as another."""
    checked = [_checked(reading, left_out) for reading in readings]
    distinct = {
        tuple(each.words): each for each in reversed(checked) if 0 < len(each.words) <= MOST_WORDS
    }
    if not distinct:
        check_size(words=max((len(each.words) for each in checked), default=0), pictures=0)
    return list(reversed(distinct.values())) or checked[:1] or [Reading([], left_out)]


def _text(value: object) -> str:
    """A spreadsheet holds each number as a fraction. In 1e+06, the e would pass for a letter."""
    if isinstance(value, float):
        return np.format_float_positional(value, trim="-")
    return "" if value is None else str(value)


def _json_columns(value: object, title: str, left_out: LeftOut) -> Iterator[rows.Row]:
    """Yield each list of texts in it, behind the name that it has."""
    if isinstance(value, dict):
        plain = {key: each for key, each in value.items() if not isinstance(each, list | dict)}
        if len(plain) == len(value):
            yield from (["", *map(_text, side)] for side in (plain, plain.values()))
            return
        left_out.add(Dropped.HEADING, map(_text, plain.values()))
        for key, each in value.items():
            yield from _json_columns(each, key, left_out)
    elif isinstance(value, list):
        records = [each for each in value if isinstance(each, dict)]
        for key in dict.fromkeys(key for record in records for key in record):
            yield from _json_columns([record.get(key) for record in records], key, left_out)
        if inner := [cell for each in value if isinstance(each, list) for cell in each]:
            yield from _json_columns(inner, title, left_out)
        if texts := [_text(each) for each in value if not isinstance(each, list | dict)]:
            yield [title, *texts]


def of_text(text: str) -> list[Reading]:
    """Return the one reading of a text, or several to choose from. JSON's words stay as is."""
    left_out = LeftOut()
    try:
        parsed = json.loads(_NOT_JSON.sub(r"\1", text))
    except (ValueError, RecursionError):
        parsed = None
        if re.match(r'\s*\[?\s*\{\s*"', text):  # Read as a list, its names would become cards.
            left_out.add(Dropped.BAD_JSON, [" ".join(text[:200].split())])
            return _usable([], left_out)
    if isinstance(parsed, list) and all(isinstance(each, str) for each in parsed):
        return _usable([Reading(parsed, LeftOut())], left_out)
    if isinstance(parsed, list | dict):
        return _usable(columns.of_titled(list(_json_columns(parsed, "", left_out))), left_out)
    return _usable(columns.readings(rows.read(text, left_out), left_out), left_out)


def of_spreadsheet(data: bytes) -> list[Reading]:
    """Return the readings of all sheets of a workbook."""
    book, left_out, readings = CalamineWorkbook.from_filelike(BytesIO(data)), LeftOut(), []
    for name in book.sheet_names[: columns.MOST_COLUMNS]:
        cells = (
            [_text(cell).strip() for cell in row]
            for row in book.get_sheet_by_name(name).iter_rows()
        )
        filled = [row for row in cells if any(row)]
        comments = [row for row in filled if next(filter(None, row)).startswith(("# ", "//"))]
        left_out.add(Dropped.COMMENT, map(" ".join, comments))
        table = rows.Table([row for row in filled if row not in comments], [])
        readings += [
            each if each.title else each._replace(way=Way.SHEET, title=name)
            for each in columns.readings(table, left_out)
        ]
    return _usable(readings[:25], left_out)
