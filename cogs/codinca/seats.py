"""Who plays which element, and the buttons for choosing one."""

from cogs.codinca.names import ELEMENTS, EMOJI, name
from cogs.shared.computers import roll
from cogs.shared.controls import Button, Controls, Row
from cogs.shared.language import Language
from cogs.shared.markup import lines
from games.codinca.altar import Element
from matches.match import AnyScene


def seats(scene: AnyScene, _: Language) -> str:
    free = _("*free*")
    return lines(
        *(
            f"{name(element, _)}: {roll(scene.table, scene.table.players(element), _) or free}"
            for element in Element
            if scene.view is None or scene.table.players(element)
        )
    )


def seat_buttons(scene: AnyScene, controls: Controls, _: Language) -> list[Row]:
    buttons = [
        Button(
            _(ELEMENTS[element]),
            controls.now("seat", element),
            emoji=EMOJI[element],
            enabled=not scene.table.has_person(element),
        )
        for element in Element
    ]
    return [buttons[:2], buttons[2:]]
