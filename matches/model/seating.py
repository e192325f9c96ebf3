"""Taking and leaving seats. In a lobby, computers make room for people."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count

from games.refusal import Illegal, Refusal
from games.rules import Level, M, P, S, Seat, V, X
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.table import Event, Phase


def join(match: Match[P, S, M, V, X], player: int, among: Sequence[P]) -> Match[P, S, M, V, X]:
    """Seat a person in one of these places, or anywhere if none is named."""
    if seat := match.table.seat(player):
        claims_it = match.table.phase is Phase.LOBBY and not seat.chosen and len(among) == 1
        if (not among or seat.place in among) and not claims_it:
            raise Illegal(Reason.ALREADY_SEATED, place=seat.place)
    joined = _joined(match, player, among)
    if seat and joined.seat_of(player).place == seat.place and not claims_it:
        raise Illegal(Reason.ALREADY_SEATED, place=seat.place)
    return joined.with_news(Event.JOINED, player)


def _joined(match: Match[P, S, M, V, X], player: int, among: Sequence[P]) -> Match[P, S, M, V, X]:
    def sit_down(match: Match[P, S, M, V, X]) -> Match[P, S, M, V, X]:
        return seated(match, player, among, chosen=len(among) == 1)

    if match.table.phase is not Phase.LOBBY:
        kept = match.table.seat_kept_for(player)
        returns = kept and (not among or kept.place in among)
        return unseated(match, kept, player) if kept and returns else sit_down(match)
    try:
        return around_computers(match, sit_down, move_all=False)
    except Refusal:
        return around_computers(match, sit_down, move_all=True)


def leave(match: Match[P, S, M, V, X], player: int) -> Match[P, S, M, V, X]:
    """Unseat a player, who also turns down any seat that they were to take over."""
    table = match.table
    summonses = tuple(summons.without(player) for summons in table.summonses)
    match = match.with_table(summonses=summonses)
    if table.seat(player) or summonses == table.summonses:
        match = unseated(match, match.seat_of(player), None)
    return match.with_news(Event.LEFT, player)


def seated(
    match: Match[P, S, M, V, X], player: int, among: Sequence[P], *, chosen: bool = False
) -> Match[P, S, M, V, X]:
    """Seat a player, who gives up any seat that they had."""
    table, rules = match.table, match.rules
    others = table.others(player)
    place = rules.choose_place(table.setup.choices, player, among, others, table.past, match.state)
    seat = Seat(player, place, chosen)
    if table.phase is Phase.LOBBY:
        return match.with_table(seats=(*others, seat)).arranged()
    if old := table.seat(player):
        match = match.with_state(rules.unseat(match.dealt_state, old, succeeded=False))
    past = [held for held in table.past if (held.player, held.place) != (player, place)]
    return match.with_table(seats=(*others, seat), past=(*past, seat))


def unseated(
    match: Match[P, S, M, V, X], seat: Seat[P], successor: int | None
) -> Match[P, S, M, V, X]:
    """Empty a seat or hand it on, and close the match if no person is left."""
    match = match.with_table(seats=match.table.others(seat.player))
    if match.state is not None:
        succeeded = successor is not None
        match = match.with_state(match.rules.unseat(match.state, seat, succeeded=succeeded))
    if successor is not None:
        match = seated(match, successor, [seat.place], chosen=True)
    elif match.table.phase is Phase.LOBBY:
        match = match.arranged()
    table = match.table
    if not table.people:
        return match.closed()
    return match.with_table(
        host=table.host if table.seat(table.host) else table.people[0],
        summonses=tuple(summons for summons in table.summonses if summons.player != seat.player),
    )


def new_computer(match: Match[P, S, M, V, X], level: Level) -> tuple[Match[P, S, M, V, X], int]:
    """Give a computer an id and a level, but no seat yet."""
    if not match.rules.has_computer:
        raise Illegal(Reason.NO_COMPUTER)
    table = match.table
    taken = {seat.player for seat in (*table.seats, *table.past)}
    computer = next(player for player in count(-1, -1) if player not in taken)
    return match.with_table(levels={**table.levels, computer: level}), computer


def filled(match: Match[P, S, M, V, X], level: Level) -> Match[P, S, M, V, X]:
    """Seat a computer in each vacancy."""
    while vacancies := match.vacancies:
        match = seated(*new_computer(match, level), vacancies[:1])
    return match


def around_computers(
    match: Match[P, S, M, V, X],
    change: Callable[[Match[P, S, M, V, X]], Match[P, S, M, V, X]],
    *,
    move_all: bool,
) -> Match[P, S, M, V, X]:
    """Change a lobby with the computers out of the way, then seat them again where they fit.

    Those that only filled a gap always get up. With `move_all`, so do those that were asked for.
    """
    table = match.table
    standing = [seat for seat in table.computers if move_all or not seat.chosen]
    match = change(match.with_table(seats=tuple(s for s in table.seats if s not in standing)))
    for seat in (seat for seat in standing if seat.chosen):
        for among in ([seat.place], ()):
            with suppress(Refusal):
                match = seated(match, seat.player, among, chosen=True)
                break
    fillers = [seat.player for seat in standing if not seat.chosen]
    return filled(match, table.levels[fillers[0]]) if fillers else match
