"""Codenames, as a match hosts it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

from games.codenames import deck, play, seating, teams
from games.codenames.board import Board, Ending, Grid, Outcome, Review, Team
from games.codenames.game import Briefing, Debrief, Game, briefing, view
from games.codenames.moves import Move
from games.codenames.seating import Place, Role
from games.rules import Draw, Result, Rules, Seat, Seats, Status

PICTURES_GRID = Grid(5, 4)


class Codenames(Rules[Place, Game, Move, Board | Debrief, Briefing]):
    name = "codenames"
    place_type = Place
    state_type = Game
    move_type = Move
    options: ClassVar = {"clues": ("strict", "relaxed"), "presses": ("two", "one")}

    def place(
        self,
        player: int,
        among: Sequence[Place],
        seats: Seats[Place],
        past: Seats[Place],
        state: Game | None,
    ) -> Place:
        return seating.choose(player, among, seats, past)

    def vacancies(self, seats: Seats[Place], state: Game | None) -> tuple[Place, ...]:
        return seating.vacancies(seats)

    def shuffle(self, seats: Seats[Place], rng: Random) -> Seats[Place]:
        return seating.shuffle(seats, rng)

    def rotate(self, seats: Seats[Place]) -> Seats[Place]:
        return seating.rotate(seats)

    def draw(self, options: Mapping[str, str], seen: Sequence[str], rng: Random) -> Draw:
        return deck.draw(list(deck.pictures()), PICTURES_GRID.size, seen, rng)

    def deal(
        self, options: Mapping[str, str], seats: Seats[Place], cards: Sequence[str], rng: Random
    ) -> Game:
        return teams.deal(PICTURES_GRID, cards, rng, relaxed=options.get("clues") == "relaxed")

    def apply(self, state: Game, seat: Seat[Place], move: Move) -> Game:
        return play.apply(state, seat, move)

    def unseat(self, state: Game, seat: Seat[Place], *, succeeded: bool) -> Game:
        return play.unseat(state, seat)

    def time_out(self, state: Game) -> Game:
        return play.end_turn(state, Ending.TIME_OUT)

    def stop(self, state: Game) -> Game:
        return play.finish(state, Outcome(None))

    def status(self, state: Game) -> Status[Place]:
        board = state.board
        return Status(
            # The clue and the guessing are timed apart, so each counts as a turn.
            turn=2 * len(board.turns) - (board.turn.clue is None),
            to_act=() if board.outcome else (play.to_act(board),),
            sides=len(Team),
            timed=board.review is not Review.PENDING,
        )

    def results(self, state: Game, seats: Seats[Place], past: Seats[Place]) -> list[Result]:
        winner = state.board.winner
        return [Result(seat.player, seat.place.role, seat.place.team is winner) for seat in seats]

    def view(self, state: Game) -> Board | Debrief:
        return view(state)

    def secret(self, state: Game, place: Place) -> Briefing | None:
        return briefing(state, place.team) if place.role is Role.SPYMASTER else None
