"""A match: a table, the rules played at it, and the state of play."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, Self

from games.refusal import Illegal
from games.rules import M, P, Rules, S, Seat, Status, V, X, is_computer
from matches.model.refusals import Reason
from matches.model.table import Event, News, Phase, Table

_WRONG_PHASE = {
    Phase.LOBBY: Reason.NOT_BEGUN,
    Phase.PLAYING: Reason.ALREADY_BEGUN,
    Phase.ENDED: Reason.GAME_ENDED,
}


@dataclass(frozen=True)
class PublicMatch(Generic[P, V]):
    """A match without its secrets. Public messages are built from this alone."""

    id: int
    table: Table[P]
    turn: int
    waiting: tuple[int, ...]
    vacancies: tuple[P, ...]
    running: bool
    computers_turn: bool
    _view: V | None

    @property
    def dealt(self) -> bool:
        """Whether there is a game to see."""
        return self._view is not None

    @property
    def view(self) -> V:
        """What everyone may see of the game; asking before the deal is refused."""
        if self._view is None:
            raise Illegal(Reason.NOT_BEGUN)
        return self._view


@dataclass(frozen=True)
class Match(Generic[P, S, M, V, X]):
    """One game at one table, from its lobby to its end."""

    rules: Rules[P, S, M, V, X]
    table: Table[P]
    state: S | None = None  # None until the deal.
    id: int = 0  # 0 until it is stored.
    revision: int = 0
    # The request that made this very object has raised the table's cue. It is not stored.
    newly_cued: bool = field(default=False, compare=False)

    @property
    def dealt(self) -> bool:
        """Whether there is a state of play."""
        return self.state is not None

    @property
    def dealt_state(self) -> S:
        """The state of play, for callers that know the match to be past its deal."""
        assert self.state is not None
        return self.state

    @cached_property
    def status(self) -> Status[P]:
        """Whose turn it is; before the deal, it is turn 0 and nobody's."""
        return Status(0, (), 0) if self.state is None else self.rules.status(self.state)

    @property
    def turn(self) -> int:
        """The number of the current turn."""
        return self.status.turn

    @cached_property
    def vacancies(self) -> tuple[P, ...]:
        """The places that must be filled before play can begin or go on."""
        table = self.table
        if table.phase is Phase.ENDED:
            return ()
        return self.rules.vacancies(table.setup.choices, table.seats, dealt=self.dealt)

    @property
    def waiting(self) -> tuple[int, ...]:
        """The players who are to move."""
        held_up = self.vacancies or self.table.phase is Phase.ENDED
        return () if held_up else self.table.players(*self.status.to_act)

    @property
    def running(self) -> bool:
        """Whether moves can be made right now."""
        return self.table.phase is Phase.PLAYING and not (self.table.paused or self.vacancies)

    @property
    def computers_turn(self) -> bool:
        """Whether only computers are to move."""
        waiting = self.waiting
        return bool(waiting) and all(map(is_computer, waiting))

    @cached_property
    def _public(self) -> PublicMatch[P, V]:
        return PublicMatch(
            self.id,
            self.table,
            self.turn,
            self.waiting,
            self.vacancies,
            self.running,
            self.computers_turn,
            None if self.state is None else self.rules.view(self.state),
        )

    def public(self) -> PublicMatch[P, V]:
        """Return all of the match that everyone may see."""
        return self._public

    def secret(self, player: int) -> X | None:
        """Return what only this player may see, if anything."""
        seat = self.table.seat(player)
        if seat is None or self.state is None:
            return None
        return self.rules.secret(self.state, seat.place)

    def seat_of(self, player: int) -> Seat[P]:
        """Return the player's seat, and refuse a player who has none."""
        if (seat := self.table.seat(player)) is None:
            kept = self.table.seat_kept_for(player) and not self.table.strangers
            raise Illegal(Reason.SEAT_IS_KEPT if kept else Reason.NOT_SEATED)
        return seat

    def require(self, phase: Phase) -> None:
        """Refuse unless the match is in this phase."""
        if self.table.phase is not phase:
            raise Illegal(_WRONG_PHASE[self.table.phase])

    def require_running(self) -> None:
        """Refuse, with the cause, unless moves can be made right now."""
        self.require(Phase.PLAYING)
        if self.vacancies:
            raise Illegal(Reason.SEATS_VACANT, places=self.vacancies)
        if self.table.paused:
            raise Illegal(Reason.PAUSED)

    def with_table(self, **changes: Any) -> Self:
        """Return a copy with these fields of its table changed."""
        return replace(self, table=replace(self.table, **changes))

    def with_state(self, state: S) -> Self:
        """Return a copy with this state of play."""
        return replace(self, state=state)

    def with_news(self, event: Event, player: int | None = None, other: int | None = None) -> Self:
        """Return a copy whose board reports this event."""
        return self.with_table(news=News(event, player, other))

    def arranged(self) -> Self:
        """Return a copy whose seats the rules have tidied."""
        return self.with_table(seats=self.rules.arrange(self.table.setup.choices, self.table.seats))

    def closed(self) -> Self:
        """Return a copy that has ended without a result."""
        stopped = self if self.state is None else self.with_state(self.rules.stop(self.state))
        return stopped.with_table(phase=Phase.ENDED)
