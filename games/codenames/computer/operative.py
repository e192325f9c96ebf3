"""Guesses, one card at a time, and knows when to stop."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from games.codenames.board import Board, Contact, Identity, Team
from games.codenames.computer import clue_fit, target_probabilities
from games.codenames.computer.packed import Floats
from games.codenames.game import Key
from games.codenames.moves import Guess, Pass
from games.rules import Level

_SURE_ENOUGH = 0.3  # The chance that a card is meant. One that is not may still be an agent.
_SURE_IN_DUET = 0.18  # Where a bystander costs no more than a pass.
_SURE_OF_EXTRA = 0.6  # For a guess beyond the clue's number.
_NOTHING_TO_LOSE = 0.1
_EASY_NOISE = 1.5  # The spread of the errors in an easy operative's fits.
_RIVALS_CARD = 3  # Taken off the fit of a card that the other team's clue surely meant.
_MOST_SUGGESTED = 3

# In Duet, how many of the partner's agents are of each kind on one's own face.
_PARTNERS_AGENTS = {Identity.AGENT: 3, Identity.BYSTANDER: 5, Identity.ASSASSIN: 1}
_SHARED_ASSASSIN = 1  # Taken off the fit of a side's own assassins: one is the partner's too.
_NO_CHANCE = 1e-9


def _by_own_key(board: Board, side: Team, key: Key, cards: Sequence[int]) -> Floats:
    """Return what a side's own face of the Duet key says for or against each card.

    Every Duet key follows one table, so one face says something of the other.
    """
    own = [contact for contact in board.contacts if contact.side is side]
    tried = Counter(key[contact.card - 1] for contact in own)
    found = Counter(key[c.card - 1] for c in own if c.identity is Identity.AGENT)
    kinds = [key[card - 1] for card in cards]
    shares = np.array([(_PARTNERS_AGENTS[k] - found[k]) / (key.count(k) - tried[k]) for k in kinds])
    bias = np.log((shares + _NO_CHANCE) / (shares.max() + _NO_CHANCE))
    feared = np.array([kind is Identity.ASSASSIN for kind in kinds])
    return np.asarray(bias - _SHARED_ASSASSIN * feared, np.float32)


def _bias(board: Board, side: Team, level: Level, rng: Random, key: Key | None) -> Floats:
    """Return what speaks for or against each open card, apart from the clues to be solved."""
    cards = board.open_to(side)
    bias = -target_probabilities.by_zero_clues(board, side, cards)
    if level is Level.EASY:
        return bias + np.array([rng.gauss(0, _EASY_NOISE) for _ in cards], np.float32)
    if board.duet and key:
        return bias + _by_own_key(board, side, key, cards)
    if level is Level.HARD and not board.duet:
        bias -= _RIVALS_CARD * target_probabilities.by_earlier_clues(
            board, side.other, cards, 0 * bias
        )
    return bias


def _probabilities(board: Board, side: Team, bias: Floats, *, memory: bool) -> Floats:
    cards = board.open_to(side)
    now = target_probabilities.by_clue(board, len(board.turns) - 1, cards, bias)
    if not memory:
        return now
    before = target_probabilities.by_earlier_clues(board, side, cards, bias)
    # The current clue comes first. Old ones tip the balance, and take over where it fails.
    weight = 0.5 if now.max() >= _SURE_ENOUGH else 1
    return np.asarray(1 - (1 - now) * (1 - weight * before), np.float32)


def _needed(board: Board, side: Team, level: Level) -> float:
    """Return how likely a card must be for the operative to guess again."""
    last_turn = board.turns_left == 1 if board.duet else board.left(side.other.agent) == 1
    if last_turn and level is not Level.EASY:
        return _NOTHING_TO_LOSE
    number = board.turn.clue.number if board.turn.clue else 0
    extra = isinstance(number, int) and 0 < number <= len(board.turn.contacts)
    if extra:
        return _SURE_OF_EXTRA
    return _SURE_IN_DUET if board.duet else _SURE_ENOUGH


def guess(
    board: Board, side: Team, level: Level, rng: Random, own_key: Key | None = None
) -> Guess | Pass:
    """Choose the next guess of `side`, or a pass. `own_key` is its face of the key in Duet."""
    cards, bias = board.open_to(side), _bias(board, side, level, rng, own_key)
    probabilities = _probabilities(
        board, side, bias, memory=level is not Level.EASY or board.sudden_death
    )
    may_pass = bool(board.turn.contacts) and not board.sudden_death
    if may_pass and probabilities.max() < _needed(board, side, level):
        return Pass()
    best = max(range(len(cards)), key=lambda n: (probabilities[n], bias[n], rng.random()))
    return Guess(cards[best])


def _supposing(board: Board, side: Team, card: int) -> Board:
    """Return the board as it would be if that card were guessed and right."""
    contact = Contact(card, board.agent_of(side), 0, side)
    turn = replace(board.turn, contacts=(*board.turn.contacts, contact))
    return replace(board, turns=(*board.turns[:-1], turn))


def suggest(board: Board, side: Team) -> tuple[int, ...]:
    """List up to three cards that the computer would pick for the current clue, best first."""
    clue, picks = board.turn.clue, list[int]()
    if clue is None or not clue_fit.knows(clue.word, board.language):
        return ()
    while (
        len(picks) < _MOST_SUGGESTED
        and board.turn.guesses_left != 0
        and board.left(board.agent_of(side))
    ):
        cards = board.open_to(side)
        probabilities = _probabilities(
            board, side, -target_probabilities.by_zero_clues(board, side, cards), memory=True
        )
        # The first guess must be made, however faint the link.
        needed = _needed(board, side, Level.NORMAL) if board.turn.contacts else 0
        if probabilities.max() <= needed:
            break
        picks.append(cards[probabilities.argmax()])
        board = _supposing(board, side, picks[-1])
    return tuple(picks)
