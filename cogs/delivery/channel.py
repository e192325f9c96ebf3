"""Sends and edits public messages, through interaction tokens wherever one is at hand.

A token needs no permission to post and does not count against the bot's rate limit.
"""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import aiohttp
import discord

from cogs import metrics
from cogs.ui.message import RenderedMessage

log = logging.getLogger(__name__)

# What a call to Discord can raise. OSError includes time-outs.
DISCORD_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)

_DEAD_TOKEN = (401, 404)
_AUTOMOD = (200000, 240000)  # A server's own rule, and Discord's filter for harmful links.


def log_failure(what: str, error: BaseException) -> None:
    """Log it without the error's own text, which could quote a secret or a token."""
    metrics.DISCORD_FAILURES.inc()
    if isinstance(error, discord.HTTPException):
        log.warning("Could not %s: status %d, code %d", what, error.status, error.code)
    else:
        log.warning("Could not %s: %s", what, type(error).__name__)


def blocked_by_automod(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in _AUTOMOD


def pinging(players: Sequence[int]) -> discord.AllowedMentions:
    users = [discord.Object(player) for player in players]
    return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)


class _Token(NamedTuple):
    interaction: discord.Interaction
    edit: Callable[..., Awaitable[Any]]


class ChannelMessages:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._tokens: dict[int, _Token] = {}  # By message, oldest first.

    def adopt(self, message: int, interaction: discord.Interaction) -> None:
        """This message is the interaction's own: its answer, or the one that was pressed."""
        self._keep(message, _Token(interaction, interaction.edit_original_response))

    def _keep(self, message: int, token: _Token) -> None:
        self._tokens.pop(message, None)
        while self._tokens and self._tokens[oldest := next(iter(self._tokens))][0].is_expired():
            del self._tokens[oldest]
        self._tokens[message] = token

    def may_attach(self, channel: int, via: discord.Interaction | None) -> bool:
        if via:
            return via.app_permissions.attach_files
        known = self._client.get_channel(channel)
        if isinstance(known, discord.abc.GuildChannel | discord.Thread):
            return known.permissions_for(known.guild.me).attach_files
        return True  # An archived thread is not in the cache.

    async def send(
        self,
        channel: int,
        rendered: RenderedMessage,
        pings: Sequence[int],
        via: discord.Interaction | None,
    ) -> int:
        mentions = pinging(pings)
        if via:
            try:
                sent = await via.followup.send(
                    **rendered.to_send(), allowed_mentions=mentions, wait=True
                )
            except discord.HTTPException as error:
                if error.status not in _DEAD_TOKEN:
                    raise
            else:
                self._keep(sent.id, _Token(via, partial(via.followup.edit_message, sent.id)))
                return sent.id
        target = self._client.get_partial_messageable(channel)
        return (await target.send(**rendered.to_send(), allowed_mentions=mentions)).id

    async def edit(self, channel: int, message: int, rendered: RenderedMessage) -> bool:
        """False if the message is gone, or too old or too locked away to be edited."""
        target = self._client.get_partial_messageable(channel).get_partial_message(message)
        token = self._tokens.get(message)
        ways = [token.edit] if token and not token.interaction.is_expired() else []
        for edit in (*ways, target.edit):
            try:
                await edit(**rendered.to_edit())
            except DISCORD_ERRORS as error:
                if blocked_by_automod(error):
                    raise  # It would be blocked on any other way, too.
            else:
                return True
        return False

    async def retire(self, channel: int, message: int, rendered: RenderedMessage) -> None:
        """Edit a message for the last time."""
        with suppress(discord.HTTPException):
            await self.edit(channel, message, rendered)
        self._tokens.pop(message, None)
