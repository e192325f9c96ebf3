"""Tournaments among Codinca's computer players, through the real rules.

Times are CPU time, so that a busy machine does not count.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import mean, median
from time import process_time

from games.codinca import play, seating
from games.codinca.altar import Element
from games.codinca.computer import choose
from games.codinca.game import hand
from games.rules import Level

EASY, NORMAL, HARD = Level
PAIRINGS = ((HARD, EASY), (HARD, NORMAL), (NORMAL, EASY))
MORE_TABLES = (
    *((level,) * players for players in (2, 3, 4) for level in Level),
    (HARD, NORMAL, EASY),
    (HARD, HARD, NORMAL, EASY),
)
ABANDONED_AFTER = 1000  # Turns.


@dataclass
class Tally:
    wins: Counter[Level] = field(default_factory=Counter)
    turns: list[int] = field(default_factory=list)
    moves: Counter[tuple[Level, str]] = field(default_factory=Counter)
    seconds: dict[Level, list[float]] = field(default_factory=lambda: defaultdict(list))


def play_game(levels: Mapping[Element, Level], seed: int, tally: Tally) -> None:
    rng = Random(seed)
    game = play.deal(list(levels), rng)
    while not game.board.over and game.board.turn.number < ABANDONED_AFTER:
        element = game.board.turn.element
        level = levels[element]
        start = process_time()
        move = choose(game.board, hand(game, element), level, rng)
        tally.seconds[level].append(process_time() - start)
        tally.moves[level, move.kind] += 1
        game = play.apply(game, element, move)
    tally.turns.append(game.board.turn.number)
    if game.board.winner:
        tally.wins[levels[game.board.winner]] += 1


def first_move() -> float:
    game = play.deal(list(Element), Random(0))
    start = process_time()
    choose(game.board, hand(game, game.board.turn.element), HARD, Random(0))
    return process_time() - start


def tournament(levels: Sequence[Level], games: int, first_seed: int) -> Tally:
    """Each deal is played again with the seats moved round, as long as that makes a change."""
    tally = Tally()
    elements = sorted(seating.free(())[: len(levels)], key=list(Element).index)
    orders = list(dict.fromkeys((*levels[i:], *levels[:i]) for i in range(len(levels))))
    for game in range(games):
        deal, order = divmod(game, len(orders))
        play_game(dict(zip(elements, orders[order], strict=True)), first_seed + deal, tally)
    return tally


def report(levels: Sequence[Level], tally: Tally) -> None:
    games = len(tally.turns)
    print(
        f"{' v '.join(levels)}, {games} games:"
        f" mean {mean(tally.turns):.0f} turns, longest {max(tally.turns)}"
    )
    for level in dict.fromkeys(levels):
        seconds, played = tally.seconds[level], games * levels.count(level)
        ghosts = tally.moves[level, "push"] + tally.moves[level, "rotate"]
        print(
            f"  {level}: wins {tally.wins[level] / games:.1%};"
            f" a game {ghosts / played:.2f} pushes and rotations,"
            f" {tally.moves[level, 'trap'] / played:.2f} traps;"
            f" a move median {median(seconds) * 1000:.1f} ms, worst {max(seconds) * 1000:.0f} ms",
            flush=True,
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=1000, help="for each pairing")
    parser.add_argument("--others", type=int, default=300, help="games at each other table")
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    options = parser.parse_args()
    print(f"The first move, which builds every table: {first_move() * 1000:.0f} ms")
    for tables, games in ((PAIRINGS, options.games), (MORE_TABLES, options.others)):
        for levels in tables if games else ():
            report(levels, tournament(levels, games, options.seed))


if __name__ == "__main__":
    main()
