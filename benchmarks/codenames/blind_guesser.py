"""Clues for several pictures as images, for a guesser who sees nothing else, and their score.

The answers are lines such as `17 3 12`: the number of an image, then the cards that were picked.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

from benchmarks.codenames.table import clues_given
from games.codenames.board import Board
from games.codenames.moves import GiveClue
from games.rules import Choices, Level
from render.codenames.board import board_image
from render.codenames.header import Heading


def questions(options: Choices, first_seed: int) -> Iterator[tuple[Board, GiveClue]]:
    """Take one clue from each game, since two boards of one game would give cards away."""
    for seed in count(first_seed):
        given = clues_given(options, Level.NORMAL, seed)
        if several := [(game.board, clue) for game, clue in given if len(clue.meant) > 1]:
            yield Random(seed).choice(several)


def ask(folder: Path, key: Path, options: Choices, seed: int, images: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    meant = {}
    for number, (board, clue) in enumerate(islice(questions(options, seed), images), 1):
        heading = Heading(f"{clue.word.upper()} {clue.number}", team=board.turn.team)
        (folder / f"{number}.png").write_bytes(board_image(board, heading))
        meant[number] = clue.meant
    key.write_text(json.dumps(meant))


def score(answers: Path, key: Path) -> None:
    meant = json.loads(key.read_text())
    lines = map(str.split, answers.read_text().splitlines())
    picked = {number: sorted(map(int, cards)) for number, *cards in lines}
    whole = sum(picked.get(number) == cards for number, cards in meant.items())
    print(f"{whole} of {len(meant)} clues were found whole")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("ask", "score"))
    parser.add_argument("path", type=Path, help="the folder for the images, or the answers")
    parser.add_argument("key", type=Path, help="the cards that are meant; keep it from the guesser")
    parser.add_argument("--seed", type=int, default=900_000)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--cards", default="pictures", choices=("pictures", "mixed"))
    parser.add_argument("--language", default="en")
    arguments = parser.parse_args()
    if arguments.action == "ask":
        options = {"cards": arguments.cards, "language": arguments.language}
        ask(arguments.path, arguments.key, options, arguments.seed, arguments.count)
    else:
        score(arguments.path, arguments.key)


if __name__ == "__main__":
    main()
