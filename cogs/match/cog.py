"""The commands that every game has."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.live_board import Delivery
from cogs.match import actions, replacing, standings
from cogs.match.computers import LEVELS
from cogs.match.context import GameContext, Handler
from cogs.match.presenter import Presenter
from cogs.ui.components import CustomId
from cogs.ui.language import T_
from cogs.ui.options import choices
from games.refusal import Illegal, Refusal
from matches.model import requests
from matches.model.refusals import Reason
from matches.services import Services

TIMER_HELP = T_("Seconds for each turn, 30 to 600, or 0 for no timer")
LANGUAGE_HELP = T_("The language of the board")
LEVEL_HELP = T_("How well it plays. Left out, normal")


class GameCog(commands.GroupCog):
    presenter: ClassVar[Presenter]
    presses: ClassVar[Mapping[str, Handler]]

    def __init__(self, services: Services, delivery: Delivery) -> None:
        self._services = services
        self._delivery = delivery

    def ctx(
        self, interaction: discord.Interaction, custom_id: CustomId | None = None
    ) -> GameContext:
        return GameContext(interaction, self._services, self._delivery, self.presenter, custom_id)

    async def press(self, interaction: discord.Interaction, custom_id: CustomId) -> None:
        async with self.ctx(interaction, custom_id) as ctx:
            handler = self.presses.get(custom_id.action) or actions.PRESSES.get(custom_id.action)
            if handler is None:
                raise Illegal(Reason.TOO_LATE)
            await handler(ctx)

    async def on_turn(self, interaction: discord.Interaction) -> tuple[Any, Any]:
        """For autocomplete: the public view and this player's place, if it is their move."""
        with suppress(Refusal):
            match, place = await self.ctx(interaction).to_move()
            if interaction.user.id in (public := match.public()).waiting:
                return public.view, place
        return None, None

    @app_commands.command(description=T_("Deal the cards and begin"))
    async def begin(self, interaction: discord.Interaction) -> None:
        async with self.ctx(interaction) as ctx:
            await ctx.submit(requests.Begin())

    @app_commands.command(description=T_("Bring the board to the bottom of the channel"))
    @app_commands.describe(text=T_("Show it as text instead, only to you"))
    async def board(self, interaction: discord.Interaction, text: bool = False) -> None:
        async with self.ctx(interaction) as ctx:
            if text:
                await actions.board_as_text(ctx)
            else:
                await ctx.show(await ctx.match())

    @app_commands.command(description=T_("Give up your seat"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.ctx(interaction) as ctx:
            await ctx.submit(requests.Leave())

    @app_commands.command(description=T_("End the game without a winner"))
    async def stop(self, interaction: discord.Interaction) -> None:
        async with self.ctx(interaction) as ctx:
            await actions.stop(ctx)

    @app_commands.command(description=T_("Pause the game and its timer"))
    async def pause(self, interaction: discord.Interaction) -> None:
        async with self.ctx(interaction) as ctx:
            await ctx.submit(requests.Pause())

    @app_commands.command(description=T_("Go on after a pause"))
    async def resume(self, interaction: discord.Interaction) -> None:
        async with self.ctx(interaction) as ctx:
            await ctx.submit(requests.Resume())

    @app_commands.command(description=T_("Replace a player who has gone"))
    @app_commands.describe(
        player=T_("The player who has gone"),
        by=T_("Who takes over. Left out, the player is just taken out of the game"),
        computer=T_("Let a computer of this level take over instead"),
    )
    @app_commands.choices(computer=choices(LEVELS))
    async def replace(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        by: discord.Member | None = None,
        computer: str | None = None,
    ) -> None:
        async with self.ctx(interaction) as ctx:
            await replacing.replace_player(
                ctx, player.id, by.id if by else None, bool(by and by.bot), computer
            )

    @app_commands.command(description=T_("Learn the game in a minute"))
    async def rules(self, interaction: discord.Interaction) -> None:
        async with self.ctx(interaction) as ctx:
            await actions.rules(ctx)

    @app_commands.command(description=T_("Games played and won on this server"))
    @app_commands.describe(player=T_("Whose games to show. Left out, your own"))
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async with self.ctx(interaction) as ctx:
            who = (player or interaction.user).id
            await ctx.reply(await standings.stats(ctx, self.presenter, who))


def suggestions(options: Mapping[str, str]) -> list[app_commands.Choice[str]]:
    """Autocomplete choices from values and their labels."""
    return [app_commands.Choice(name=label, value=value) for value, label in options.items()][:25]
