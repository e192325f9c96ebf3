"""How likely each card is to be meant, by the current clue and by unfinished ones."""

from collections.abc import Sequence

import numpy as np

from games.codenames.board import UNLIMITED, Board, Team, Turn
from games.codenames.computer import clue_fit
from games.codenames.computer.packed import Floats

_FAINTEST_LINK = 2.5  # A card must beat this fit too, since a clue may have been misunderstood.
_PLAIN_LINK = 5  # "Unlimited" is taken to mean the cards that fit at least this well.
_MEMORY = 0.85  # An old clue is doubted more: it was left unfinished for a reason.


def probabilities(fits: Floats, wanted: int) -> Floats:
    """Return the probability that each card is one of the `wanted` number of targets.

    Each is weighed against the cards that fit worse.
    """
    odds = np.exp(fits - _FAINTEST_LINK)
    ranked = np.sort(odds)[::-1]
    weakest = ranked[:wanted][-1]
    rivals = 1 + ranked[wanted:].sum()
    return np.asarray(odds / (rivals + np.maximum(odds, weakest)), np.float32)


def _fits(board: Board, turn: Turn, cards: Sequence[int]) -> Floats:
    word = turn.clue.word if turn.clue else ""
    return clue_fit.fits(word, [board.cards[card - 1] for card in cards], board.language)


def _unfound(board: Board, turn: Turn, fits: Floats) -> int:
    """Count the clue's cards that its own turn did not find."""
    if turn.clue is None or not fits.any():
        return 0
    if turn.clue.number == UNLIMITED:
        return max(int((fits >= _PLAIN_LINK).sum()), not turn.contacts)
    agent = board.agent_of(turn.team)
    return turn.clue.number - sum(contact.identity is agent for contact in turn.contacts)


def by_clue(board: Board, index: int, cards: Sequence[int], bias: Floats) -> Floats:
    """Return the probability that the clue of that turn is for each card.

    `bias` is added to the fits of the cards.
    """
    turn, agent = board.turns[index], board.agent_of(board.turns[index].team)
    # An agent that was found later may have been what the clue was for.
    later = (contact for after in board.turns[index + 1 :] for contact in after.contacts)
    found = [contact.card for contact in later if contact.identity is agent]
    fits = _fits(board, turn, [*cards, *found])
    if (unfound := _unfound(board, turn, fits)) <= 0:
        return np.zeros(len(cards), np.float32)
    fits[: len(cards)] += bias
    return probabilities(fits, unfound)[: len(cards)]


def by_earlier_clues(board: Board, side: Team, cards: Sequence[int], bias: Floats) -> Floats:
    """Return the probability that any earlier clue for that side is for each card."""
    unmeant = np.ones(len(cards), np.float32)
    for index, turn in enumerate(board.turns[:-1]):
        if board.guessers(turn) is side:
            unmeant *= 1 - _MEMORY * by_clue(board, index, cards, bias)
    return 1 - unmeant


def by_zero_clues(board: Board, side: Team, cards: Sequence[int]) -> Floats:
    """Return how plainly a clue of 0 has warned that side off each card, as a fit."""
    warnings = [
        _fits(board, turn, cards) - _FAINTEST_LINK
        for turn in board.turns
        if turn.clue and turn.clue.number == 0 and board.guessers(turn) is side
    ]
    return np.asarray(np.max([np.zeros(len(cards)), *warnings], axis=0), np.float32)
