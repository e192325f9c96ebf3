"""The panel for seating and removing computers."""

from collections.abc import Mapping

from discord import SelectOption

from cogs.match.context import GameContext, SharedHandler
from cogs.match.joining import place_at
from cogs.match.presenter import Presenter
from cogs.match.seats import LEVELS, place_options, seat_list
from cogs.ui.components import Menu, Row
from cogs.ui.language import N_, T_, Language
from cogs.ui.markup import lines, mention, small
from cogs.ui.message import Message
from cogs.ui.options import Option
from games.rules import Level, M, P, S, V, X
from matches.model import requests
from matches.model.match import PublicMatch
from matches.model.permissions import require_player_or_moderator

LEVEL = Option(
    "level",
    N_("Level"),
    T_("How well it plays. Left out, normal"),
    {level.value: text for level, text in LEVELS.items()},
)


def computers_panel(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], level: Level, _: Language
) -> Message:
    """Write the private panel that seats a computer of this level, or removes one."""
    ids = presenter.ids(public)
    places = place_options(presenter, public, _)
    seated = [
        SelectOption(
            label=mention(seat.player),
            description=presenter.name(seat.place, _),
            value=str(seat.player),
        )
        for seat in public.table.computers
    ]
    rows: list[Row] = [
        [LEVEL.menu(ids.this_turn("computers"), level, _)],
        [Menu(_("Seat a computer as…"), ids.this_turn("seat-computer", level), places)],
    ]
    if seated:
        rows.append([Menu(_("Remove a computer"), ids.this_turn("remove-computer", level), seated)])
    how = _("Choose a level, then a seat. A computer gives its seat up to a person who wants it.")
    return Message(lines(seat_list(presenter, public, _), small(how)), rows=rows)


async def _show_panel(ctx: GameContext[P, S, M, V, X]) -> None:
    """Opens the panel, or changes the level in it."""
    match = await ctx.match()
    require_player_or_moderator(match, ctx.actor)
    level = Level(ctx.choice) if ctx.data.get("values") else Level.NORMAL
    await ctx.reply_in_place(computers_panel(ctx.presenter, match.public(), level, ctx.language))


async def _change(ctx: GameContext[P, S, M, V, X], request: requests.Request[P, M]) -> None:
    match, level = await ctx.commit(request), Level(ctx.argument)
    await ctx.show(match, computers_panel(ctx.presenter, match.public(), level, ctx.language))


async def _seat(ctx: GameContext[P, S, M, V, X]) -> None:
    await _change(ctx, requests.AddComputer(Level(ctx.argument), await place_at(ctx, ctx.choice)))


PRESSES: Mapping[str, SharedHandler] = {
    "fill": lambda ctx: ctx.submit(requests.Fill()),
    "computers": _show_panel,
    "seat-computer": _seat,
    "remove-computer": lambda ctx: _change(ctx, requests.Replace(int(ctx.choice))),
}
