"""Codinca, as a match hosts it."""

from collections.abc import Sequence
from random import Random
from types import MappingProxyType

from games.codinca import computer, play, seating
from games.codinca.altar import Element
from games.codinca.game import Board, Ending, Game, Hand, hand
from games.codinca.moves import Move
from games.rules import (
    Choices,
    ComputerTurn,
    PlayerResult,
    Result,
    Rules,
    Seat,
    Seats,
    Status,
    is_computer,
)


class Codinca(Rules[Element, Game, Move, Board, Hand]):
    """The rules of Codinca."""

    name = "codinca"
    options = MappingProxyType({"distances": ("on", "off")})
    for_strangers = MappingProxyType({})

    def places(self, options: Choices) -> Sequence[Element]:
        return tuple(Element)

    def choose_place(
        self,
        options: Choices,
        player: int,
        among: Sequence[Element],
        seats: Seats[Element],
        past: Seats[Element],
        state: Game | None,
    ) -> Element:
        if state is None:
            return seating.choose(among, seats)
        return seating.take_over(player, among, seats, past, state.board)

    def vacancies(
        self, options: Choices, seats: Seats[Element], *, dealt: bool
    ) -> tuple[Element, ...]:
        missing = 0 if dealt else max(0, seating.FEWEST_PLAYERS - len(seats))
        return tuple(seating.free(seats)[:missing])

    def arrange(self, options: Choices, seats: Seats[Element]) -> Seats[Element]:
        return seating.arrange(seats)

    def deal(
        self, options: Choices, seats: Seats[Element], cards: Sequence[str], rng: Random
    ) -> Game:
        return play.deal([e for e in Element if e not in seating.free(seats)], rng)

    def apply(self, state: Game, seat: Seat[Element], move: Move) -> Game:
        return play.apply(state, seat.place, move, seat.player)

    def unseat(self, state: Game, seat: Seat[Element], *, succeeded: bool) -> Game:
        return state if succeeded else play.give_up(state, seat.place)

    def time_out(self, state: Game) -> Game:
        return play.end_turn(state, Ending.TIME_OUT)

    def stop(self, state: Game) -> Game:
        return state if state.board.over else play.finish(state, None)

    def status(self, state: Game) -> Status[Element]:
        board = state.board
        to_act = () if board.over else (board.turn.element,)
        return Status(board.turn.number, to_act, sides=len(board.playing))

    def results(
        self, state: Game, seats: Seats[Element], past: Seats[Element]
    ) -> list[PlayerResult]:
        # A hand counts for the person who held it last, so giving up is a loss.
        winner = state.board.winner
        holders = {seat.place: seat.player for seat in past if not is_computer(seat.player)}
        return [
            PlayerResult(player, "player", Result.WIN if e is winner else Result.LOSS, side=e)
            for e, player in holders.items()
        ]

    def view(self, state: Game) -> Board:
        return state.board

    def secret(self, state: Game, place: Element) -> Hand:
        return hand(state, place)

    def think(self, turn: ComputerTurn[Element, Board, Hand], rng: Random) -> Move:
        assert turn.secret
        return computer.choose(turn.view, turn.secret, turn.level, rng)
