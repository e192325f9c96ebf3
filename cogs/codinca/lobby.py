"""The buttons for choosing an element."""

from cogs.codinca.names import ELEMENTS, EMOJI
from cogs.codinca.types import PublicCodinca
from cogs.ui.components import Button, MatchIds, Row
from cogs.ui.language import Language
from games.codinca.altar import Element


def seat_buttons(public: PublicCodinca, ids: MatchIds, _: Language) -> list[Row]:
    buttons = [
        Button(
            _(ELEMENTS[element]),
            ids.this_turn("seat", element),
            emoji=EMOJI[element],
            enabled=not public.table.has_person(element),
        )
        for element in Element
    ]
    return [buttons[:2], buttons[2:]]
