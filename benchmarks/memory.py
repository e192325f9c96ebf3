"""The whole process's peak memory after the images of 1,000 games, and then in every language."""

import resource
import sys
from itertools import cycle, product

from benchmarks import games
from benchmarks.codenames.table import clues_given
from bot import Settings, create_bot
from cogs.ui.language import LANGUAGES
from cogs.ui.language import language as speak
from games.codenames.cards import Kind
from games.codenames.computer import clue_fit
from games.rules import Level
from render.codenames.board import board_image
from render.codenames.header import Heading


def _peak() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main() -> None:
    create_bot(Settings())  # So that the process holds all that a running bot imports.
    peaks = {0: _peak()}
    for seed, variant in zip(range(1, 1001), cycle(games.VARIANTS.values())):
        for match in games.played(variant, seed, moves=12):
            games.board(match)()
        games.secret(match)()
        if seed % 500 == 0:
            peaks[seed] = _peak()
    steps = ", ".join(f"{peak:.0f} MB after {count} games" for count, peak in peaks.items())
    for seed, (language, cards) in enumerate(product(LANGUAGES, [*Kind] * 3)):
        clue_fit.load(language)
        for game, clue in clues_given({"cards": cards, "language": language}, Level.NORMAL, seed):
            board_image(game.board, Heading(clue.word, speak(language)("Sudden death")))
    print(f"peak memory: {steps}, {_peak():.0f} MB with computers in all languages")


if __name__ == "__main__":
    main()
