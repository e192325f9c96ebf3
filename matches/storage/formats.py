"""The JSON in which a game's tables, states, log entries and puzzles are stored."""

from functools import cache
from typing import Any, Generic, NamedTuple, get_args

from pydantic import ConfigDict, TypeAdapter

from games.puzzle import PuzzleRules, Z
from games.rules import M, P, Rules, S, V, X
from matches.model.requests import Entry
from matches.model.table import Table


class Formats(NamedTuple, Generic[P, S, M]):
    """Reads and writes the JSON of one game."""

    table: TypeAdapter[Table[P]]
    state: TypeAdapter[S | None]
    entry: TypeAdapter[Entry[P, M]]


def formats_of(rules: Rules[P, S, M, V, X]) -> Formats[P, S, M]:
    """Return the formats for the types that the game's class gave to `Rules`."""
    place, state, move, *_ = get_args(rules.__orig_bases__[0])  # type: ignore[attr-defined]
    return _formats(place, state, move)


@cache
def _formats(place: Any, state: Any, move: Any) -> Formats[Any, Any, Any]:
    return Formats(
        TypeAdapter(Table[place]),
        _secret(state),
        TypeAdapter(Entry[place, move]),
    )


def puzzle_formats_of(
    rules: PuzzleRules[Z, S, M, V],
) -> tuple[TypeAdapter[Z | None], TypeAdapter[S | None]]:
    """Return the formats of a day's puzzle and of an attempt's state."""
    puzzle, state, *_ = get_args(rules.__orig_bases__[0])  # type: ignore[attr-defined]
    return _secret(puzzle), _secret(state)


@cache
def _secret(kind: Any) -> TypeAdapter[Any]:
    """An error must not quote its input in the log. Pydantic takes that only for a union."""
    return TypeAdapter(kind | None, config=ConfigDict(hide_input_in_errors=True))
