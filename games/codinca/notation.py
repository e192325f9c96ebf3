"""Reads tiles and lines as people type them."""

import unicodedata

from games.codinca.altar import CELLS, LINES, Cell
from games.codinca.refusals import Reason
from games.refusal import Malformed

_LONGEST = 100  # Normalising can take quadratic time.


def fold(text: str) -> str:
    """Return only the letters and digits of a text, in upper case."""
    if len(text) > _LONGEST:
        return text
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text))).upper()


def parse_cell(text: str) -> Cell:
    """Read a cell such as "B2" or "2b", or refuse the text."""
    name = fold(text)
    for cell in (name, name[::-1]):
        if cell in CELLS:
            return cell
    raise Malformed(Reason.NO_SUCH_TILE, text=text)


def parse_line(text: str) -> str:
    """Read a row's number or a column's letter, or refuse the text."""
    if (line := fold(text)) not in LINES:
        raise Malformed(Reason.NO_SUCH_LINE, text=text)
    return line
