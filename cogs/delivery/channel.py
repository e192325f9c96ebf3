"""Sends and edits public messages. Every fallback for one that Discord refuses is here.

- If a token cannot edit, the bot does. If it cannot either, a new message is posted.
- If one of a destination's senders may not post, the next one does. If none may, the old board is
  edited instead.
- If an image is refused, its text form is sent.
- If AutoMod blocks the text, the match is muted: it goes on without its players' words.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import discord

from cogs.delivery import origin
from cogs.delivery.destination import Destination, Destinations, Sender
from cogs.delivery.tokens import Editor
from cogs.failures import (
    DISCORD_ERRORS,
    NO_ACCESS,
    NO_DMS,
    Code,
    has_code,
    log_failure,
    may_be_the_file,
)
from cogs.ui.message import Notification, RenderedMessage

_AUTOMOD = (Code.AUTOMOD, Code.HARMFUL_LINK)
_DEAD_TOKEN = (Code.UNKNOWN_TOKEN, Code.INVALID_TOKEN)
_KEPT_OUT = (*NO_ACCESS, *NO_DMS)

_T = TypeVar("_T")


class OutOfReach(Exception):
    """Neither a token nor the bot can post in the channel."""


class ChannelMessages:
    """Its methods take functions that write the message, and call them again after muting."""

    def __init__(self, client: discord.Client, destinations: Destinations) -> None:
        self._client = client
        self._destinations = destinations
        self._tokens = destinations.tokens
        # Remembered, because each blocked message may alert the server's moderators.
        self.muted_matches: set[int] = set()

    async def answer(
        self,
        interaction: discord.Interaction,
        match_id: int,
        write: Callable[[], Notification],
    ) -> int | None:
        """Answer a command in public and return the message's id, or None if that is forbidden."""

        async def send() -> int | None:
            sent = await interaction.response.send_message(**write().to_send())
            if sent.is_ephemeral():
                origin.note_forced_private(interaction)
                return None
            self._destinations.add_token(interaction, sent.message_id)
            return sent.message_id

        return await self._past_automod(match_id, send)

    async def ping(
        self, to: Destination, match_id: int, write: Callable[[], Notification]
    ) -> int | None:
        """Post a ping and return its id, or None if nobody may post."""
        with suppress(OutOfReach):
            return await self._past_automod(match_id, lambda: self._post(to, write().to_send))
        return None

    async def put(
        self,
        to: Destination,
        match_id: int,
        write: Callable[[], Awaitable[RenderedMessage]],
        *,
        edit: int | None,
        old_board: int | None,
        mentions: Sequence[int],
    ) -> int:
        """Edit that message if there is one and it can be, else post, and return the id."""

        async def send(rendered: RenderedMessage) -> int:
            if edit and await self._edit(to, edit, rendered, mentions):
                return edit
            try:
                return await self._post(to, rendered.to_send)
            except OutOfReach:
                if edit or not (old_board and await self._edit(to, old_board, rendered, mentions)):
                    raise
                return old_board

        async def send_or_as_text() -> int:
            rendered = await write()
            try:
                return await send(rendered)
            except (OutOfReach, discord.HTTPException) as error:
                # Out of reach, an edit has perhaps been refused for its file.
                if not (
                    rendered.picture and (isinstance(error, OutOfReach) or may_be_the_file(error))
                ):
                    raise
            message = await send(rendered.as_text())
            self._destinations.refusing_files.add(to.channel)
            return message

        return await self._past_automod(match_id, send_or_as_text)

    async def retire(self, to: Destination, message: int, into: RenderedMessage | None) -> None:
        """Edit a message for the last time, or with None delete it, if that is possible."""
        with suppress(discord.HTTPException):
            await (self._edit(to, message, into, ()) if into else self._delete(to, message))
        self._tokens.forget(message)

    async def _past_automod(self, match_id: int, send: Callable[[], Awaitable[_T]]) -> _T:
        try:
            return await send()
        except discord.HTTPException as error:
            if not has_code(error, *_AUTOMOD):
                raise
        self.muted_matches.add(match_id)
        return await send()

    async def _edit(
        self, to: Destination, message: int, rendered: RenderedMessage, mentions: Sequence[int]
    ) -> bool:
        """False if the message is gone, too old to be edited, or out of reach."""
        for sender, edit, _delete in self._editors(to, message):
            try:
                await edit(**rendered.to_edit(mentions))
            except DISCORD_ERRORS as error:
                self._after_refusal(
                    f"edit message {message}", to, sender, error, upload=bool(rendered.picture)
                )
                if has_code(error, *_AUTOMOD):
                    raise  # It would be blocked on any other way, too.
            else:
                return True
        return False

    async def _delete(self, to: Destination, message: int) -> None:
        for sender, _edit, delete in self._editors(to, message):
            try:
                await delete()
                return
            except DISCORD_ERRORS as error:
                self._after_refusal(f"delete message {message}", to, sender, error, upload=False)

    def _editors(self, to: Destination, message: int) -> list[Editor]:
        editors = [editor] if (editor := self._tokens.editor(message)) else []
        if None in self._senders(to):
            own = self._as_bot(to).get_partial_message(message)
            editors.append(Editor(None, own.edit, own.delete))
        return editors

    async def _post(self, to: Destination, arguments: Callable[[], dict[str, Any]]) -> int:
        for sender in self._senders(to):
            request = arguments()
            try:
                if sender is None:
                    return (await self._as_bot(to).send(**request)).id
                if message := await self._tokens.post(sender, request):
                    return message
            except DISCORD_ERRORS as error:
                self._after_refusal("post", to, sender, error, upload=bool(request.get("files")))
                if not has_code(error, *_DEAD_TOKEN, *_KEPT_OUT, Code.TOO_MANY_FOLLOW_UPS):
                    raise
        raise OutOfReach

    def _senders(self, to: Destination) -> list[Sender]:
        """Those that have not been refused since the destination was found."""
        bot_may = to.channel not in self._destinations.refusing_posts
        return [sender for sender in to.senders if (sender.may_post if sender else bot_may)]

    def _as_bot(self, to: Destination) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(to.channel)

    def _after_refusal(
        self, what: str, to: Destination, sender: Sender, error: BaseException, *, upload: bool
    ) -> None:
        """Log it, and do not try that sender again if the fault is its own."""
        log_failure(
            f"{what} in channel {to.channel} {'by token' if sender else 'as the bot'}", error
        )
        if sender is None:
            if has_code(error, *_KEPT_OUT) and not (upload and may_be_the_file(error)):
                self._destinations.refusing_posts.add(to.channel)
        elif has_code(error, *_DEAD_TOKEN):
            sender.give_up()
        elif has_code(error, Code.TOO_MANY_FOLLOW_UPS):
            sender.follow_ups = 0
