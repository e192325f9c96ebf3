"""Putting a person or a computer into a seat, and taking them out. `seating` says who may."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from games.refusal import Refusal
from games.rules import Level, Seat, is_computer
from matches.model.match import Match
from matches.model.table import Phase


def seated(match: Match, player: int, among: Sequence[Any], *, chosen: bool = False) -> Match:
    """Seat a player, who gives up any seat that they had."""
    table, rules = match.table, match.rules
    others = table.others(player)
    place = rules.place(table.setup.choices, player, among, others, table.past, match.state)
    seat = Seat(player, place, chosen)
    if table.phase is Phase.LOBBY:
        return match.with_table(seats=(*others, seat)).arranged()
    if old := table.seat(player):
        match = match.with_state(rules.unseat(match.state, old, succeeded=False))
    past = [held for held in table.past if (held.player, held.place) != (player, place)]
    return match.with_table(seats=(*others, seat), past=(*past, seat))


def unseated(match: Match, seat: Seat[Any], successor: int | None) -> Match:
    match = match.with_table(seats=match.table.others(seat.player))
    if match.state:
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


def new_computer(match: Match, level: Level) -> tuple[Match, int]:
    table = match.table
    taken = {seat.player for seat in (*table.seats, *table.past)}
    computer = next(player for player in count(-1, -1) if player not in taken)
    return match.with_table(levels={**table.levels, computer: level}), computer


def filled(match: Match, level: Level) -> Match:
    while vacancies := match.vacancies:
        match = seated(*new_computer(match, level), vacancies[:1])
    return match


def making_way(match: Match, change: Callable[[Match], Match], *, everyone: bool) -> Match:
    """Change a lobby with the computers out of the way, then seat them again where they fit.

    Those that only filled a gap always get up. With `everyone`, so do those that were asked for.
    """
    table = match.table
    standing = [seat for seat in table.computers if everyone or not seat.chosen]
    match = change(match.with_table(seats=tuple(s for s in table.seats if s not in standing)))
    for seat in (seat for seat in standing if seat.chosen):
        for among in ([seat.place], ()):
            with suppress(Refusal):
                match = seated(match, seat.player, among, chosen=True)
                break
    fillers = [seat.player for seat in standing if not seat.chosen]
    return filled(match, table.levels[fillers[0]]) if fillers else match


def seat_kept_for(match: Match, player: int) -> Seat[Any] | None:
    """The seat in which a computer has stood in for this player since they went."""
    table = match.table
    last_held_by = {s.place: s.player for s in table.past if not is_computer(s.player)}
    for seat in table.computers if table.seat(player) is None else ():
        if not table.has_person(seat.place) and last_held_by.get(seat.place) == player:
            return seat
    return None
