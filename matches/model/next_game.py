"""From a game that has ended to the next one at the same table."""

from collections.abc import Mapping
from dataclasses import replace

from games.refusal import Illegal
from games.rules import M, P, S, Seats, V, X
from matches.model import hosting, timeouts
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import Open
from matches.model.table import Event, News, Phase, Setup, Table


def is_between_games(table: Table[P], now: float) -> bool:
    """Say whether a game has ended so lately that its players may well go on."""
    ended = table.phase is Phase.ENDED and bool(table.past) and not table.strangers
    return ended and bool(staying(table)) and now - table.active_at < timeouts.EVENING


def staying(table: Table[P]) -> list[int]:
    """List the people who will be in the next game."""
    return [player for player in table.people if player not in table.sitting_out]


def sit_out(match: Match[P, S, M, V, X], player: int) -> Match[P, S, M, V, X]:
    """Keep a player out of the next game."""
    table = match.table
    if table.phase is not Phase.ENDED:
        raise Illegal(Reason.NO_GAME)
    if player not in staying(table):
        raise Illegal(Reason.NOT_IN_THE_NEXT_GAME)
    return match.with_table(sitting_out=(*table.sitting_out, player))


def _setup(match: Match[P, S, M, V, X], defaults: Mapping[str, str] | None) -> Setup:
    """The last game's, but for those of the server's defaults that have changed since."""
    setup = match.table.setup
    if defaults is None or setup.defaults is None:
        return replace(setup, defaults=defaults)
    changed = {name: value for name, value in defaults.items() if setup.defaults.get(name) != value}
    return hosting.configured(match.rules, replace(setup, defaults=defaults), changed)


def _seats(table: Table[P], player: int) -> tuple[Seats[P], bool]:
    """The seats that stay, and whether a computer is still keeping one for a person."""
    kept = {table.seat_kept_for(seat.player): seat.player for seat in table.past}
    seats = []
    for seat in table.seats:
        if kept.get(seat) == player:
            seats.append(replace(seat, player=player))
        elif seat.player == player or seat.player not in table.sitting_out:
            # In a lobby, a computer that was not chosen gives way to whoever joins.
            seats.append(replace(seat, chosen=False) if seat in kept else seat)
    return tuple(seats), any(seat and holder != player for seat, holder in kept.items())


def request(
    match: Match[P, S, M, V, X],
    player: int,
    now: float,
    defaults: Mapping[str, str] | None,
    *,
    deal: bool,
) -> Open[P]:
    """Make the request that opens the next game. To `deal` is a wish, which needs a full table."""
    table, rules, setup = match.table, match.rules, _setup(match, defaults)
    if match.dealt and not deal:
        setup = replace(setup, options=rules.next_options(setup.options, match.dealt_state))
    seats, someone_may_return = _seats(table, player)
    if deal and all(seat.player != player for seat in seats):
        raise Illegal(Reason.NOT_IN_THAT_GAME)
    seats = rules.rotate(table.setup.choices, seats)
    reseat = rules.places(setup.choices) != rules.places(table.setup.choices)
    ready = not (reseat or someone_may_return or rules.vacancies(setup.choices, seats, dealt=False))
    still_here = bool(table.dms) or now - table.active_at < timeouts.INSTANT_REMATCH
    seated = {seat.player for seat in seats}
    return Open(
        table.server,
        table.channel,
        setup,
        seats,
        tuple((each, code) for each, code in table.languages.items() if each in seated),
        table.slow_turns,
        deal=deal and ready and still_here,
        levels=tuple(table.levels.items()),
        dms=tuple(table.dms.items()),
        strangers=table.strangers is not None,
        host=table.host if player not in seated and table.host in seated else None,
        reseat=reseat,
    )


def without(table: Table[P], players: set[int]) -> Table[P] | None:
    """Return just enough of an ended game for the others' next one, or None if there are none."""
    seats = tuple(seat for seat in table.seats if seat.player not in players)
    others = [player for player in table.people if player not in players]
    if table.dms or not (others and table.past):
        return None
    return replace(
        table,
        host=others[0],
        news=News(Event.FORGOTTEN),
        seats=seats,
        past=seats,
        languages={each: code for each, code in table.languages.items() if each in others},
        called=(),
        sitting_out=tuple(player for player in table.sitting_out if player in others),
    )
