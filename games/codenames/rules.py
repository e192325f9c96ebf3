"""Codenames, as a match hosts it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from types import MappingProxyType

from games.codenames import dealing, duet, play, seating, teams, thinking
from games.codenames.board import Board, Cause, Ending, Identity, Outcome, Review, Team, Turn
from games.codenames.game import Game, KeyCard, View, key_card, view
from games.codenames.moves import Move
from games.codenames.options import CHOICES, ONE_WORD, Options
from games.codenames.scores import duet_score, is_won_mission
from games.codenames.seating import Place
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
    """The rules of Codenames, in teams, as a Duet or as a Trio."""

    name = "codenames"
    options = CHOICES
    for_strangers = MappingProxyType({"mode": "duet", "cards": "pictures", "clues": ONE_WORD})
    uses_language = True

    def accepts(self, option: str, value: str) -> bool:
        return option == "pack" or super().accepts(option, value)

    def places(self, options: Choices) -> seating.Layout:
        chosen = Options.read(options)
        return seating.SIDES if chosen.duet else seating.TRIO if chosen.trio else seating.PLACES

    def choose_place(
        self,
        options: Choices,
        player: int,
        among: Sequence[Place],
        seats: Seats[Place],
        past: Seats[Place],
        state: Game | None,
    ) -> Place:
        return seating.choose(player, among, seats, past, self.places(options))

    def vacancies(self, options: Choices, seats: Seats[Place], *, dealt: bool) -> tuple[Place, ...]:
        return seating.vacancies(seats, self.places(options))

    def arrange(self, options: Choices, seats: Seats[Place]) -> Seats[Place]:
        return seating.arrange(seats, self.places(options))

    def shuffle(
        self, options: Choices, seats: Seats[Place], rng: Random, ratings: Mapping[int, float]
    ) -> Seats[Place]:
        return seating.shuffle(seats, rng, self.places(options), ratings)

    def rotate(self, options: Choices, seats: Seats[Place]) -> Seats[Place]:
        chosen = Options.read(options)
        if chosen.trio:
            return seating.rotate_trio(seats)
        return seats if chosen.duet else seating.rotate(seats)

    def next_options(self, options: Choices, state: Game) -> Choices:
        return {**options, "mission": "next"} if is_won_mission(state.board) else options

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
        board = replace(board, mission=chosen.mission, mistake_limit=chosen.mistakes)
        return Game(replace(board, trio=chosen.trio, one_word=chosen.one_word), key, back)

    def apply(self, state: Game, seat: Seat[Place], move: Move) -> Game:
        return play.apply(
            state, replace(seat, place=seating.acting_as(seat.place, state.board)), move
        )

    def unseat(self, state: Game, seat: Seat[Place], *, succeeded: bool) -> Game:
        return play.unseat(state, seat)

    def time_out(self, state: Game) -> Game:
        return play.end_turn(state, Ending.TIME_OUT)

    def stop(self, state: Game) -> Game:
        return play.finish(state, Outcome(Cause.STOPPED))

    def status(self, state: Game) -> Status[Place]:
        board = state.board
        untimed = board.review is Review.PENDING or board.either_may_start or board.sudden_death
        to_act = () if board.outcome else play.to_act(board)
        return Status(
            # The clue and the guessing are timed apart, so each counts as a turn.
            turn=2 * len(board.turns) - (board.turn.clue is None),
            to_act=tuple(seating.held_in(place, board) for place in to_act),
            sides=len(Team),
            timed=not untimed,
        )

    def results(self, state: Game, seats: Seats[Place], past: Seats[Place]) -> list[PlayerResult]:
        score = duet_score(board := state.board)

        def result(player: int, place: Place) -> PlayerResult:
            if place == seating.SHARED:  # They neither win nor lose.
                return PlayerResult(player, seating.Role.OPERATIVE, Result.TIE)
            outcome = Result.WIN if score or place.team is board.winner else Result.LOSS
            if board.duet:
                return PlayerResult(player, place.role, outcome, score=score.points if score else 0)
            return PlayerResult(player, place.role, outcome, side=place.team)

        return [result(seat.player, seat.place) for seat in seats]

    def view(self, state: Game) -> View:
        return view(state)

    def secret(self, state: Game, place: Place) -> KeyCard | None:
        return None if place.role in seating.GUESSING_ROLES else key_card(state, place.team)

    def moves_before_people(self, view: View, *, advising: bool) -> bool:
        assert isinstance(view, Board)
        return view.advice is None if advising else view.either_may_start

    def think(self, turn: ComputerTurn[Place, View, KeyCard], rng: Random) -> Move:
        board = turn.view
        assert isinstance(board, Board)
        place = seating.acting_as(turn.place, board)
        if turn.advising:
            return thinking.advise(board, place)
        return thinking.move(board, turn.secret, place, turn.level, rng)
