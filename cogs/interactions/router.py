"""Hands each press and form to its cog."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord
from discord.ext import commands

from cogs.interactions.admission import Admission
from cogs.interactions.context import Context
from cogs.ui.components import CustomId
from games.refusal import Illegal
from matches.model.refusals import Reason
from matches.services import Services

# Answers the presses and forms whose ids begin with its name.
Owner = Callable[[discord.Interaction, CustomId], Awaitable[None]]

_WITH_AN_ID = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(commands.Cog):
    """Hands each press and form to the owner that its id names."""

    def __init__(
        self, services: Services, admission: Admission, owners: Mapping[str, Owner]
    ) -> None:
        self._services = services
        self._admission = admission
        self._owners = owners

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _WITH_AN_ID or not await self._admission.admit(interaction):
            return
        data: Any = interaction.data
        custom_id = CustomId.parse(data["custom_id"])
        async with Context(interaction, self._services):
            if custom_id is None or custom_id.owner not in self._owners:
                raise Illegal(Reason.TOO_LATE)
            await self._owners[custom_id.owner](interaction, custom_id)
