"""One interaction, from its arrival to its answer."""

import logging
from types import TracebackType
from typing import Any, Self

import aiohttp
import discord

from cogs import metrics
from cogs.delivery import origin
from cogs.failures import DISCORD_ERRORS, log_failure
from cogs.interactions import refusals
from cogs.ui.components import CustomId, Row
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
        self.location = origin.location_of(interaction)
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
            text = refusals.explain(refusal, self.wording, self.language)
            await self.try_reply(Message(text, rows=await self.remedies(refusal)))

    async def remedies(self, refusal: Refusal) -> list[Row]:
        """Return the buttons that help after a refusal."""
        return []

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
        """The server's id, or 0 outside servers."""
        return self.location.server

    @property
    def in_panel(self) -> bool:
        """Whether this is a press on a message that only the presser sees."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def uses_screen_reader(self) -> bool:
        """Say whether the user wants boards in words."""
        return await self.services.preferences.uses_screen_reader(self.interaction.user.id)

    def require_manager(self) -> None:
        """Refuse a user who may not manage the server, and everyone outside servers."""
        if not self.server:
            raise Illegal(Reason.SERVERS_ONLY)
        rights = self.interaction.permissions
        if not (rights.manage_guild or rights.administrator):
            raise Illegal(Reason.MANAGERS_ONLY)

    async def server_language(self) -> Language:
        """Return the language for public messages that belong to no match."""
        if not self.server:
            return self.language
        chosen = (await self.services.preferences.of(self.server)).get("language", AUTOMATIC)
        return language(self.interaction.guild_locale if chosen == AUTOMATIC else chosen)

    async def think(self, *, lasting: bool = False) -> None:
        """Promise a private answer that may take longer than Discord's three seconds.

        A `lasting` one is an ordinary message in the bot's DM, and so outlasts closing the app.
        """
        ephemeral = not (lasting and self.location.reader)
        await self.interaction.response.defer(ephemeral=ephemeral, thinking=True)
        self._thinking = True

    async def post(self, message: Message) -> None:
        """Answer in public, or refuse where Discord would not show that to the others."""
        if origin.forces_private(self.interaction):
            raise Illegal(Reason.PRIVATE_ANSWERS_ONLY)
        await self.interaction.response.send_message(**RenderedMessage(message).to_send())

    async def reply(self, message: Message) -> None:
        """Answer in private."""
        interaction, message = self.interaction, self._worded(message)
        if message.image and not interaction.response.is_done():
            await self.think()
        if message.image or self._thinking:
            await self.edit(message)
        elif interaction.response.is_done():
            await interaction.followup.send(**RenderedMessage(message).to_send(), ephemeral=True)
        else:
            await interaction.response.send_message(
                **RenderedMessage(message).to_send(), ephemeral=True
            )

    async def edit(self, message: Message) -> None:
        """Write the answer that was promised, or after a deferred press the pressed message."""
        interaction, attach = self.interaction, origin.may_attach(self.interaction)
        rendered = await self._worded(message).rendered(self.services.database, attach=attach)
        await rendered.sent_with(lambda it: interaction.edit_original_response(**it.to_edit()))
        self._thinking = False

    async def reply_in_place(self, message: Message) -> None:
        """Answer in private, in place of the panel that was pressed if there is one."""
        if message.image or not self.in_panel:
            await self.reply(message)
            return
        edit = RenderedMessage(self._worded(message)).to_edit()
        if self.interaction.response.is_done():
            await self.interaction.edit_original_response(**edit)
        else:
            await self.interaction.response.edit_message(**edit)

    async def try_reply(self, message: Message, *, in_place: bool = False) -> None:
        """Answer in private, and only log it if Discord does not take it."""
        try:
            await (self.reply_in_place if in_place else self.reply)(message)
        except DISCORD_ERRORS as error:
            log_failure(f"answer interaction {self.interaction.id}", error)

    def _worded(self, message: Message) -> Message:
        """Every private answer passes here, so that a subclass can keep names out of it."""
        return message
