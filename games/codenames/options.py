"""The options of a game, with the defaults that depend on one another."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from games.codenames.board import Grid
from games.codenames.cards import Kind
from games.codenames.missions import MISSIONS, to_play
from games.codenames.words import BASE

SMALL, LARGE = Grid(5, 4), Grid(5, 5)
ONE_WORD = "one-word"  # The clues between strangers: strict, and no warning can be overruled.

CHOICES: Mapping[str, tuple[str, ...]] = {
    "mode": ("teams", "duet", "trio", "missions"),
    "cards": tuple(Kind),
    "grid": ("auto", "5x4", "5x5"),
    "turns": ("9", "10", "11"),
    "clues": ("strict", "relaxed"),
    "presses": ("two", "one"),
    "mission": ("next", *MISSIONS),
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
    mission: str | None = None
    mistakes: int | None = None

    @classmethod
    def read(cls, given: Mapping[str, str]) -> "Options":
        """Parse the options that were chosen, and fill in the defaults for the rest."""
        chosen = {name: values[0] for name, values in CHOICES.items()} | dict(given)
        duet, cards = chosen["mode"] == "duet", Kind(chosen["cards"])
        large = chosen["grid"] == "5x5" or (chosen["grid"] == "auto" and cards is Kind.WORDS)
        options = cls(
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
        if chosen["mode"] != "missions":
            return options
        name = chosen["mission"] if chosen["mission"] in MISSIONS else to_play(None, ())
        turns, mistakes, cards, _, pack = MISSIONS[name]
        options = replace(options, duet=True, grid=LARGE, mission=name, mistakes=mistakes)
        return replace(options, turns=turns, cards=cards, packs=() if pack == BASE else (pack,))
