"""Gives the clue and number that are worth most."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.random import default_rng

from games.codenames.board import Identity
from games.codenames.cards import photo_of, word_of
from games.codenames.computer import clue_fit
from games.codenames.computer.clue_fit import ClueFits
from games.codenames.computer.clue_values import chance_of_all, clue_values
from games.codenames.computer.english_terms import spoken
from games.codenames.computer.fairness import is_fair
from games.codenames.computer.packed import Floats
from games.codenames.game import KeyCard
from games.codenames.languages import ENGLISH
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

# Taken off the fit to an agent, as a margin of safety. Links between words that are not English
# are less reliable.
_PICTURE_MARGIN, _PHOTO_MARGIN, _FOREIGN_MARGIN = 2.5, 3, 1
# A photo shows more than its description says, which may lure a guess away from a word.
_PHOTO_RISK = 1.5

_LAST_TURN = 2  # A team with this few agents left is likely to find them next.
_HURRIED = 3  # How much fainter a link will do, for agents that cannot wait.
_FALLING_BEHIND = 2  # The cost of leaving such agents out.
_BARELY = 2.2  # A fainter link will not do in any hurry.
_NO_LINK = -2


def _clues_left(key_card: KeyCard) -> int:
    """Count the clues that a Duet side can still give, with this one."""
    board = key_card.board
    alone = key_card.team.other in board.finished
    return board.turns_left if alone else (board.turns_left + 1) // 2


def _needed(key_card: KeyCard) -> int:
    """Return how many agents this clue must be for, to finish before the rival or the last turn."""
    board, left = key_card.board, len(key_card.targets)
    if board.duet:
        return math.ceil(left / _clues_left(key_card))
    return left if board.left(key_card.team.other.agent) <= _LAST_TURN else 1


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


def _margin(card: str, language: str) -> float:
    if word_of(card):
        return 0 if spoken(language) == ENGLISH else _FOREIGN_MARGIN
    return _PHOTO_MARGIN if photo_of(card) else _PICTURE_MARGIN


def _own_and_feared(
    cards: Sequence[str], count: int, fits: ClueFits, style: Style, language: str
) -> tuple[Floats, Floats]:
    """Return the fits to count on for the first `count` cards, and to fear for the rest."""
    full, plain = fits.full[:, : style.words], fits.plain[:, : style.words]
    margin = np.array([[_margin(card, language)] for card in cards], np.float32)
    relied_on = plain + style.puns * (full - plain)
    own = np.where(relied_on - margin / 2 < _BARELY, _NO_LINK, relied_on - margin)
    feared = np.maximum(full, plain)
    if any(map(word_of, cards[:count])):
        feared[[bool(photo_of(card)) for card in cards]] += _PHOTO_RISK
    return own[:count], feared[count:]


def _is_last_chance(key_card: KeyCard) -> bool:
    """Say whether the game is as good as lost unless this clue finds every agent."""
    board = key_card.board
    if board.duet:
        return _clues_left(key_card) == 1
    # Among words alone such a clue is mostly nonsense, and a computer operative would win by it.
    return board.left(key_card.team.other.agent) == 1 and not all(map(word_of, board.cards))


def _weigh(key_card: KeyCard, style: Style) -> tuple[tuple[str, ...], Floats, Floats]:
    """Return the clues, their values by number, and their fits by target."""
    board, count = key_card.board, len(key_card.targets)
    guessers = key_card.team.other if board.duet else key_card.team
    others = [card for card in board.open_to(guessers) if card not in key_card.targets]
    cards = [board.cards[card - 1] for card in (*key_card.targets, *others)]
    fits = clue_fit.clue_list_fits(cards, board.language)
    own, wrong = _own_and_feared(cards, count, fits, style, board.language)
    if 1 < count <= len(style.least) and _is_last_chance(key_card):
        own = fits.full[:count, : style.words]
        worth = np.full(own.shape, -np.inf, np.float32)
        worth[-1] = chance_of_all(own, wrong, style.noise)
        return fits.words, worth, own
    least, needed = np.array(style.least, np.float32), _needed(key_card)
    least[1:needed] -= _HURRIED
    worth = clue_values(own, wrong, _miss_costs(key_card, others, wrong), least, style.noise)
    worth[: needed - 1] -= _FALLING_BEHIND
    assassins = wrong[[key_card.key[card - 1] is Identity.ASSASSIN for card in others]]
    return fits.words, worth + _PLAINNESS * own.max(0) - _NEAR_ASSASSIN * assassins.max(0), own


def give_clue(key_card: KeyCard, level: Level, rng: Random) -> GiveClue:
    """Choose a clue and number for the team or Duet side whose turn it is.

    The clue never needs approval.
    """
    board, style = key_card.board, STYLES[level]
    words, worth, fits = _weigh(key_card, style)
    jitter = style.randomness * default_rng(rng.getrandbits(64)).random(worth.shape[1])
    clue = next(n for n in np.argsort(-worth.max(0) - jitter) if is_fair(words[n], board))
    number = int(worth[:, clue].argmax()) + 1
    meant = sorted(key_card.targets[place] for place in np.argsort(-fits[:, clue])[:number])
    return GiveClue(words[clue], number, tuple(meant))
