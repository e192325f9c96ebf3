"""Private boards. Each follows its game for as long as its token lives."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

import discord

from cogs.delivery import origin
from cogs.delivery.content import Content
from cogs.delivery.tokens import LIFE
from cogs.failures import DISCORD_ERRORS, Code, has_code, log_failure
from cogs.ui.language import Language, language
from cogs.ui.message import RenderedMessage
from games.rules import M, P, S, V, X
from matches.concurrency import Locks
from matches.model.match import Match
from matches.services import Services

_DEFERRED_UPDATE = discord.InteractionResponseType.deferred_message_update


@dataclass
class _Panel:
    edit: Callable[..., Awaitable[object]] | None  # None until it has been sent.
    webhook: discord.Webhook
    language: Language
    may_attach: bool
    dm: int | None  # The id of its message, if that is a DM.
    expires_at: float  # By `time.monotonic`.
    revision: int = 0


class Panels:
    """Keeps each player's newest private board of a match up to date."""

    def __init__(self, services: Services, content: Content) -> None:
        self._services = services
        self._content = content
        self._open: dict[int, dict[int, _Panel]] = {}  # By match, oldest first, and by player.
        self._locks = Locks()  # By match, so that no panel goes backwards.

    async def open(
        self, interaction: discord.Interaction, match: Match[P, S, M, V, X], *, follow_up: bool
    ) -> None:
        """Show a panel in place of an interaction's deferred answer, or as its `follow_up`."""
        now, player, pressed = time.monotonic(), interaction.user.id, interaction.message
        in_place = not follow_up and interaction.response.type is _DEFERRED_UPDATE
        panel = _Panel(
            None if follow_up else interaction.edit_original_response,
            interaction.followup,
            language(interaction.locale),
            origin.may_attach(interaction),
            pressed.id if pressed and in_place and not pressed.flags.ephemeral else None,
            now + LIFE,
        )
        async with self._locks[match.id]:
            await self._show(await self._services.store.by_id(match.id) or match, player, panel)
            self._open[match.id] = self._open.pop(match.id, {}) | {player: panel}
        while all(each.expires_at < now for each in next(iter(self._open.values())).values()):
            del self._open[next(iter(self._open))]

    def keeps_current(self, match_id: int, player: int, dm: int) -> bool:
        """Say whether a DM is the panel that follows the game for this player."""
        panel = self._open.get(match_id, {}).get(player)
        return bool(panel and panel.dm == dm and panel.expires_at > time.monotonic())

    async def follow(self, match: Match[P, S, M, V, X]) -> None:
        """Bring the match's panels up to date. One that fails is left until its next press."""
        if match.id not in self._open and match.id not in self._locks:
            return
        async with self._locks[match.id]:
            for player, panel in self._open.get(match.id, {}).items():
                if panel.revision < match.revision and panel.expires_at > time.monotonic():
                    try:
                        await self._show(match, player, panel)
                    except DISCORD_ERRORS as error:
                        panel.expires_at = 0
                        if not has_code(error, Code.UNKNOWN_MESSAGE):  # Players dismiss them.
                            log_failure(f"update a private board of match {match.id}", error)

    async def _show(self, match: Match[P, S, M, V, X], player: int, panel: _Panel) -> None:
        async def send(rendered: RenderedMessage) -> None:
            if panel.edit:
                await panel.edit(**rendered.to_edit())
            else:
                sent = await panel.webhook.send(**rendered.to_send(), ephemeral=True, wait=True)
                panel.edit = partial(panel.webhook.edit_message, sent.id)

        message = await self._content.panel(match, player, panel.language, in_dm=bool(panel.dm))
        rendered = await message.rendered(self._services.database, attach=panel.may_attach)
        await rendered.sent_with(send)
        panel.revision = match.revision
