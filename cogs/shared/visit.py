"""One interaction, from its arrival to its answer."""

import logging
from contextlib import suppress
from types import TracebackType
from typing import Any, Self

import aiohttp
import discord

from cogs.shared import metrics, refusals
from cogs.shared.controls import Control
from cogs.shared.language import Language, language
from cogs.shared.messenger import TROUBLE, note_trouble
from cogs.shared.options import AUTOMATIC
from cogs.shared.post import Painted, Post
from cogs.shared.presenter import Presenter
from games.refusal import Illegal, Refusal
from matches.refusals import Reason
from matches.services import Services

log = logging.getLogger(__name__)


class Visit:
    """Used with `async with`, which turns a refusal or an error into a private answer."""

    def __init__(
        self,
        interaction: discord.Interaction,
        services: Services,
        presenter: Presenter | None = None,
        control: Control | None = None,
    ) -> None:
        self.interaction = interaction
        self.services = services
        self.presenter = presenter
        self.control = control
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
            await self.last_word(Post(refusals.word(refusal, self.presenter, self.language)))

    async def apologise(self, error: BaseException) -> None:
        if isinstance(error, discord.HTTPException | aiohttp.ClientError | TimeoutError):
            note_trouble(f"answer interaction {self.interaction.id}", error)
        else:
            log.error("Unexpected error in interaction %d", self.interaction.id, exc_info=error)
        _ = self.language
        apology = _("Sorry, something went wrong on my side. Your game is safe; please try again.")
        await self.last_word(Post(apology))

    @property
    def argument(self) -> str:
        return self.control.argument if self.control else ""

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

    async def tell(self, post: Post) -> None:
        """Answer privately."""
        interaction = self.interaction
        if post.image:
            # Drawing can take a moment, and Discord waits only three seconds.
            if not interaction.response.is_done():
                await interaction.response.defer(ephemeral=True, thinking=True)
            attach = interaction.app_permissions.attach_files
            painted = await post.painted(self.services.packs, attach=attach)
            await interaction.edit_original_response(**painted.to_edit())
        elif interaction.response.is_done():
            await interaction.followup.send(**Painted(post).to_send(), ephemeral=True)
        else:
            await interaction.response.send_message(**Painted(post).to_send(), ephemeral=True)

    async def turn_to(self, post: Post) -> None:
        """Answer privately, in place of the panel that was pressed if there is one."""
        if post.image or not self.in_panel:
            await self.tell(post)
        elif self.interaction.response.is_done():
            await self.interaction.edit_original_response(**Painted(post).to_edit())
        else:
            await self.interaction.response.edit_message(**Painted(post).to_edit())

    async def last_word(self, post: Post) -> None:
        # If Discord will not take even this, there is nobody left to tell.
        with suppress(*TROUBLE):
            await self.tell(post)
