"""Replacing a player, by command or in a form."""

from collections.abc import Mapping

import discord
from discord import SelectOption, ui

from cogs.match.context import GameContext, SharedHandler
from cogs.match.seats import LEVELS
from cogs.ui.commands import Given, Parameter, choices
from cogs.ui.language import T_
from cogs.ui.modals import answers, modal
from games.refusal import Illegal
from games.rules import Level, M, P, S, V, X
from matches.model import requests
from matches.model.refusals import Reason


def parameters(*, computers: bool) -> list[Parameter]:
    """List the options of the command, for a game with or without `computers`."""
    successor = T_("Who takes over. Left out, the player is just taken out of the game")
    level = T_("Let a computer of this level take over instead")
    return [
        Parameter("player", T_("The player who has gone"), type=discord.User, required=True),
        Parameter("by", successor, type=discord.User),
        *([Parameter("computer", level, choices(LEVELS))] if computers else []),
    ]


async def replace_player(ctx: GameContext[P, S, M, V, X], given: Given) -> None:
    """Replace a player as the command or the form says."""
    by, level = given.get("by"), given.get("computer")
    if by == str(ctx.interaction.application_id):  # Naming this bot also asks for a computer.
        by, level = None, level or Level.NORMAL
    elif by and level:
        raise Illegal(Reason.TWO_SUCCESSORS)
    elif by and ctx.data["resolved"]["users"][by].get("bot"):
        raise Illegal(Reason.SUCCESSOR_IS_A_BOT)
    elif by and ctx.server and by not in ctx.data["resolved"].get("members", ()):
        raise Illegal(Reason.SUCCESSOR_IS_ELSEWHERE, player=int(by))
    successor, computer = int(by) if by else None, Level(level) if level else None
    await ctx.submit(requests.Replace(int(given["player"]), successor, computer))


async def _open_form(ctx: GameContext[P, S, M, V, X]) -> None:
    ids, _ = ctx.presenter.ids((await ctx.match()).public()), ctx.language
    fields: list[ui.Label[ui.Modal]] = [
        ui.Label(
            text=_("Who has gone?"), component=ui.UserSelect(custom_id="player", required=True)
        ),
        ui.Label(
            text=_("Who takes over?"),
            description=_("Leave this empty to just take them out of the game."),
            component=ui.UserSelect(custom_id="by", min_values=0, required=False),
        ),
    ]
    if ctx.presenter.rules.has_computer:
        levels = [SelectOption(label=_(text), value=level) for level, text in LEVELS.items()]
        menu = ui.Select[ui.Modal](
            custom_id="computer", options=levels, min_values=0, required=False
        )
        fields.append(ui.Label(text=_("Or let a computer take over"), component=menu))
    form = modal(_("Replace a player"), ids.any_turn("replace-now"), *fields)
    await ctx.interaction.response.send_modal(form)


async def _replace_as_answered(ctx: GameContext[P, S, M, V, X]) -> None:
    given = {name: values[0] for name, values in answers(ctx.data).items() if values}
    await replace_player(ctx, given)


PRESSES: Mapping[str, SharedHandler] = {
    "replace": _open_form,
    "replace-now": _replace_as_answered,
    "here": lambda ctx: ctx.submit(requests.Answer()),
}
