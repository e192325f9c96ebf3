"""Seating computers, and how they are listed."""

from collections.abc import Iterable
from typing import Any

from discord import ButtonStyle, SelectOption

from cogs.match.presenter import Presenter
from cogs.ui.components import Button, CustomId, MatchIds, Menu, Row
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, mention, small
from cogs.ui.message import Message
from cogs.ui.options import Option
from games.rules import Level, is_computer
from matches.model.match import AnyPublicMatch
from matches.model.table import Table

LEVELS = {Level.EASY: N_("easy"), Level.NORMAL: N_("normal"), Level.HARD: N_("hard")}
DAILY = CustomId("daily", 0, None, "open")

_LEVEL = Option("level", N_("Level"), {level.value: text for level, text in LEVELS.items()})


def player_list(table: Table[Any], players: Iterable[int], _: Language) -> str:
    """Mentions, with each computer's level."""
    return " ".join(
        mention(player) + (f" ({_(LEVELS[table.levels[player]])})" if is_computer(player) else "")
        for player in players
    )


def fill_button(ids: MatchIds, _: Language) -> Button:
    return Button(_("Fill with computers"), ids.any_turn("fill"), ButtonStyle.primary, "🤖")


def lobby_rows(public: AnyPublicMatch, ids: MatchIds, _: Language) -> list[Row]:
    others = [Button(_("Add a computer"), ids.this_turn("computers"))]
    if len(public.table.people) == 1:
        others.append(Button(_("Daily puzzle"), DAILY))
    return [[fill_button(ids, _)] if public.vacancies else [], others]


def panel(presenter: Presenter, public: AnyPublicMatch, level: Level, _: Language) -> Message:
    ids = presenter.ids(public)
    places = [
        SelectOption(label=presenter.name(place, _), value=str(index))
        for index, place in enumerate(presenter.places(public))
    ]
    seated = [
        SelectOption(
            label=mention(seat.player),
            description=presenter.name(seat.place, _),
            value=str(seat.player),
        )
        for seat in public.table.computers
    ]
    rows: list[Row] = [
        [_LEVEL.menu(ids.this_turn("computers"), level, _)],
        [Menu(_("Seat a computer as…"), ids.this_turn("seat-computer", level), places)],
        [Menu(_("Remove a computer"), ids.this_turn("remove-computer", level), seated)]
        if seated
        else [],
    ]
    how = _("Choose a level, then a seat. A computer gives its seat up to a person who wants it.")
    return Message(lines(presenter.seats(public, _), small(how)), rows=rows)
