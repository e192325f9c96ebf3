"""Seating computers, and how they are listed."""

from collections.abc import Iterable
from typing import Any

from discord import ButtonStyle, SelectOption

from cogs.shared.controls import Button, Control, Controls, Menu, Row
from cogs.shared.language import N_, Language
from cogs.shared.markup import lines, mention, small
from cogs.shared.options import Option
from cogs.shared.post import Post
from cogs.shared.presenter import Presenter
from games.rules import Level, is_computer
from matches.match import AnyScene
from matches.table import Table

LEVELS = {Level.EASY: N_("easy"), Level.NORMAL: N_("normal"), Level.HARD: N_("hard")}
DAILY = Control("daily", 0, None, "open")

_LEVEL = Option("level", N_("Level"), {level.value: text for level, text in LEVELS.items()})


def roll(table: Table[Any], players: Iterable[int], _: Language) -> str:
    """Mentions, with each computer's level."""
    return " ".join(
        mention(player) + (f" ({_(LEVELS[table.levels[player]])})" if is_computer(player) else "")
        for player in players
    )


def fill_button(controls: Controls, _: Language) -> Button:
    return Button(_("Fill with computers"), controls.always("fill"), ButtonStyle.primary, "🤖")


def lobby_rows(scene: AnyScene, controls: Controls, _: Language) -> list[Row]:
    others = [Button(_("Add a computer"), controls.now("computers"))]
    if len(scene.table.people) == 1:
        others.append(Button(_("Daily puzzle"), DAILY))
    return [[fill_button(controls, _)] if scene.vacancies else [], others]


def panel(presenter: Presenter, scene: AnyScene, level: Level, _: Language) -> Post:
    controls = presenter.controls(scene)
    places = [
        SelectOption(label=presenter.name(place, _), value=str(index))
        for index, place in enumerate(presenter.places(scene))
    ]
    seated = [
        SelectOption(
            label=mention(seat.player),
            description=presenter.name(seat.place, _),
            value=str(seat.player),
        )
        for seat in scene.table.computers
    ]
    rows: list[Row] = [
        [_LEVEL.menu(controls.now("computers"), level, _)],
        [Menu(_("Seat a computer as…"), controls.now("seat-computer", level), places)],
        [Menu(_("Remove a computer"), controls.now("remove-computer", level), seated)]
        if seated
        else [],
    ]
    how = _("Choose a level, then a seat. A computer gives its seat up to a person who wants it.")
    return Post(lines(presenter.seats(scene, _), small(how)), rows=rows)
