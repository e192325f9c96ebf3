from random import Random

import pytest

from games.codenames.associations import Grade, cards_by_clue
from games.codenames.moves import Guess, Pass
from games.codenames.puzzle import CodenamesPuzzle


@pytest.mark.parametrize("seed", range(3))
def test_a_solver_without_mistakes_gets_only_good_clues_for_two_or_three_cards(seed):
    rules, table = CodenamesPuzzle(), cards_by_clue()
    puzzle = rules.deal(0, Random(seed))
    game = rules.begin(puzzle, "en")
    while not game.board.outcome:
        meant, graded = game.meant[-1], table[game.board.turn.clue.word]
        assert len(meant) in (2, 3)
        assert all(graded[puzzle.cards[card - 1]] >= Grade.FAIR for card in meant)
        for move in (*map(Guess, meant), Pass()):
            game = game if game.board.outcome else rules.apply(puzzle, game, move)
    assert rules.score(game).solved
