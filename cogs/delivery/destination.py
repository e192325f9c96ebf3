"""Where a board is shown, and what the bot may do there. Nothing else decides that."""

import time
from dataclasses import dataclass
from enum import Enum, auto

import discord

from cogs.delivery.tokens import Token, Tokens
from cogs.failures import DISCORD_ERRORS, NO_ACCESS, has_code

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)

_REMEMBERED = 10 * 60  # Seconds. Discord bans an address that is refused too often.

Sender = Token | None  # None is the bot itself.
_Channel = discord.abc.GuildChannel | discord.Thread


class Obstacle(Enum):
    """Why the bot may not post in a channel by itself."""

    NOT_ON_SERVER = auto()
    NO_VIEW = auto()  # A private thread that the bot is not in looks the same.
    NO_SEND = auto()
    LOCKED = auto()


@dataclass(frozen=True)
class Destination:
    """A channel, with the ways to post in it right now."""

    channel: int
    senders: tuple[Sender, ...]  # To be tried in this order.
    may_attach: bool
    seconds_left: float | None  # Until the last token dies, if the bot may have no other way.


class _Refused:
    """The channels in which Discord has lately refused something."""

    def __init__(self) -> None:
        self._until: dict[int, float] = {}

    def add(self, channel: int) -> None:
        now = time.monotonic()
        self._until = {other: until for other, until in self._until.items() if until > now}
        self._until[channel] = now + _REMEMBERED

    def discard(self, channel: int) -> None:
        self._until.pop(channel, None)

    def __contains__(self, channel: int) -> bool:
        return self._until.get(channel, 0) > time.monotonic()


def _permissions(channel: _Channel) -> discord.Permissions | None:
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return None
    return channel.permissions_for(channel.guild.me) if channel.guild.me else None


def _obstacle_in(channel: _Channel, rights: discord.Permissions) -> Obstacle | None:
    if not rights.view_channel:
        return Obstacle.NO_VIEW
    if not isinstance(channel, discord.Thread):
        return None if rights.send_messages else Obstacle.NO_SEND
    if channel.locked and not rights.manage_threads:
        return Obstacle.LOCKED
    return None if rights.send_messages_in_threads else Obstacle.NO_SEND


class Destinations:
    """Works out the ways into a channel from the tokens, the cache, and what was refused."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.tokens = Tokens()
        self.refusing_posts = _Refused()
        self.refusing_files = _Refused()

    def add_token(self, interaction: discord.Interaction, message: int | None = None) -> None:
        """Keep an answered interaction's token, and give the bot's own posts another try."""
        self.tokens.add(interaction, message)
        self.refusing_posts.discard(interaction.channel_id or 0)

    def find(self, server: int, channel: int) -> Destination:
        """Say how to post in a channel. Where the cache does not know, the bot is worth a try."""
        tokens, known = self.tokens.live_in(channel), self._cached(server, channel)
        rights = _permissions(known) if known else None
        barred = channel in self.refusing_posts or bool(
            known and rights is not None and _obstacle_in(known, rights)
        )
        posting = [token for token in tokens if token.may_post]
        senders = (
            *(token for token in posting if token.public),
            *(() if barred else (None,)),
            # Their follow-ups are shown as replies to a message that the others cannot see.
            *(token for token in posting if not token.public),
        )
        may_attach = tokens[0].may_attach if tokens else rights is None or rights.attach_files
        seconds_left = tokens[0].seconds_left if tokens and (barred or rights is None) else None
        return Destination(
            channel, senders, may_attach and channel not in self.refusing_files, seconds_left
        )

    async def obstacle(self, server: int, channel: int) -> Obstacle | None:
        """Say why the bot may not post in a channel, and ask Discord if the cache does not know."""
        known: object = self._cached(server, channel)
        try:
            # The cache has no archived threads, and no servers of other processes.
            known = known or await self._client.fetch_channel(channel)
        except DISCORD_ERRORS as error:
            if not has_code(error, *NO_ACCESS):
                return None  # Posting will show what is wrong.
            self.refusing_posts.add(channel)
            return Obstacle.NO_VIEW if self._client.get_guild(server) else Obstacle.NOT_ON_SERVER
        if isinstance(known, _Channel) and (rights := _permissions(known)) is not None:
            return _obstacle_in(known, rights)
        return None

    async def in_reach(self, server: int, channel: int, board: int | None) -> bool:
        """Say whether this board could be edited now, or another posted."""
        senders = self.find(server, channel).senders
        if self.tokens.editor(board) or any(senders):
            return True
        return None in senders and await self.obstacle(server, channel) is None

    def _cached(self, server: int, channel: int) -> _Channel | None:
        guild = self._client.get_guild(server)
        return guild.get_channel_or_thread(channel) if guild else None
