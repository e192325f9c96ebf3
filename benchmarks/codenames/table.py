"""Deals games, and makes moves through the real rules."""

from collections.abc import Iterator, Mapping
from random import Random

from games.codenames import play
from games.codenames.board import Team
from games.codenames.computer import operative, spymaster
from games.codenames.dealing import lay_out
from games.codenames.game import Game, key_card
from games.codenames.moves import GiveClue, Move
from games.codenames.options import Options
from games.codenames.rules import Codenames
from games.rules import Choices, Level, Seat


def deal(options: Choices, rng: Random) -> Game:
    rules = Codenames()
    return rules.deal(options, (), lay_out(Options.read(options), (), (), rng).cards, rng)


def after(game: Game, move: Move) -> Game:
    return play.apply(game, Seat(1, play.to_act(game.board)[0]), move)


def computer_move(game: Game, levels: Mapping[Team, Level], rng: Random) -> Move:
    board, team = game.board, play.to_act(game.board)[0].team
    if board.turn.clue or board.sudden_death:
        own_key = game.face(team) if board.duet else None
        return operative.guess(board, team, levels[team], rng, own_key)
    return spymaster.give_clue(key_card(game, team), levels[team], rng)


def clues_given(options: Choices, level: Level, seed: int) -> Iterator[tuple[Game, GiveClue]]:
    """Let computers play a game, and yield each clue with the position that it is given in."""
    rng = Random(seed)
    game = deal(options, rng)
    while not game.board.outcome:
        move = computer_move(game, dict.fromkeys(Team, level), rng)
        if isinstance(move, GiveClue):
            yield game, move
        game = after(game, move)
