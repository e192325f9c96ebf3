"""The word lists in `lists/`."""

from pathlib import Path

_FOLDER = Path(__file__).parent / "lists"


def lines(name: str) -> list[str]:
    text = (_FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def words(name: str) -> list[str]:
    return [word for line in lines(name) for word in line.split()]


def meanings(name: str) -> dict[str, list[list[str]]]:
    """Reads lines such as `bat: cave night | baseball`."""
    entries = (line.split(": ") for line in lines(name))
    return {word: [sense.split() for sense in senses.split("|")] for word, senses in entries}
