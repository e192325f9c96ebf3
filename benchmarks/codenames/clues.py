"""Prints the clues of games between computers, to be read, and how many cards they are for."""

import argparse
from statistics import mean

from benchmarks.codenames.table import clues_given
from games.codenames.cards import describe
from games.rules import Level


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", default="pictures", choices=("pictures", "words", "mixed"))
    parser.add_argument("--language", default="en")
    parser.add_argument("--level", type=Level, default=Level.NORMAL, choices=Level)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    options = {"cards": arguments.cards, "language": arguments.language}
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    given = [each for seed in seeds for each in clues_given(options, arguments.level, seed)]
    for game, clue in given[:50]:
        meant = (describe(game.board.cards[card - 1], arguments.language) for card in clue.meant)
        print(f"{clue.word.upper()} {clue.number}: {'; '.join(meant)}")
    early = [clue for game, clue in given if len(game.targets(game.board.turn.team)) >= 3]
    print(
        f"{len(given)} clues, mean number {mean(len(clue.meant) for _, clue in given):.2f};"
        f" for one card while three or more are left: {mean(c.number == 1 for c in early):.1%}"
    )


if __name__ == "__main__":
    main()
