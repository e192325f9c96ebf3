"""The tokens of answered interactions.

A token needs no permission to post, and does not count against the bot's rate limit.
"""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import discord

from cogs.delivery import origin

LIFE = 14 * 60  # Seconds. Discord gives 15 minutes, but from before the interaction arrived.
_FOLLOW_UPS = 5  # Discord's limit where the bot is not a member.
_KEPT = 4  # For posting, in each channel.


@dataclass(eq=False)
class Token:
    """What is kept of an interaction in order to post with it."""

    webhook: discord.Webhook
    expires_at: float  # By `time.monotonic`, which no change of the clock moves.
    may_attach: bool
    public: bool  # Its interaction was answered in public.
    follow_ups: int = _FOLLOW_UPS

    @property
    def seconds_left(self) -> float:
        """How much longer it can be used."""
        return self.expires_at - time.monotonic()

    @property
    def may_post(self) -> bool:
        """Whether it is alive and has a follow-up left."""
        return self.follow_ups > 0 and self.seconds_left > 0

    def give_up(self) -> None:
        """Use it no more, because Discord has refused it."""
        self.expires_at = 0


class Editor(NamedTuple):
    """A way to edit or delete one message: with a token, or with None as the bot itself."""

    token: Token | None
    edit: Callable[..., Awaitable[object]]
    delete: Callable[[], Awaitable[object]]


class Tokens:
    """Keeps the newest tokens of each channel, and the newest that can edit each message."""

    def __init__(self) -> None:
        # Both have the entry that was changed longest ago first.
        self._by_channel: dict[int, list[Token]] = {}
        self._by_message: dict[int, Editor] = {}

    def add(self, interaction: discord.Interaction, message: int | None = None) -> None:
        """Keep an answered interaction's token, with its public answer or the pressed board."""
        may_attach, channel = origin.may_attach(interaction), interaction.channel_id or 0
        token = Token(interaction.followup, time.monotonic() + LIFE, may_attach, bool(message))
        if origin.forces_private(interaction):
            token.follow_ups = 0
        self._by_channel[channel] = [token, *self._by_channel.pop(channel, ())][:_KEPT]
        if message:
            self.forget(message)
            self._by_message[message] = Editor(
                token, interaction.edit_original_response, interaction.delete_original_response
            )
        self._drop_expired()

    async def post(self, token: Token, arguments: dict[str, Any]) -> int | None:
        """Post a follow-up and return its id, or None if Discord shows it to one person only."""
        sent: discord.WebhookMessage = await token.webhook.send(**arguments, wait=True)
        if sent.flags.ephemeral:
            token.follow_ups = 0
            return None
        token.follow_ups -= 1
        edit, delete = token.webhook.edit_message, token.webhook.delete_message
        self._by_message[sent.id] = Editor(token, partial(edit, sent.id), partial(delete, sent.id))
        return sent.id

    def live_in(self, channel: int) -> list[Token]:
        """List the channel's live tokens, newest first."""
        return [token for token in self._by_channel.get(channel, ()) if token.seconds_left > 0]

    def editor(self, message: int | None) -> Editor | None:
        """Return the way to edit this message with a live token, if there is one."""
        editor = self._by_message.get(message or 0)
        return editor if editor and editor.token and editor.token.seconds_left > 0 else None

    def forget(self, message: int) -> None:
        """Drop the way to edit a message."""
        self._by_message.pop(message, None)

    def _drop_expired(self) -> None:
        while self._by_channel and not self.live_in(oldest := next(iter(self._by_channel))):
            del self._by_channel[oldest]
        while self._by_message and not self.editor(oldest := next(iter(self._by_message))):
            del self._by_message[oldest]
