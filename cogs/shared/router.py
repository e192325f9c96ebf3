"""Hands each press and form to its cog."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord
from discord.ext import commands

from cogs.shared.controls import Control
from cogs.shared.door import Door
from cogs.shared.visit import Visit
from games.refusal import Illegal
from matches.refusals import Reason
from matches.services import Services

Owner = Callable[[discord.Interaction, Control], Awaitable[None]]

_WITH_AN_ID = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(commands.Cog):
    def __init__(self, services: Services, door: Door, owners: Mapping[str, Owner]) -> None:
        self._services = services
        self._door = door
        self._owners = owners

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _WITH_AN_ID or not await self._door.admit(interaction):
            return
        data: Any = interaction.data
        control = Control.parse(data["custom_id"])
        async with Visit(interaction, self._services):
            if control is None or control.owner not in self._owners:
                raise Illegal(Reason.TOO_LATE)
            await self._owners[control.owner](interaction, control)
