"""The whole process's peak memory after the images of 1,000 different games."""

import argparse
import resource
import sys
from itertools import cycle, product

from benchmarks import games
from benchmarks.codenames.table import clues_given
from bot import Settings, create_bot
from cogs.ui.language import LANGUAGES, language
from games.codenames.cards import Kind
from games.codenames.computer import clue_fit
from games.rules import Level
from render.codenames.board import board_image
from render.codenames.header import Heading


def _peak() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def _many_games() -> None:
    for seed, variant in zip(range(1, 1001), cycle(games.VARIANTS.values())):
        for match in games.played(variant, seed, moves=12):
            games.board(match)()
        games.secret(match)()
        if seed % 500 == 0:
            print(f"{seed} games: {_peak():.0f} MB")


def _every_language() -> None:
    """Computers play nine games in each, and every clue's board is drawn and kept."""
    for number, (code, cards) in enumerate(product(LANGUAGES, [*Kind] * 3), 1):
        clue_fit.load(code)
        for game, clue in clues_given({"cards": cards, "language": code}, Level.NORMAL, number):
            board_image(
                game.board, Heading(clue.word, language(code)("Sudden death")), match=number
            )
    print(f"{number} games of computers in {len(LANGUAGES)} languages: {_peak():.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--languages", action="store_true", help="play in all of them instead")
    run = _every_language if parser.parse_args().languages else _many_games
    create_bot(Settings())  # So that the process holds all that a running bot imports.
    print(f"Peak memory before any game: {_peak():.0f} MB")
    run()


if __name__ == "__main__":
    main()
