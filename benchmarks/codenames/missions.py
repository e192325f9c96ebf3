"""How often two computers win each mission. The guessers are easy ones, which misjudge at times."""

import argparse
from random import Random

from benchmarks.codenames.table import after, computer_move, deal
from games.codenames.board import Team
from games.codenames.missions import MISSIONS
from games.codenames.scores import duet_score
from games.rules import Level


def is_won(mission: str, seed: int) -> bool:
    rng = Random(seed)
    game = deal({"mode": "missions", "mission": mission}, rng)
    while not (board := game.board).outcome:
        level = Level.EASY if board.turn.clue or board.sudden_death else Level.NORMAL
        game = after(game, computer_move(game, dict.fromkeys(Team, level), rng))
    return duet_score(board) is not None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each mission")
    games = parser.parse_args().games
    for number, (name, mission) in enumerate(MISSIONS.items(), 1):
        won = sum(is_won(name, seed) for seed in range(games)) / games
        limits = f"{mission.turns} turns, {mission.mistakes} mistakes"
        print(f"{number}. {name}: {limits}, {mission.cards} ({mission.pack}): {won:.0%}")


if __name__ == "__main__":
    main()
