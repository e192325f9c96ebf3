"""One interaction, from its arrival to its answer."""

import logging
from contextlib import suppress
from types import TracebackType
from typing import Any, Self

import aiohttp
import discord

from cogs import metrics
from cogs.delivery.channel import DISCORD_ERRORS, log_failure
from cogs.interactions import refusals
from cogs.match.presenter import Presenter
from cogs.ui.components import CustomId
from cogs.ui.language import Language, language
from cogs.ui.message import Message, RenderedMessage
from cogs.ui.options import AUTOMATIC
from games.refusal import Illegal, Refusal
from matches.model.refusals import Reason
from matches.services import Services

log = logging.getLogger(__name__)


class Context:
    """Used with `async with`, which turns a refusal or an error into a private answer."""

    def __init__(
        self,
        interaction: discord.Interaction,
        services: Services,
        presenter: Presenter | None = None,
        custom_id: CustomId | None = None,
    ) -> None:
        self.interaction = interaction
        self.services = services
        self.presenter = presenter
        self.custom_id = custom_id
        self.language = language(interaction.locale)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        if isinstance(error, Refusal):
            await self.refuse(error)
        elif isinstance(error, Exception):
            await self.apologise(error)
        return isinstance(error, Exception)

    async def refuse(self, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.reason.name.lower()).inc()
        # Otherwise Discord delivered it twice, and the first delivery has been answered.
        if refusal.reason is not Reason.ALREADY_DONE:
            await self.try_reply(Message(refusals.word(refusal, self.presenter, self.language)))

    async def apologise(self, error: BaseException) -> None:
        if isinstance(error, discord.HTTPException | aiohttp.ClientError | TimeoutError):
            log_failure(f"answer interaction {self.interaction.id}", error)
        else:
            log.error("Unexpected error in interaction %d", self.interaction.id, exc_info=error)
        _ = self.language
        apology = _("Sorry, something went wrong on my side. Your game is safe; please try again.")
        await self.try_reply(Message(apology))

    @property
    def argument(self) -> str:
        return self.custom_id.argument if self.custom_id else ""

    @property
    def data(self) -> Any:
        return self.interaction.data

    @property
    def choice(self) -> str:
        """What was picked in a menu."""
        return str(self.data["values"][0])

    @property
    def server(self) -> int:
        return self.interaction.guild_id or 0

    @property
    def in_panel(self) -> bool:
        """Whether this is a press on a message that only the presser sees."""
        message = self.interaction.message
        return message is not None and (message.flags.ephemeral or not self.server)

    def require_manager(self) -> None:
        rights = self.interaction.permissions
        if not (rights.manage_guild or rights.administrator):
            raise Illegal(Reason.MANAGERS_ONLY)

    async def server_language(self) -> Language:
        chosen = (await self.services.preferences.of(self.server)).get("language", AUTOMATIC)
        return language(self.interaction.guild_locale if chosen == AUTOMATIC else chosen)

    async def reply(self, message: Message) -> None:
        """Answer privately."""
        interaction = self.interaction
        if message.image:
            # Drawing can take a moment, and Discord waits only three seconds.
            if not interaction.response.is_done():
                await interaction.response.defer(ephemeral=True, thinking=True)
            attach = interaction.app_permissions.attach_files
            rendered = await message.rendered(self.services.packs, attach=attach)
            await interaction.edit_original_response(**rendered.to_edit())
        elif interaction.response.is_done():
            await interaction.followup.send(**RenderedMessage(message).to_send(), ephemeral=True)
        else:
            await interaction.response.send_message(
                **RenderedMessage(message).to_send(), ephemeral=True
            )

    async def reply_in_place(self, message: Message) -> None:
        """Answer privately, in place of the panel that was pressed if there is one."""
        if message.image or not self.in_panel:
            await self.reply(message)
        elif self.interaction.response.is_done():
            await self.interaction.edit_original_response(**RenderedMessage(message).to_edit())
        else:
            await self.interaction.response.edit_message(**RenderedMessage(message).to_edit())

    async def try_reply(self, message: Message) -> None:
        # If Discord will not take even this, there is nobody left to tell.
        with suppress(*DISCORD_ERRORS):
            await self.reply(message)
