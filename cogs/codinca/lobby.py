"""Who plays which element, and the buttons for choosing one."""

from cogs.codinca.names import ELEMENTS, EMOJI, name
from cogs.match.computers import player_list
from cogs.ui.components import Button, MatchIds, Row
from cogs.ui.language import Language
from cogs.ui.markup import lines
from games.codinca.altar import Element
from matches.model.match import AnyPublicMatch


def seats(public: AnyPublicMatch, _: Language) -> str:
    table, free = public.table, _("*free*")
    return lines(
        *(
            f"{name(element, _)}: {player_list(table, table.players(element), _) or free}"
            for element in Element
            if public.view is None or public.table.players(element)
        )
    )


def seat_buttons(public: AnyPublicMatch, ids: MatchIds, _: Language) -> list[Row]:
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
