"""The whole process's peak memory after the images of 1,000 different games."""

import resource
import sys
from itertools import cycle

from benchmarks import games
from bot import Settings, create_bot


def _peak() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main() -> None:
    create_bot(Settings())  # So that the process holds all that a running bot imports.
    print(f"Peak memory before any game: {_peak():.0f} MB")
    for seed, variant in zip(range(1, 1001), cycle(games.VARIANTS.values())):
        for match in games.played(variant, seed, moves=12):
            games.board(match)()
        games.secret(match)()
        if seed % 500 == 0:
            print(f"{seed} games: {_peak():.0f} MB")


if __name__ == "__main__":
    main()
