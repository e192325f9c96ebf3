"""The options of a game, with the defaults that depend on one another."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.codenames.board import Grid
from games.codenames.cards import Kind

SMALL, LARGE = Grid(5, 4), Grid(5, 5)
ONE_WORD = "one-word"  # The clues between strangers: strict, and no warning can be overruled.

CHOICES: Mapping[str, tuple[str, ...]] = {
    "mode": ("teams", "duet", "trio"),
    "cards": tuple(Kind),
    "grid": ("auto", "5x4", "5x5"),
    "turns": ("9", "10", "11"),
    "clues": ("strict", "relaxed"),
    "presses": ("two", "one"),
}


def pack_names(options: Mapping[str, str]) -> tuple[str, ...]:
    """List the packs that were chosen, which the option `pack` holds with commas between them."""
    return tuple(filter(None, options.get("pack", "").split(",")))


@dataclass(frozen=True)
class Options:
    """A game's options, parsed and with their defaults filled in."""

    duet: bool
    trio: bool
    cards: Kind
    grid: Grid
    turns: int
    relaxed: bool
    one_word: bool
    packs: tuple[str, ...]
    language: str

    @classmethod
    def read(cls, given: Mapping[str, str]) -> "Options":
        """Parse the options that were chosen, and fill in the defaults for the rest."""
        chosen = {name: values[0] for name, values in CHOICES.items()} | dict(given)
        duet, cards = chosen["mode"] == "duet", Kind(chosen["cards"])
        large = chosen["grid"] == "5x5" or (chosen["grid"] == "auto" and cards is Kind.WORDS)
        return cls(
            duet,
            chosen["mode"] == "trio",
            cards,
            LARGE if large or duet else SMALL,
            int(chosen["turns"]),
            chosen["clues"] == "relaxed",
            chosen["clues"] == ONE_WORD,
            pack_names(chosen),
            chosen.get("language", "en"),
        )
