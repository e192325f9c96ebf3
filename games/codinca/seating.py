"""Who plays which element."""

from collections.abc import Sequence
from dataclasses import replace

from games.codinca.altar import Element
from games.codinca.game import Board
from games.codinca.refusals import Reason
from games.refusal import Illegal
from games.rules import Seats

FEWEST_PLAYERS = 2

# Two players sit opposite each other.
_HANDED_OUT = (Element.EARTH, Element.FIRE, Element.AIR, Element.WATER)


def free(seats: Seats[Element]) -> list[Element]:
    return [element for element in _HANDED_OUT if all(s.place is not element for s in seats)]


def choose(among: Sequence[Element], seats: Seats[Element]) -> Element:
    if not (elements := free(seats)):
        raise Illegal(Reason.ALTAR_FULL)
    for element in elements:
        if element in among or not among:
            return element
    holder = next(seat for seat in seats if seat.place in among)
    raise Illegal(Reason.ELEMENT_TAKEN, element=holder.place, player=holder.player)


def take_over(
    player: int, among: Sequence[Element], seats: Seats[Element], past: Seats[Element], board: Board
) -> Element:
    """Seat a player after the deal, which is possible only in place of one being replaced."""
    element = next((e for e in free(seats) if e in among and e in board.playing), None)
    if any(seat.player == player and seat.place is not element for seat in past):
        raise Illegal(Reason.SECOND_HAND)
    if element is None:
        raise Illegal(Reason.ALREADY_DEALT)
    return element


def arrange(seats: Seats[Element]) -> Seats[Element]:
    """Give those who did not choose an element the first ones that nobody chose."""
    elements = iter(free(tuple(seat for seat in seats if seat.chosen)))
    return tuple(seat if seat.chosen else replace(seat, place=next(elements)) for seat in seats)
