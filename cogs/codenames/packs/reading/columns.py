"""Finds the words in rows of cells, or each way in which they could be meant."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import zip_longest

from babel import Locale

from cogs.codenames.packs.reading.found import Dropped, LeftOut, Reading, Way
from cogs.codenames.packs.reading.rows import Row, Table, cleaned
from games.codenames.spelling import bare

MOST_COLUMNS = 10  # That are offered. Each takes up to two of a menu's 25 options.

# The title of a column of words, and titles that could be a word themselves.
_WORDS = frozenset(
    """word words wordlist term terms codename codenames codeword codewords keyword keywords
    wort worter wortliste begriff begriffe codewort palabra palabras mot mots parola parole
    palavra palavras slowo slowa woord woorden kelime kelimeler
    слово слова 単語 단어 词语""".split()  # noqa: SIM905
)
_MAYBE_WORDS = frozenset("name names card cards text title entry item noun karte karten".split())  # noqa: SIM905
_ABOUT_WORDS = frozenset(
    """id no nr number nummer index category kategorie type typ kind level difficulty stufe
    language sprache translation ubersetzung definition meaning bedeutung description
    beschreibung note notes comment tags topic thema theme pack set frequency count""".split()  # noqa: SIM905
)
_HEADER_WITHIN = 5  # Rows.


@cache
def _languages() -> frozenset[str]:
    codes = ("en", "de", "es", "fr")
    names = (str(name) for code in codes for name in Locale(code).languages.values())
    short = {code for code in map(str, Locale("en").languages) if len(code) == 2}
    return frozenset({bare(name) for name in names if len(name) > 4} | short)


def _filled(row: Iterable[str]) -> list[str]:
    return [cell for cell in row if cell]


def _is_number(cell: str) -> bool:
    return re.fullmatch(r"[-+#]?[\d.,%]*", cell) is not None


def _is_header(row: Row) -> bool:
    titles = [bare(cell) for cell in _filled(row)]
    known = [
        title in _MAYBE_WORDS | _ABOUT_WORDS or title in _languages() or not title
        for title in titles
    ]
    return any(title in _WORDS for title in titles) or (len(titles) > 1 and all(known))


def _reading(cells: Iterable[str], way: Way = Way.EVERYTHING, title: str = "") -> Reading:
    """A cell that ends in a colon is a heading, wherever it stands."""
    reading = Reading([], LeftOut(), way, title)
    for cell in _filled(cells):
        if cell.endswith((":", "：")):
            reading.left_out.add(Dropped.HEADING, [cell])
        else:
            reading.words.append(cell)
    if way in (Way.COLUMN_BELOW_TITLE, Way.BELOW_FIRST_ROW):
        reading.left_out.add(Dropped.HEADING, [title])
    return reading


def _all(rows: Iterable[Row]) -> Iterator[str]:
    return (cell for row in rows for cell in row)


def _columns(rows: Sequence[Row]) -> list[Row]:
    return [list(column) for column in zip_longest(*rows, fillvalue="") if any(column)]


def of_titled(columns: Sequence[Row]) -> list[Reading]:
    """Read columns whose first cells are their titles: the one of words, or else each."""
    texts = [column for column in columns if not all(map(_is_number, column[1:]))]
    named = (
        [column for column in columns if re.sub(r"\d+$", "", bare(column[0])) in _WORDS]
        or [column for column in texts if bare(column[0]) not in _ABOUT_WORDS]
        or texts
    )
    if len(named) == 1:
        reading = _reading(named[0][1:])
        reading.left_out.add(Dropped.HEADING, (column[0] for column in columns))
        others = (column[1:] for column in columns if column is not named[0])
        reading.left_out.add(Dropped.OTHER_COLUMN, _all(others))
        return [reading]
    each = [_reading(c[1:], Way.COLUMN_BELOW_TITLE, c[0]) for c in named[:MOST_COLUMNS]]
    titles = ", ".join(_filled(column[0] for column in named))
    return [*each, _reading(_all(column[1:] for column in named), Way.BELOW_FIRST_ROW, titles)]


def _of_untitled(rows: Sequence[Row]) -> list[Reading]:
    """Several columns may be a grid of words, or say different things about each."""
    columns = _columns(rows)
    numbers = [column for column in columns if all(map(_is_number, column[1:]))]
    if any(not _is_number(column[0]) for column in numbers if any(column[1:])):
        return of_titled(columns)
    if len(texts := [column for column in columns if column not in numbers]) == 1:
        return of_titled([["", *column] for column in columns])
    readings = [
        _reading(_all(rows)),
        _reading(_all(rows[1:]), Way.BELOW_FIRST_ROW, ", ".join(_filled(rows[0]))),
    ]
    for column in texts[:MOST_COLUMNS]:
        readings.append(_reading(column, Way.COLUMN, _filled(column)[0]))
        readings += [_reading(column[1:], Way.COLUMN_BELOW_TITLE, column[0])] if column[0] else []
    return readings


def _of_one_column(cells: Row) -> list[Reading]:
    first, *rest = cells
    readings = [_reading(cells)]
    if 2 * sum(cell.count(" ") > 2 for cell in cells) > len(cells):
        words = (cleaned(word) for cell in cells for word in cell.split())
        return [_reading(words, Way.SPLIT_AT_SPACES), _reading(cells, Way.WHOLE_LINES)]
    if titles := [n for n, cell in enumerate(cells[:3][:-1]) if bare(cell) in _WORDS]:
        return [_reading(cells[titles[0] + 1 :], Way.BELOW_FIRST_ROW, cells[titles[0]]), *readings]
    set_apart = len(rest) > 1 and all(map(str.isupper, rest)) and first.upper() != first
    if (
        rest
        and not first.endswith(":")
        and (
            set_apart
            or bare(first) in _MAYBE_WORDS
            or bare(first).endswith(("wordlist", "words", "wortliste"))
        )
    ):
        readings.insert(0, _reading(rest, Way.BELOW_FIRST_ROW, first))
    return readings


def readings(table: Table, left_out: LeftOut) -> list[Reading]:
    """Return the one way to read a table, or all between which its owner must choose."""
    rows = table.rows
    widths = [len(_filled(row)) for row in rows]
    if len(rows) == 1 and all(bare(cell) in _WORDS | _ABOUT_WORDS for cell in _filled(rows[0])):
        return of_titled(_columns(rows))
    for number, row in enumerate(rows[:_HEADER_WITHIN][: len(rows) - 1]):
        if _is_header(row) and (widths[number] > 1 or (not number and max(widths) == 1)):
            left_out.add(Dropped.HEADING, _all(rows[:number]))
            return of_titled(_columns(rows[number:]))
        if _is_header(row) and not number:
            left_out.add(Dropped.HEADING, row)
            return readings(Table(rows[1:], table.lines[1:], table.typed), left_out)
        if widths[number] > 1 and number > 1:
            break
    if not rows or max(widths) == 1:
        return _of_one_column(_filled(_all(rows))) if rows else []
    usual, count = Counter(widths).most_common(1)[0]
    if usual == 1 and table.typed and count > 3 * (len(rows) - count):
        lines = (cleaned(line.strip(" ,;\t")) for line in table.lines)
        return [_reading(lines, Way.WHOLE_LINES), _reading(_all(rows))]
    if usual > 1 and count > 1 and count > 0.6 * len(rows) and (usual == 2 or not table.typed):
        titled = widths[0] == 1
        left_out.add(Dropped.HEADING, rows[0] if titled else ())
        return _of_untitled(rows[titled:])
    return [_reading(_all(rows))]
