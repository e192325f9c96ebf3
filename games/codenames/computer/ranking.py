"""The operative's judgement, for use outside a game."""

from collections.abc import Iterable

from games.codenames.cards import word_card
from games.codenames.computer import clue_fit


def rank(clue: str, words: Iterable[str], language: str = "en") -> list[str]:
    """Sort words by how well a clue fits them, best first. An unknown clue keeps their order."""
    given = list(words)
    fits = clue_fit.fits(clue, [word_card(word) for word in given], language)
    return [given[n] for n in (-fits).argsort(kind="stable")]
