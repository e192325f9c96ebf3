from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from benchmarks.codenames.table import after, computer_move, deal
from games.codenames import play
from games.codenames.board import Team
from games.codenames.cards import Kind
from games.codenames.moves import GiveClue
from games.rules import Level

NORMAL = dict.fromkeys(Team, Level.NORMAL)


def course(options, seed, levels=NORMAL):
    """Each position, with the move made in it. An illegal move raises its refusal."""
    game = deal(options, Random(seed))
    while not game.board.outcome:
        move = computer_move(game, levels, Random(seed))
        yield game, move
        game = after(game, move)


@pytest.mark.parametrize(
    ("mode", "cards", "language"), [*product(["teams", "duet"], Kind, ["en", "de"])]
)
def test_every_move_is_legal_and_no_clue_comes_twice(mode, cards, language):
    options = {"mode": mode, "cards": cards, "language": language}
    for seed, level in enumerate(Level):
        moves = [move for _, move in course(options, seed, dict.fromkeys(Team, level))]
        clues = [move for move in moves if isinstance(move, GiveClue)]
        assert len({clue.word for clue in clues}) == len(clues) > 0
        assert all(clue.number == len(clue.meant) > 0 for clue in clues)


def with_hidden_cards_shuffled(game, team):
    """The face that this team's guesses are judged by, with its uncovered cards dealt anew."""
    face = list(game.face(team.other))
    places = [card - 1 for card in game.board.uncovered]
    for place, identity in zip(
        places, Random(1).sample([face[p] for p in places], len(places)), strict=True
    ):
        face[place] = identity
    return replace(game, **{"back" if game.back and team is Team.ORANGE else "key": tuple(face)})


@pytest.mark.parametrize("mode", ["teams", "duet"])
def test_a_move_does_not_change_when_hidden_cards_do(mode):
    compared = 0
    for game, move in course({"mode": mode}, seed=4):
        if mode == "duet" or not isinstance(move, GiveClue):
            other = with_hidden_cards_shuffled(game, play.to_act(game.board)[0].team)
            assert computer_move(other, NORMAL, Random(4)) == move
            compared += other != game
    assert compared > 10


def test_threads_that_play_at_once_make_the_same_moves():
    def moves(seed):
        return [move for _, move in course({"cards": "mixed"}, seed)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(moves, [5, 6, 5, 6])) == [moves(5), moves(6)] * 2


@pytest.mark.parametrize("language", ["en", "de"])
def test_its_operative_mostly_finds_its_own_agents(language):
    turns = [
        turn
        for seed in range(3)
        for turn in [*course({"language": language}, seed)][-1][0].board.turns
    ]
    found = [(contact.identity, turn.team.agent) for turn in turns for contact in turn.contacts]
    assert sum(identity is agent for identity, agent in found) > 0.8 * len(found)
