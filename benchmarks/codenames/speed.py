"""What the word data costs to load, and how long a move takes."""

import gc
import re
import time
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from threading import Thread

from benchmarks.codenames.table import after, computer_move, deal
from cogs.ui.language import LANGUAGES
from games.codenames import related_words
from games.codenames.board import Team
from games.codenames.cards import Kind, word_card
from games.codenames.computer import clue_fit
from games.codenames.moves import GiveClue
from games.rules import Level

GAMES = 10


def resident_megabytes() -> float:
    return int(re.findall(r"VmRSS:\s+(\d+)", Path("/proc/self/status").read_text())[0]) / 1000


def time_loading(language: str) -> None:
    """In a thread, as the bot does it, while this one stands in for the event loop."""
    thread, ticks = Thread(target=clue_fit.load, args=(language,)), [time.perf_counter()]
    thread.start()
    while thread.is_alive():
        time.sleep(0.001)
        ticks.append(time.perf_counter())
    stall = max(later - earlier for earlier, later in pairwise(ticks))
    print(f"Load {language}: {ticks[-1] - ticks[0]:.2f} s, longest stall {stall * 1000:.0f} ms")


def time_moves(language: str, cards: Kind) -> None:
    rng, levels = Random(0), dict.fromkeys(Team, Level.HARD)
    times: dict[str, list[float]] = {"clue": [], "guess": []}
    for _ in range(GAMES):
        game = deal({"cards": cards, "grid": "5x5", "language": language}, rng)
        while not game.board.outcome:
            start = time.perf_counter()
            move = computer_move(game, levels, rng)
            kind = "clue" if isinstance(move, GiveClue) else "guess"
            times[kind].append((time.perf_counter() - start) * 1000)
            game = after(game, move)
    shown = (f"{kind} {median(ms):.0f} ms, at most {max(ms):.0f}" for kind, ms in times.items())
    print(f"{language} {cards}: {'; '.join(shown)}")


def time_pack(language: str) -> None:
    rng = Random(0)
    cards = [word_card("".join(rng.choices("aeioulmnrst", k=10))) for _ in range(200)]
    start = time.perf_counter()
    clue_fit.unknown_cards(cards, language)
    print(f"{language}: a lobby's 200 cards, all made up, take {time.perf_counter() - start:.2f} s")


def main() -> None:
    related_words.english_parts()  # The rules need this, with or without computers.
    gc.freeze()  # As the bot does once it has started.
    before = resident_megabytes()
    for language in LANGUAGES:
        time_loading(language)
        for cards in Kind:
            time_moves(language, cards)
        time_pack(language)
        print(f"The languages so far add {resident_megabytes() - before:.0f} MB")


if __name__ == "__main__":
    main()
