"""Fits the weights in `games.codenames.computer.features` to human turns, and prints them."""

from functools import cache

import numpy as np

from benchmarks.codenames import humans
from games.codenames.cards import word_card
from games.codenames.computer import word_fit
from games.codenames.computer.dictionary import dictionary
from games.codenames.computer.facets import Facet, facets, named
from games.codenames.computer.features import FEATURES, Clues, features
from games.codenames.computer.packed import Floats

_STEPS = 15
_RESTRAINT = 0.05  # Signs that nearly always agree would otherwise get wild, opposite weights.


@cache
def _card(word: str, language: str) -> tuple[list[Facet], Floats, Floats]:
    """With its usual features."""
    seen = facets(word_card(word), language)
    usage = dictionary(language).vectors[named(word_card(word), language)]
    return seen, usage, np.median(features(word_fit.clue_list(language).clues, seen, usage)[0], 1)


def _example(turn: humans.HumanTurn, language: str) -> tuple[Floats, Floats] | None:
    """The features of each card, and their mean over the targets."""
    rows = dictionary(language).lexicon.find(turn.clue, typed=True)
    words = [word for word in turn.board if named(word_card(word), language)]
    if not rows or not set(words) >= set(turn.targets):
        return None
    clue, cards = Clues.of([rows], language), (_card(word, language) for word in words)
    table = np.array([features(clue, seen, usage)[0, :, 0] - usual for seen, usage, usual in cards])
    return table, table[[words.index(target) for target in turn.targets]]


def main() -> None:
    turns, language = humans.from_command_line(__doc__)
    examples = [example for turn in turns if (example := _example(turn, language))]
    weights = np.zeros(len(FEATURES))
    # Newton's method, on the chance that a pick by softmax is one of the targets.
    for _ in range(_STEPS):
        slope, bend = -_RESTRAINT * weights, _RESTRAINT * np.eye(len(FEATURES))
        for cards, targets in examples:
            picks, hits = (np.exp(table @ weights) for table in (cards, targets))
            centred = cards - picks @ cards / picks.sum()
            slope += hits @ targets / hits.sum() - picks @ cards / picks.sum()
            bend += centred.T * picks @ centred / picks.sum()
        weights += np.linalg.solve(bend, slope)
    print(f"{len(examples)} turns:", dict(zip(FEATURES, weights.round(1).tolist(), strict=True)))


if __name__ == "__main__":
    main()
