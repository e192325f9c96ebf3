"""How often the operative's top pick is a card that a person meant."""

import argparse
import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from games.codenames import rank
from games.codenames.computer import clue_fit


class HumanTurn(NamedTuple):
    clue: str
    board: list[str]
    targets: list[str]


def _translated(turn: HumanTurn, glossary: Mapping[str, str]) -> HumanTurn:
    board, targets = ([glossary[word] for word in words] for words in (turn.board, turn.targets))
    return HumanTurn(glossary[turn.clue], board, targets)


def read(file: Path, glossary: Path | None = None) -> list[HumanTurn]:
    """With a glossary, only the turns that it can translate in full."""
    records = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    turns = [HumanTurn(r["clue"], r["board"], r["targets"]) for r in records]
    if glossary is None:
        return turns
    german = dict(line.split("\t") for line in glossary.read_text(encoding="utf-8").splitlines())
    return [_translated(t, german) for t in turns if german.keys() >= {t.clue, *t.board}]


def from_command_line(description: str | None) -> tuple[list[HumanTurn], str]:
    """The turns, and their language."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("turns", type=Path, help="JSON lines with board, clue and targets")
    parser.add_argument("--german", type=Path, help="a glossary: English, a tab, German")
    arguments = parser.parse_args()
    return read(arguments.turns, arguments.german), "de" if arguments.german else "en"


def main() -> None:
    turns, language = from_command_line(__doc__)
    known = [turn for turn in turns if clue_fit.knows(turn.clue, language)]
    right = sum(rank(turn.clue, turn.board, language)[0] in turn.targets for turn in known)
    print(f"{len(turns)} turns, clue known in {len(known) / len(turns):.1%}")
    print(f"Top pick is a target in {right / len(turns):.1%}, unknown clues counting as misses")


if __name__ == "__main__":
    main()
