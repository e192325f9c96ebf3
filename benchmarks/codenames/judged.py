"""One-team games of the spymaster with the judge, who guesses as many cards as the clue says."""

import argparse
from pathlib import Path
from random import Random
from statistics import mean, stdev

from benchmarks.codenames.judge import Judge
from benchmarks.codenames.table import after, deal
from games.codenames import play
from games.codenames.board import Ending
from games.codenames.computer.spymaster import give_clue
from games.codenames.game import Game, key_card
from games.codenames.moves import Guess, Pass
from games.rules import Level

LOSS = 25  # Turns.


def played(cards: str, level: Level, judge: Judge, seed: int) -> Game:
    rng = Random(seed)
    game = deal({"cards": cards}, rng)
    team, meant = game.board.turn.team, 0
    while not (board := game.board).outcome:
        if board.turn.team is not team:
            game = play.end_turn(game, Ending.TIME_OUT)
        elif board.turn.clue is None:
            clue = give_clue(key_card(game, team), level, rng)
            game, meant = after(game, clue), len(clue.meant)
        elif len(board.turn.contacts) == meant:
            game = after(game, Pass())
        else:
            pick = judge.pick(board.turn.clue.word, [board.cards[c - 1] for c in board.uncovered])
            game = after(game, Guess(board.cards.index(pick) + 1))
    return game


def _found_whole(game: Game) -> list[bool]:
    """Say of each clue for several cards whether the judge picked just those."""
    turns = [turn for turn in game.board.turns if turn.clue]
    return [
        {contact.card for contact in turn.contacts} == set(meant)
        for turn, meant in zip(turns, game.meant, strict=True)
        if len(meant) > 1
    ]


def summary(games: list[Game]) -> str:
    boards = [game.board for game in games]
    clues = [[turn.clue for turn in board.turns if turn.clue] for board in boards]
    lost = [board.winner is not board.turns[0].team for board in boards]
    turns = [LOSS if loss else len(given) for given, loss in zip(clues, lost, strict=True)]
    return (
        f"{len(boards)} games: {mean(turns):.2f} ± {stdev(turns) / len(turns) ** 0.5:.2f} turns,"
        f" {mean(lost):.1%} lost,"
        f" mean clue number {mean(int(clue.number) for given in clues for clue in given):.2f},"
        f" {mean(w for game in games for w in _found_whole(game)):.1%} of several found whole"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "table", type=Path, help="from tools.meanings.judge_table or image_judge_table"
    )
    parser.add_argument("--cards", default="words", choices=("words", "pictures", "mixed"))
    parser.add_argument("--level", type=Level, default=Level.NORMAL, choices=Level)
    parser.add_argument("--games", type=int, default=1000)
    arguments = parser.parse_args()
    judge, seeds = Judge.read(arguments.table), range(arguments.games)
    print(summary([played(arguments.cards, arguments.level, judge, seed) for seed in seeds]))


if __name__ == "__main__":
    main()
