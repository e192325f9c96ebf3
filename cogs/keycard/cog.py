"""`/keycard`: help, a server's settings, its leaderboard, and forgetting a player."""

from collections.abc import Sequence
from typing import Literal

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs.codenames import daily
from cogs.codenames import options as codenames
from cogs.delivery.live_board import Delivery
from cogs.interactions.context import Context
from cogs.keycard import forget_me
from cogs.match import standings
from cogs.match.cog import TIMER_HELP
from cogs.match.presenter import Presenter
from cogs.ui.components import Button, CustomId
from cogs.ui.language import T_
from cogs.ui.markup import lines, small
from cogs.ui.message import Message, RenderedMessage
from cogs.ui.options import PINGS, SERVER_LANGUAGE, TIMER, choices
from matches.model import hosting
from matches.services import Services

NAME = "keycard"


@app_commands.guild_only()
class KeycardCog(
    commands.GroupCog, name=NAME, description=T_("Help, settings, packs and leaderboard")
):
    def __init__(
        self, services: Services, delivery: Delivery, presenters: Sequence[Presenter]
    ) -> None:
        self._services = services
        self._delivery = delivery
        self._presenters = presenters
        of_games = [option for presenter in presenters for option in presenter.options]
        self._options = [SERVER_LANGUAGE, PINGS, TIMER, *of_games]

    @app_commands.command(description=T_("What this bot plays, and how to start"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with Context(interaction, self._services) as ctx:
            _ = ctx.language
            games = [
                f"### {game.title}\n{_(game.summary)}\n`/{game.rules.name} start`"
                for game in self._presenters
            ]
            how = _(
                "Each channel or thread can hold one game. Once it is open, everything works by"
                " buttons. `/keycard leaderboard` shows who wins here, and `/keycard settings`"
                " sets the server's defaults."
            )
            alone = _(
                "Too few people? Computers can take any seat, and `/codenames daily` is a puzzle"
                " for one. `/keycard forget-me` deletes your data."
            )
            credit = _(
                "An unofficial fan project. The pictures are made from OpenMoji (openmoji.org),"
                " CC BY-SA 4.0."
            )
            buttons = [
                Button(
                    _("Rules: {game}", game=game.title),
                    CustomId(game.rules.name, 0, None, "rules"),
                    ButtonStyle.primary,
                )
                for game in self._presenters
            ]
            await ctx.reply(Message(lines(how, alone, *games, small(credit)), rows=[buttons]))

    @app_commands.command(description=T_("Who has won the most games on this server"))
    async def leaderboard(self, interaction: discord.Interaction) -> None:
        async with Context(interaction, self._services) as ctx:
            _ = await ctx.server_language()
            message = await standings.leaderboard(
                ctx, self._presenters, await daily.ranking(ctx, _), _
            )
            await interaction.response.send_message(**RenderedMessage(message).to_send())

    @app_commands.command(name="forget-me", description=T_("Delete what is stored about you"))
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with Context(interaction, self._services) as ctx:
            await forget_me.ask(ctx, CustomId(NAME, 0, None, "forget"))

    @app_commands.command(description=T_("See or change this server's settings (Manage Server)"))
    @app_commands.describe(
        language=T_("The language of new games"),
        pings=T_("Who is pinged when the turn passes"),
        timer=TIMER_HELP,
        presses=T_("How a guess is made by button"),
        **codenames.HELP,
    )
    @app_commands.choices(
        language=choices(SERVER_LANGUAGE.values),
        pings=choices(PINGS.values),
        presses=choices(codenames.PRESSES.values),
        **codenames.CHOICES,
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        language: str | None = None,
        pings: str | None = None,
        timer: int | None = None,
        clues: str | None = None,
        presses: str | None = None,
        mode: str | None = None,
        cards: str | None = None,
        grid: str | None = None,
        turns: Literal[9, 10, 11] | None = None,
    ) -> None:
        async with Context(interaction, self._services) as ctx:
            await self._choose(
                ctx,
                language=language,
                pings=pings,
                timer=timer,
                clues=clues,
                presses=presses,
                mode=mode,
                cards=cards,
                grid=grid,
                turns=turns,
            )

    async def press(self, interaction: discord.Interaction, custom_id: CustomId) -> None:
        async with Context(interaction, self._services, custom_id=custom_id) as ctx:
            if custom_id.action == "forget":
                await forget_me.forget(ctx, self._delivery)
            else:
                await self._choose(ctx, **{custom_id.argument: ctx.choice})

    async def _choose(self, ctx: Context, /, **values: str | int | None) -> None:
        """Store what was given, and show all settings."""
        ctx.require_manager()
        preferences = self._services.preferences
        given = {name: str(value) for name, value in values.items() if value is not None}
        hosting.check_timer(int(given.get(TIMER.name, 0)))
        for name, value in given.items():
            await preferences.choose(ctx.server, name, value)
        chosen, _ = await preferences.of(ctx.server), ctx.language
        rows = [
            [
                option.menu(
                    CustomId(NAME, 0, None, "choose", option.name),
                    chosen.get(option.name, option.default),
                    _,
                )
            ]
            for option in self._options
        ]
        text = _("**Settings for this server**\nPings change at once, the rest with the next game.")
        await ctx.reply_in_place(Message(text, rows=rows))
