"""One interaction, from its arrival to its answer."""

import logging
from types import TracebackType
from typing import Any, Self

import aiohttp
import discord

from cogs import metrics
from cogs.failures import DISCORD_ERRORS, log_failure
from cogs.interactions import refusals
from cogs.ui.components import CustomId
from cogs.ui.language import Language, language
from cogs.ui.message import Message, RenderedMessage
from cogs.ui.options import AUTOMATIC
from games.refusal import Illegal, Refusal
from matches.model.refusals import Reason
from matches.services import Services

log = logging.getLogger(__name__)


class Context:
    """One interaction; inside `async with`, a refusal or an error becomes a private answer."""

    def __init__(
        self,
        interaction: discord.Interaction,
        services: Services,
        wording: refusals.Wording = refusals.NO_GAME,
        custom_id: CustomId | None = None,
    ) -> None:
        self.interaction = interaction
        self.services = services
        self.wording = wording
        self.custom_id = custom_id
        self.language = language(interaction.locale)
        self._thinking = False  # Discord shows “is thinking…” until the answer is edited.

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
        """Tell the user in private why nothing has changed."""
        metrics.REFUSALS.labels(refusal.reason.name.lower()).inc()
        # Otherwise Discord delivered it twice, and the first delivery has been answered.
        if refusal.reason is not Reason.ALREADY_DONE:
            await self.try_reply(Message(refusals.explain(refusal, self.wording, self.language)))

    async def apologise(self, error: BaseException) -> None:
        """Log an unexpected error, and tell the user in private to try again."""
        if isinstance(error, discord.HTTPException | aiohttp.ClientError | TimeoutError):
            log_failure(f"answer interaction {self.interaction.id}", error)
        else:
            log.error("Unexpected error in interaction %d", self.interaction.id, exc_info=error)
        _ = self.language
        apology = _("Sorry, something went wrong on my side. Your game is safe; please try again.")
        await self.try_reply(Message(apology))

    @property
    def argument(self) -> str:
        """The last part of the pressed component's id."""
        return self.custom_id.argument if self.custom_id else ""

    @property
    def data(self) -> Any:
        """The interaction's data, as Discord sent it."""
        return self.interaction.data

    @property
    def choice(self) -> str:
        """What was picked in a menu."""
        return str(self.data["values"][0])

    @property
    def server(self) -> int:
        """The server's id, or 0 in a DM."""
        return self.interaction.guild_id or 0

    @property
    def in_panel(self) -> bool:
        """Whether this is a press on a message that only the presser sees."""
        message = self.interaction.message
        return message is not None and (message.flags.ephemeral or not self.server)

    def require_manager(self) -> None:
        """Refuse a user who may not manage the server."""
        rights = self.interaction.permissions
        if not (rights.manage_guild or rights.administrator):
            raise Illegal(Reason.MANAGERS_ONLY)

    async def server_language(self) -> Language:
        """Return the language for public messages that belong to no match."""
        chosen = (await self.services.preferences.of(self.server)).get("language", AUTOMATIC)
        return language(self.interaction.guild_locale if chosen == AUTOMATIC else chosen)

    async def think(self) -> None:
        """Promise a private answer that may take longer than Discord's three seconds."""
        await self.interaction.response.defer(ephemeral=True, thinking=True)
        self._thinking = True

    async def reply(self, message: Message) -> None:
        """Answer in private."""
        interaction = self.interaction
        if message.image and not interaction.response.is_done():
            await self.think()
        if message.image or self._thinking:
            attach = interaction.app_permissions.attach_files
            rendered = await message.rendered(self.services.database, attach=attach)
            await rendered.sent_with(lambda it: interaction.edit_original_response(**it.to_edit()))
            self._thinking = False
        elif interaction.response.is_done():
            await interaction.followup.send(**RenderedMessage(message).to_send(), ephemeral=True)
        else:
            await interaction.response.send_message(
                **RenderedMessage(message).to_send(), ephemeral=True
            )

    async def reply_in_place(self, message: Message) -> None:
        """Answer in private, in place of the panel that was pressed if there is one."""
        if message.image or not self.in_panel:
            await self.reply(message)
        elif self.interaction.response.is_done():
            await self.interaction.edit_original_response(**RenderedMessage(message).to_edit())
        else:
            await self.interaction.response.edit_message(**RenderedMessage(message).to_edit())

    async def try_reply(self, message: Message, *, in_place: bool = False) -> None:
        """Answer in private, and only log it if Discord does not take it."""
        try:
            await (self.reply_in_place if in_place else self.reply)(message)
        except DISCORD_ERRORS as error:
            log_failure(f"answer interaction {self.interaction.id}", error)
