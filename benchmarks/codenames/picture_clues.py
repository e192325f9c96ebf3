"""How well the operative reads fair clues for pictures.

`fair_clues/boards.txt` has a board on each line. A language's file has lines such as
`7 breakfast 3 12`: a board, a clue and its cards, by a model that saw only the board's image.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

from games.codenames import rank_pictures
from games.codenames.computer import clue_fit

FOLDER = Path(__file__).with_name("fair_clues")


def _lines(name: str) -> list[list[str]]:
    return [line.split() for line in (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()]


class Shares(NamedTuple):
    """Of all clues. An unknown one counts as a miss."""

    known: float
    top_pick: float
    whole: float


def measured(language: str) -> Shares:
    boards, clues = _lines("boards"), _lines(language)
    known = top = whole = 0
    for number, clue, *cards in clues:
        if clue_fit.knows(clue, language):
            board = boards[int(number) - 1]
            meant = {board[int(card) - 1] for card in cards}
            ranked = rank_pictures(clue, board, language)
            known += 1
            top += ranked[0] in meant
            whole += set(ranked[: len(meant)]) == meant
    return Shares(known / len(clues), top / len(clues), whole / len(clues))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=["en"])
    for language in parser.parse_args().languages:
        known, top_pick, whole = measured(language)
        print(f"{language}: {known:.1%} known, top pick {top_pick:.1%}, every card {whole:.1%}")


if __name__ == "__main__":
    main()
