"""The operative's judgement, for use outside a game."""

from collections.abc import Iterable

from games.codenames.associations import TRANSLATED_CLUES
from games.codenames.cards import word_card
from games.codenames.computer import clue_fit
from games.codenames.deck import pictures
from games.codenames.languages import is_lacking


def _ranked(clue: str, names: list[str], cards: list[str], language: str) -> list[str]:
    if is_lacking(TRANSLATED_CLUES, language):
        raise ValueError(f"There is no word data for the language {language!r}")
    return [names[n] for n in (-clue_fit.fits(clue, cards, language)).argsort(kind="stable")]


def rank(clue: str, words: Iterable[str], language: str = "en") -> list[str]:
    """Sort words by how well a clue fits them, best first. An unknown clue keeps their order."""
    given = list(words)
    return _ranked(clue, given, [word_card(word) for word in given], language)


def rank_pictures(clue: str, ids: Iterable[str], language: str = "en") -> list[str]:
    """Sort the ids of built-in pictures by how well a clue fits them, best first.

    An unknown clue keeps their order. An id that is no picture's raises `ValueError`.
    """
    given = list(ids)
    if unknown := [card for card in given if card not in pictures()]:
        raise ValueError(f"There is no built-in picture with the id {unknown[0]!r}")
    return _ranked(clue, given, given, language)
