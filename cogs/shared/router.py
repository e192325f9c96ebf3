"""Hands each press and form to its cog, and clears away the games of deleted channels."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord
from discord.ext import commands

from cogs.shared.controls import Control
from cogs.shared.visit import Visit
from games.refusal import Illegal
from matches.refusals import Reason
from matches.services import Services

Owner = Callable[[discord.Interaction, Control], Awaitable[None]]

_WITH_AN_ID = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(commands.Cog):
    def __init__(self, services: Services, owners: Mapping[str, Owner]) -> None:
        self._services = services
        self._owners = owners

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _WITH_AN_ID:
            return
        data: Any = interaction.data
        control = Control.parse(data["custom_id"])
        async with Visit(interaction, self._services):
            if control is None or control.owner not in self._owners:
                raise Illegal(Reason.TOO_LATE)
            await self._owners[control.owner](interaction, control)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._services.store.clear_channel(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deletion: discord.RawThreadDeleteEvent) -> None:
        await self._services.store.clear_channel(deletion.thread_id)
