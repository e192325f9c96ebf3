"""Gives clues."""

from random import Random

import numpy as np

from games.codenames import clues
from games.codenames.board import Board
from games.codenames.computer import meanings
from games.codenames.forms import related
from games.codenames.game import Briefing
from games.codenames.moves import GiveClue
from games.refusal import Refusal
from games.rules import Level


def _is_allowed(word: str, board: Board) -> bool:
    try:
        clues.check_beyond_doubt(clues.checked(word, 1, board).word, board)
    except Refusal:
        return False
    given = (turn.clue.word for turn in board.turns if turn.clue)
    return not any(related(word, earlier, board.language) for earlier in given)


def give_clue(briefing: Briefing, level: Level, rng: Random) -> GiveClue:
    board, targets = briefing.board, briefing.targets
    words, fits = meanings.repertoire(board.cards, board.language)
    others = [card - 1 for card in board.uncovered if card not in targets]
    lead = fits[:, [card - 1 for card in targets]] - fits[:, others].max(1, initial=2)[:, None]
    order = np.argsort(-lead.clip(0, 2).sum(1))
    best = next(row for row in order if _is_allowed(words[row], board))
    meant = [targets[n] for n in np.argsort(-lead[best])[: max(1, (lead[best] > 1).sum())]]
    return GiveClue(words[best], len(meant), tuple(meant))
