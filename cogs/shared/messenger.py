"""Sends and edits public messages, through interaction tokens wherever one is at hand.

A token needs no permission to post and does not count against the bot's rate limit.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import aiohttp
import discord

from cogs.shared.post import Painted

# What a call to Discord can raise. OSError includes time-outs.
TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)


def cause(error: Exception) -> str:
    """For the log. The error's own text could quote the message, and so a secret."""
    if isinstance(error, discord.HTTPException):
        return f"status {error.status}, code {error.code}"
    return type(error).__name__


def pinging(players: Sequence[int]) -> discord.AllowedMentions:
    users = [discord.Object(player) for player in players]
    return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)


class _Token(NamedTuple):
    interaction: discord.Interaction
    edit: Callable[..., Awaitable[Any]]


class Messenger:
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
        self, channel: int, painted: Painted, pings: Sequence[int], via: discord.Interaction | None
    ) -> int:
        mentions = pinging(pings)
        if via:
            with suppress(discord.NotFound):  # The token has died.
                sent = await via.followup.send(
                    **painted.to_send(), allowed_mentions=mentions, wait=True
                )
                self._keep(sent.id, _Token(via, partial(via.followup.edit_message, sent.id)))
                return sent.id
        target = self._client.get_partial_messageable(channel)
        return (await target.send(**painted.to_send(), allowed_mentions=mentions)).id

    async def edit(self, channel: int, message: int, painted: Painted) -> bool:
        """False if the message is gone, or too old or too locked away to be edited."""
        token = self._tokens.get(message)
        if token and not token.interaction.is_expired():
            with suppress(*TROUBLE):
                await token.edit(**painted.to_edit())
                return True
        with suppress(*TROUBLE):
            target = self._client.get_partial_messageable(channel).get_partial_message(message)
            await target.edit(**painted.to_edit())
            return True
        return False

    async def retire(self, channel: int, message: int, painted: Painted) -> None:
        """Edit a message for the last time."""
        await self.edit(channel, message, painted)
        self._tokens.pop(message, None)
