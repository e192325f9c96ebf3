"""Sends and edits public messages. Every fallback for one that Discord refuses is here.

- If a token cannot edit, the bot does. If it cannot either, a new message is posted.
- If one of a destination's senders may not post, the next one does.
- If AutoMod blocks the text, the match is muted: it goes on without its players' words.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

import discord

from cogs.delivery.destination import Destination, Sender
from cogs.failures import DISCORD_ERRORS
from cogs.ui.message import RenderedMessage

_NOT_THIS_SENDER = (401, 403, 404)  # A dead token, or a bot without access.
_AUTOMOD = (200000, 240000)  # A server's own rule, and Discord's filter for harmful links.

_T = TypeVar("_T")

Write = Callable[[], Awaitable[RenderedMessage]]  # Called again once the match is muted.


class _Token(NamedTuple):
    interaction: discord.Interaction
    edit: Callable[..., Awaitable[object]]


def _blocked_by_automod(error: BaseException) -> bool:
    return isinstance(error, discord.HTTPException) and error.code in _AUTOMOD


class ChannelMessages:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._tokens: dict[int, _Token] = {}  # By the message that they can edit, oldest first.
        # Remembered, because each blocked message may alert the server's moderators.
        self.muted_matches: set[int] = set()

    def edit_through(self, interaction: discord.Interaction, message: int) -> None:
        """Use an interaction's token for its own message: its answer, or the one pressed."""
        self._keep(message, _Token(interaction, interaction.edit_original_response))

    async def answer(
        self, interaction: discord.Interaction, match_id: int, write: Write, pings: Sequence[int]
    ) -> int:
        """Answer a command in public, and return the message's id."""

        async def send(rendered: RenderedMessage) -> int:
            respond = interaction.response.send_message
            sent = await respond(**rendered.to_send(pings))
            assert sent.message_id
            self.edit_through(interaction, sent.message_id)
            return sent.message_id

        return await self._past_automod(match_id, write, send)

    async def put(
        self, to: Destination, match_id: int, write: Write, edit: int | None, pings: Sequence[int]
    ) -> int:
        """Edit that message if there is one and it can be, else post, and return the id."""

        async def send(rendered: RenderedMessage) -> int:
            if edit and await self._edit(to.channel, edit, rendered):
                return edit
            return await self._post(to, rendered, pings)

        return await self._past_automod(match_id, write, send)

    async def edit_last_time(self, channel: int, message: int, rendered: RenderedMessage) -> None:
        """Edit a message if that is possible, and drop its token."""
        with suppress(discord.HTTPException):
            await self._edit(channel, message, rendered)
        self._tokens.pop(message, None)

    async def _past_automod(
        self, match_id: int, write: Write, send: Callable[[RenderedMessage], Awaitable[_T]]
    ) -> _T:
        try:
            return await send(await write())
        except discord.HTTPException as error:
            if not _blocked_by_automod(error):
                raise
        self.muted_matches.add(match_id)
        return await send(await write())

    async def _edit(self, channel: int, message: int, rendered: RenderedMessage) -> bool:
        """False if the message is gone, too old to be edited, or out of the bot's reach."""
        as_bot = self._client.get_partial_messageable(channel).get_partial_message(message).edit
        token = self._tokens.get(message)
        by_token = [token.edit] if token and not token.interaction.is_expired() else []
        for edit in (*by_token, as_bot):
            try:
                await edit(**rendered.to_edit())
            except DISCORD_ERRORS as error:
                if _blocked_by_automod(error):
                    raise  # It would be blocked on any other way, too.
            else:
                return True
        return False

    async def _post(self, to: Destination, rendered: RenderedMessage, pings: Sequence[int]) -> int:
        *preferred, last = to.senders
        for sender in preferred:
            try:
                return await self._post_as(sender, to.channel, rendered, pings)
            except discord.HTTPException as error:
                if error.status not in _NOT_THIS_SENDER or _blocked_by_automod(error):
                    raise
        return await self._post_as(last, to.channel, rendered, pings)

    async def _post_as(
        self, sender: Sender, channel: int, rendered: RenderedMessage, pings: Sequence[int]
    ) -> int:
        arguments = rendered.to_send(pings)
        if sender is None:
            return (await self._client.get_partial_messageable(channel).send(**arguments)).id
        sent: discord.WebhookMessage = await sender.followup.send(**arguments, wait=True)
        self._keep(sent.id, _Token(sender, partial(sender.followup.edit_message, sent.id)))
        return sent.id

    def _keep(self, message: int, token: _Token) -> None:
        self._tokens.pop(message, None)
        while self._tokens and self._tokens[oldest := next(iter(self._tokens))][0].is_expired():
            del self._tokens[oldest]
        self._tokens[message] = token
