"""Gives the clue and number that are worth most."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from games.codenames.board import Identity
from games.codenames.cards import word_of
from games.codenames.computer import clue_fit
from games.codenames.computer.clue_values import clue_values
from games.codenames.computer.fairness import is_fair
from games.codenames.computer.packed import Floats
from games.codenames.game import KeyCard
from games.codenames.moves import GiveClue
from games.rules import Level


@dataclass(frozen=True)
class Style:
    least: tuple[float, ...]  # How well a clue must fit its best agent, its second best and so on.
    noise: float  # How far it expects the guessers' sense of a fit to differ from its own.
    puns: float  # How much it relies on the second senses of a word, from 0 to 1.
    randomness: float  # How much value it gives up for variety.
    words: int | None = None  # How many of the most familiar clues it has, if not all.


STYLES = {
    Level.EASY: Style((6, 6), noise=1.2, puns=0, randomness=0.2, words=2000),
    Level.NORMAL: Style((3.5, 2.6, 2.8, 3, 4), noise=1.15, puns=0, randomness=0.01),
    Level.HARD: Style((3.5, 2, 2, 2, 2.5, 3), noise=0.9, puns=0.5, randomness=0.005),
}

_BYSTANDER, _RIVAL, _ASSASSIN = 0.05, 0.25, 14  # What guessing one costs, besides ending the turn.
# A guesser who misses the link picks almost anything, so any nearness to an assassin counts.
_NEAR_ASSASSIN = 0.12
_PLAINNESS = 0.03  # Of two safe clues, the one that fits better is given.

# Taken off a fit. People follow fewer links to a picture, and German links are less reliable.
_PICTURE_MARGIN, _WORD_MARGINS = 3, {"en": 0, "de": 1}
# A picture shows so much that it may lure a guess away from a faintly linked word.
_PICTURE_RISK = 1.5

_LAST_TURN = 2  # A team with this few agents left is likely to find them next.
_HURRIED = 3  # How much fainter a link will do, for agents that cannot wait.
_FALLING_BEHIND = 2  # The cost of leaving such agents out.
_BARELY = 2.2  # A fainter link will not do in any hurry.
_NO_LINK = -2


def _needed(key_card: KeyCard) -> int:
    """Return how many agents this clue must be for, to finish before the rival or the last turn."""
    board, left = key_card.board, len(key_card.targets)
    if not board.duet:
        return left if board.left(key_card.team.other.agent) <= _LAST_TURN else 1
    alone = key_card.team.other in board.finished
    return math.ceil(left / (board.turns_left if alone else (board.turns_left + 1) // 2))


def _miss_costs(key_card: KeyCard, cards: Sequence[int], fits: Floats) -> Floats:
    board, rival = key_card.board, key_card.team.other.agent
    costs = {Identity.BYSTANDER: _BYSTANDER, Identity.ASSASSIN: _ASSASSIN}
    if not board.duet:
        costs[rival] = _ASSASSIN if board.left(rival) == 1 else _RIVAL
    miss_costs = np.array([[costs[key_card.key[card - 1]]] for card in cards], np.float32)
    # A card that loses the game weighs more the better it fits: a person may see more in the link.
    return np.where(miss_costs == _ASSASSIN, miss_costs * np.exp(fits), miss_costs).astype(
        np.float32
    )


def _fits(key_card: KeyCard, others: Sequence[int], style: Style) -> tuple[Floats, Floats]:
    """Return the fits to count on for the agents and to fear for the rest, by card and clue."""
    board, count = key_card.board, len(key_card.targets)
    cards = [board.cards[card - 1] for card in (*key_card.targets, *others)]
    full, plain = (f[:, : style.words] for f in clue_fit.clue_list_fits(cards, board.language))
    margins = [[_WORD_MARGINS[board.language] if word_of(c) else _PICTURE_MARGIN] for c in cards]
    margin, relied_on = np.array(margins, np.float32), plain + style.puns * (full - plain)
    own = np.where(relied_on - margin / 2 < _BARELY, _NO_LINK, relied_on - margin)
    feared = np.maximum(full, plain)
    if any(map(word_of, cards[:count])):
        feared[[not word_of(card) for card in cards]] += _PICTURE_RISK
    return own[:count], feared[count:]


def _weigh(key_card: KeyCard, style: Style) -> tuple[Floats, Floats]:
    """Return the values of the clues by number, and their fits by target."""
    guessers = key_card.team.other if key_card.board.duet else key_card.team
    others = [card for card in key_card.board.open_to(guessers) if card not in key_card.targets]
    own, wrong = _fits(key_card, others, style)
    least, needed = np.array(style.least, np.float32), _needed(key_card)
    least[1:needed] -= _HURRIED
    worth = clue_values(own, wrong, _miss_costs(key_card, others, wrong), least, style.noise)
    worth[: needed - 1] -= _FALLING_BEHIND
    assassins = wrong[[key_card.key[card - 1] is Identity.ASSASSIN for card in others]]
    return worth + _PLAINNESS * own.max(0) - _NEAR_ASSASSIN * assassins.max(0), own


def give_clue(key_card: KeyCard, level: Level, rng: Random) -> GiveClue:
    """Choose a clue and number for the team or Duet side whose turn it is.

    The clue never needs approval.
    """
    board, style = key_card.board, STYLES[level]
    worth, fits = _weigh(key_card, style)
    jitter = style.randomness * np.random.default_rng(rng.getrandbits(64)).random(worth.shape[1])
    words = clue_fit.clue_list(board.language).words
    clue = next(n for n in np.argsort(-worth.max(0) - jitter) if is_fair(words[n], board))
    number = int(worth[:, clue].argmax()) + 1
    meant = sorted(key_card.targets[place] for place in np.argsort(-fits[:, clue])[:number])
    return GiveClue(words[clue], number, tuple(meant))
