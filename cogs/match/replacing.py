"""The panel for seating computers, and the form for replacing a player."""

from collections.abc import Mapping

from discord import SelectOption, ui

from cogs.match import computers
from cogs.match.context import GameContext, Handler
from cogs.ui.modals import answers, modal
from games.refusal import Illegal
from games.rules import Level
from matches.model import requests, seating
from matches.model.refusals import Reason


async def _computers(ctx: GameContext) -> None:
    """Opens the panel, or changes the level in it."""
    match = await ctx.match()
    seating.require_a_say(match, ctx.actor)
    level = Level(ctx.choice) if ctx.data.get("values") else Level.NORMAL
    await ctx.reply_in_place(computers.panel(ctx.presenter, match.public(), level, ctx.language))


async def _change_computers(ctx: GameContext, request: requests.AnyRequest) -> None:
    match, level = await ctx.commit(request), Level(ctx.argument)
    await ctx.show(match, computers.panel(ctx.presenter, match.public(), level, ctx.language))


async def _seat_computer(ctx: GameContext) -> None:
    place = ctx.presenter.places((await ctx.match()).public())[int(ctx.choice) :][:1]
    await _change_computers(ctx, requests.AddComputer(Level(ctx.argument), tuple(place)))


async def replace_player(
    ctx: GameContext, player: int, successor: int | None, bot: bool, level: str | None
) -> None:
    """Naming this bot as the successor is another way to ask for a computer."""
    if successor == ctx.interaction.application_id:
        successor, level = None, level or Level.NORMAL
    elif successor and level:
        raise Illegal(Reason.TWO_SUCCESSORS)
    elif bot:
        raise Illegal(Reason.SUCCESSOR_IS_A_BOT)
    await ctx.submit(requests.Replace(player, successor, Level(level) if level else None))


async def _ask_whom_to_replace(ctx: GameContext) -> None:
    ids, _ = ctx.presenter.ids((await ctx.match()).public()), ctx.language
    levels = [SelectOption(label=_(text), value=level) for level, text in computers.LEVELS.items()]
    form = modal(
        _("Replace a player"),
        ids.any_turn("replace-now"),
        ui.Label(
            text=_("Who has gone?"), component=ui.UserSelect(custom_id="player", required=True)
        ),
        ui.Label(
            text=_("Who takes over?"),
            description=_("Leave this empty to just take them out of the game."),
            component=ui.UserSelect(custom_id="by", min_values=0, required=False),
        ),
        ui.Label(
            text=_("Or let a computer take over"),
            component=ui.Select(custom_id="computer", options=levels, min_values=0, required=False),
        ),
    )
    await ctx.interaction.response.send_modal(form)


async def _replace_as_answered(ctx: GameContext) -> None:
    fields = answers(ctx.data)
    successor = next(iter(fields.get("by", ())), None)
    bot = successor and ctx.data["resolved"]["users"][successor].get("bot")
    player, level = int(fields["player"][0]), next(iter(fields.get("computer", ())), None)
    await replace_player(ctx, player, int(successor) if successor else None, bool(bot), level)


PRESSES: Mapping[str, Handler] = {
    "computers": _computers,
    "seat-computer": _seat_computer,
    "remove-computer": lambda ctx: _change_computers(ctx, requests.Replace(int(ctx.choice))),
    "replace": _ask_whom_to_replace,
    "replace-now": _replace_as_answered,
}
