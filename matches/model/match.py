"""A match: a table, the rules played at it, and the state of play."""

from dataclasses import dataclass, replace
from typing import Any, Generic

from games.refusal import Illegal
from games.rules import AnyRules, P, Seat, V, is_computer
from matches.model.refusals import Reason
from matches.model.table import Event, News, Phase, Table


@dataclass(frozen=True)
class PublicMatch(Generic[P, V]):
    """All of a match that everyone may see. Public messages are built from this alone."""

    match: int
    table: Table[P]
    view: V
    turn: int
    waiting: tuple[int, ...]
    vacancies: tuple[P, ...]

    @property
    def running(self) -> bool:
        """Whether moves can be made right now."""
        return self.table.phase is Phase.PLAYING and not (self.table.paused or self.vacancies)

    @property
    def computers_turn(self) -> bool:
        return bool(self.waiting) and all(map(is_computer, self.waiting))


AnyPublicMatch = PublicMatch[Any, Any]


@dataclass(frozen=True)
class Match:
    rules: AnyRules
    table: Table[Any]
    state: Any = None  # None until the deal.
    id: int = 0  # 0 until it is stored.
    revision: int = 0

    @property
    def vacancies(self) -> tuple[Any, ...]:
        table = self.table
        return self.rules.vacancies(table.setup.choices, table.seats, dealt=self.state is not None)

    @property
    def turn(self) -> int:
        return self.rules.status(self.state).turn if self.state else 0

    def arranged(self) -> "Match":
        return self.with_table(seats=self.rules.arrange(self.table.setup.choices, self.table.seats))

    def public(self) -> AnyPublicMatch:
        table, rules = self.table, self.rules
        ended = table.phase is Phase.ENDED
        vacancies = () if ended else self.vacancies
        if self.state is None:
            return PublicMatch(self.id, table, None, 0, (), vacancies)
        status = rules.status(self.state)
        waiting = () if vacancies else table.players(*status.to_act)
        return PublicMatch(self.id, table, rules.view(self.state), status.turn, waiting, vacancies)

    def secret(self, player: int) -> Any:
        """What only this player may see, or None."""
        seat = self.table.seat(player)
        return self.rules.secret(self.state, seat.place) if seat and self.state else None

    def seat_of(self, player: int) -> Seat[Any]:
        if (seat := self.table.seat(player)) is None:
            raise Illegal(Reason.NOT_SEATED)
        return seat

    def require(self, phase: Phase) -> None:
        if self.table.phase is not phase:
            raise Illegal(_WRONG_PHASE[self.table.phase])

    def require_running(self) -> None:
        self.require(Phase.PLAYING)
        if vacancies := self.vacancies:
            raise Illegal(Reason.SEATS_VACANT, places=vacancies)
        if self.table.paused:
            raise Illegal(Reason.PAUSED)

    def with_table(self, **changes: Any) -> "Match":
        return replace(self, table=replace(self.table, **changes))

    def with_state(self, state: Any) -> "Match":
        return replace(self, state=state)

    def with_news(
        self, event: Event, player: int | None = None, other: int | None = None
    ) -> "Match":
        return self.with_table(news=News(event, player, other))

    def closed(self) -> "Match":
        """Ended without a winner."""
        state = self.state and self.rules.stop(self.state)
        return self.with_state(state).with_table(phase=Phase.ENDED)


_WRONG_PHASE = {
    Phase.LOBBY: Reason.NOT_BEGUN,
    Phase.PLAYING: Reason.ALREADY_BEGUN,
    Phase.ENDED: Reason.GAME_ENDED,
}
