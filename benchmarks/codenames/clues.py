"""Prints the spymaster's clues with the cards that they are for, to be read."""

import argparse
from random import Random

from benchmarks.codenames.table import after, computer_move, deal
from games.codenames.board import Team
from games.codenames.cards import describe
from games.codenames.moves import GiveClue
from games.rules import Level


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", default="pictures", choices=("pictures", "words", "mixed"))
    parser.add_argument("--language", default="en", choices=("en", "de"))
    parser.add_argument("--level", type=Level, default=Level.NORMAL, choices=Level)
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rng, levels = Random(arguments.seed), dict.fromkeys(Team, arguments.level)
    lines: list[str] = []
    while len(lines) < arguments.count:
        game = deal({"cards": arguments.cards, "language": arguments.language}, rng)
        while not game.board.outcome:
            move = computer_move(game, levels, rng)
            if isinstance(move, GiveClue):
                meant = (describe(game.board.cards[c - 1], arguments.language) for c in move.meant)
                lines.append(f"{move.word.upper()} {move.number}: {'; '.join(meant)}")
            game = after(game, move)
    print("\n".join(lines[: arguments.count]))


if __name__ == "__main__":
    main()
