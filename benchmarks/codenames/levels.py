"""Computers with one another. This shows how the levels differ, not how they play with people."""

import argparse
from collections.abc import Mapping
from itertools import combinations
from random import Random

from benchmarks.codenames.table import after, computer_move, deal
from games.codenames.board import Board, Cause, Outcome, Team
from games.rules import Choices, Level


def played(options: Choices, levels: Mapping[Team, Level], seed: int) -> Board:
    rng = Random(seed)
    game = deal(options, rng)
    while not game.board.outcome:
        game = after(game, computer_move(game, levels, rng))
    return game.board


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", default="pictures", choices=("pictures", "words", "mixed"))
    parser.add_argument("--games", type=int, default=200, help="for each line, an even number")
    arguments = parser.parse_args()
    options, games = {"cards": arguments.cards}, arguments.games
    for weaker, stronger in combinations(Level, 2):
        wins = sum(
            played(options, {team: stronger, team.other: weaker}, seed).winner is team
            for seed in range(games // 2)
            for team in Team
        )
        print(f"{stronger} beats {weaker} in {wins / games:.0%}")
    for level in Level:
        duet, levels = {**options, "mode": "duet"}, dict.fromkeys(Team, level)
        outcomes = [played(duet, levels, seed).outcome for seed in range(games)]
        print(f"{level} wins Duet in {outcomes.count(Outcome(Cause.ALL_FOUND)) / games:.0%}")


if __name__ == "__main__":
    main()
