"""`/keycard`: help, a server's settings, its leaderboard, and forgetting a player."""

from collections.abc import Sequence

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.delivery import Delivery
from cogs.interactions.context import Context
from cogs.keycard import forget_me, leaderboard
from cogs.keycard.help import PRIVACY, SCREEN_READER, help_message, privacy_message, welcome_message
from cogs.keycard.operator import Operator
from cogs.keycard.settings import ServerSettings
from cogs.keycard.welcome import welcome
from cogs.match import actions
from cogs.match.cog import AnyGameCog
from cogs.ui.commands import Given, choices, command
from cogs.ui.components import CustomId
from cogs.ui.language import T_, language
from matches.services import Services
from matches.storage.records import Period

NAME = "keycard"


class KeycardCog(
    commands.GroupCog, name=NAME, description=T_("Help, settings, packs and leaderboard")
):
    """The commands that belong to no game, and the groups that games add to them."""

    def __init__(
        self,
        services: Services,
        delivery: Delivery,
        games: Sequence[AnyGameCog],
        operator: Operator,
    ) -> None:
        self._operator = operator
        self._services = services
        self._delivery = delivery
        self._games = games
        self._settings = ServerSettings(NAME, games)
        description = T_("See or change this server's settings (Manage Server)")
        assert self.app_command
        self.app_command.add_command(
            command("settings", description, self._settings.parameters, self._change_settings)
        )
        for group in (group for game in games for group in game.keycard_commands()):
            self.app_command.add_command(group)

    @commands.Cog.listener()
    async def on_new_server(self, guild: discord.Guild) -> None:
        await welcome(guild, welcome_message(self._games, language(guild.preferred_locale)))

    @app_commands.command(description=T_("What this bot plays, and how to start"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with Context(interaction, self._services) as ctx:
            on = await self._services.preferences.uses_screen_reader(interaction.user.id)
            await ctx.reply(
                help_message(
                    self._games,
                    self._operator,
                    ctx.language,
                    on_server=bool(ctx.server),
                    screen_reader=on,
                )
            )

    @app_commands.command(description=T_("Who has won the most games on this server"))
    @app_commands.describe(period=T_("Which games count. Left out, all"))
    @app_commands.choices(period=choices(leaderboard.PERIODS))
    async def leaderboard(self, interaction: discord.Interaction, period: str = "all") -> None:
        async with Context(interaction, self._services) as ctx:
            await leaderboard.show(ctx, self._games, Period(period))

    @app_commands.command(name="forget-me", description=T_("Delete what is stored about you"))
    async def ask_to_forget(self, interaction: discord.Interaction) -> None:
        async with Context(interaction, self._services) as ctx:
            await forget_me.ask(ctx, CustomId(NAME, 0, None, "forget"))

    async def _change_settings(self, interaction: discord.Interaction, given: Given) -> None:
        async with Context(interaction, self._services) as ctx:
            await self._settings.choose(ctx, given)

    async def press(self, interaction: discord.Interaction, custom_id: CustomId) -> None:
        """Answer a button of `forget-me` or `help`, or a menu of `settings`."""
        async with Context(interaction, self._services, custom_id=custom_id) as ctx:
            if custom_id.action == "forget":
                await forget_me.forget(ctx, self._delivery)
            elif custom_id.action == "never-mind":
                await actions.never_mind(ctx)
            elif custom_id.action == SCREEN_READER.action:
                await ctx.reply(await actions.switch_screen_reader(ctx))
            elif custom_id == PRIVACY:
                await ctx.reply(privacy_message(self._operator, ctx.language))
            else:
                await self._settings.choose(ctx, {custom_id.argument: ctx.choice})
