"""The spymaster's clues, in the order of their familiarity."""

from pathlib import Path

from games.codenames.computer.dictionary import dictionary

from . import lists


def build(language: str, file: Path) -> None:
    """Needs the data of that language."""
    row = dictionary(language).lexicon.row
    rows = {word: row(word.lower()) for word in lists.words(f"clues-{language}")}
    if unknown := [word for word, found in rows.items() if found is None]:
        raise SystemExit(f"These clues are not in the vocabulary: {', '.join(unknown)}")
    ordered = sorted(rows, key=lambda word: rows[word] or 0)
    file.write_text("".join(f"{word}\n" for word in ordered), encoding="utf-8")
