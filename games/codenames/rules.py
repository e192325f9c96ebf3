"""Codenames, as a match hosts it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from types import MappingProxyType

from games.codenames import dealing, duet, play, seating, teams, thinking
from games.codenames.board import Board, Cause, Ending, Identity, Outcome, Review, Team, Turn
from games.codenames.game import Game, KeyCard, View, key_card, view
from games.codenames.moves import Move
from games.codenames.options import CHOICES, ONE_WORD, Options
from games.codenames.seating import Place, Role
from games.rules import (
    Choices,
    ComputerTurn,
    PlayerResult,
    Result,
    Rules,
    Seat,
    Seats,
    Status,
)


class Codenames(Rules[Place, Game, Move, View, KeyCard]):
    """The rules of Codenames, in teams or as a Duet."""

    name = "codenames"
    options = CHOICES
    for_strangers = MappingProxyType({"mode": "duet", "cards": "pictures", "clues": ONE_WORD})
    uses_language = True

    def accepts(self, option: str, value: str) -> bool:
        return option == "pack" or super().accepts(option, value)

    def places(self, options: Choices) -> Sequence[Place]:
        return seating.SIDES if Options.read(options).duet else seating.PLACES

    def choose_place(
        self,
        options: Choices,
        player: int,
        among: Sequence[Place],
        seats: Seats[Place],
        past: Seats[Place],
        state: Game | None,
    ) -> Place:
        return seating.choose(player, among, seats, past, duet=Options.read(options).duet)

    def vacancies(self, options: Choices, seats: Seats[Place], *, dealt: bool) -> tuple[Place, ...]:
        return seating.vacancies(seats, duet=Options.read(options).duet)

    def arrange(self, options: Choices, seats: Seats[Place]) -> Seats[Place]:
        return seating.arrange(seats, duet=Options.read(options).duet)

    def shuffle(self, options: Choices, seats: Seats[Place], rng: Random) -> Seats[Place]:
        return seating.shuffle(seats, rng, duet=Options.read(options).duet)

    def rotate(self, options: Choices, seats: Seats[Place]) -> Seats[Place]:
        return seats if Options.read(options).duet else seating.rotate(seats)

    def deal(
        self, options: Choices, seats: Seats[Place], cards: Sequence[str], rng: Random
    ) -> Game:
        chosen = Options.read(options)
        if chosen.duet:
            key, back = duet.make_key(rng)
            agents, first, limit = {Identity.AGENT: duet.AGENTS}, Team.ORANGE, chosen.turns
        else:
            key, back = teams.make_key(chosen.grid, rng), None
            agents = {team.agent: key.count(team.agent) for team in Team}
            first, limit = teams.starter(key), None
        cards = cards or dealing.lay_out(chosen, (), (), rng).cards
        turns = (Turn(first),)
        board = Board(
            chosen.grid, tuple(cards), agents, chosen.relaxed, chosen.language, turns, limit
        )
        return Game(replace(board, one_word=chosen.one_word), key, back)

    def apply(self, state: Game, seat: Seat[Place], move: Move) -> Game:
        return play.apply(state, seat, move)

    def unseat(self, state: Game, seat: Seat[Place], *, succeeded: bool) -> Game:
        return play.unseat(state, seat)

    def time_out(self, state: Game) -> Game:
        return play.end_turn(state, Ending.TIME_OUT)

    def stop(self, state: Game) -> Game:
        return play.finish(state, Outcome(Cause.STOPPED))

    def status(self, state: Game) -> Status[Place]:
        board = state.board
        untimed = board.review is Review.PENDING or board.either_may_start or board.sudden_death
        return Status(
            # The clue and the guessing are timed apart, so each counts as a turn.
            turn=2 * len(board.turns) - (board.turn.clue is None),
            to_act=() if board.outcome else play.to_act(board),
            sides=len(Team),
            timed=not untimed,
        )

    def results(self, state: Game, seats: Seats[Place], past: Seats[Place]) -> list[PlayerResult]:
        def result(team: Team) -> Result:
            together = state.board.outcome == Outcome(Cause.ALL_FOUND)
            return Result.WIN if together or team is state.board.winner else Result.LOSS

        return [
            PlayerResult(seat.player, seat.place.role, result(seat.place.team)) for seat in seats
        ]

    def view(self, state: Game) -> View:
        return view(state)

    def secret(self, state: Game, place: Place) -> KeyCard | None:
        return None if place.role is Role.OPERATIVE else key_card(state, place.team)

    def moves_before_people(self, view: View, *, advising: bool) -> bool:
        assert isinstance(view, Board)
        return view.advice is None if advising else view.either_may_start

    def think(self, turn: ComputerTurn[Place, View, KeyCard], rng: Random) -> Move:
        board = turn.view
        assert isinstance(board, Board)
        if turn.advising:
            return thinking.advise(board, turn.place)
        return thinking.move(board, turn.secret, turn.place, turn.level, rng)
