"""Where a board is shown, and what the bot may do there. Nothing else decides that."""

import time
from dataclasses import dataclass
from enum import Enum, auto

import discord

from cogs.delivery.tokens import Token, Tokens
from cogs.failures import DISCORD_ERRORS, NO_ACCESS, has_code
from matches.model.table import Location
from matches.shard import Shard

_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
)

_REMEMBERED = 10 * 60  # Seconds. Discord bans an address that is refused too often.

Sender = Token | None  # None is the bot itself.
_Channel = discord.abc.GuildChannel | discord.Thread


def server_invite(application: int) -> str:
    """Return the address that adds the bot to a server, with the permissions that it needs."""
    return discord.utils.oauth_url(application, permissions=_PERMISSIONS)


class Obstacle(Enum):
    """Why the bot may not post in a channel by itself."""

    BETWEEN_PEOPLE = auto()  # A DM or a group DM, which no bot is ever in.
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

    def find(self, at: Location) -> Destination:
        """Say how to post in a channel. Where the cache does not know, the bot is worth a try."""
        channel, tokens, known = at.channel, self.tokens.live_in(at.channel), self._cached(at)
        rights = _permissions(known) if known else None
        barred = (
            not (at.server or at.reader)
            or channel in self.refusing_posts
            or bool(known and rights is not None and _obstacle_in(known, rights))
        )
        posting = [token for token in tokens if token.may_post]
        # In the bot's DM, a token may be one of another game there, so the bot goes first.
        first = [token for token in posting if token.public and not at.reader]
        senders = (
            *first,
            *(() if barred else (None,)),
            # A private one's follow-ups show as replies to a message that the others cannot see.
            *(token for token in posting if token not in first),
        )
        may_attach = tokens[0].may_attach if tokens else rights is None or rights.attach_files
        unsure = rights is None and not at.reader
        seconds_left = tokens[0].seconds_left if tokens and (barred or unsure) else None
        return Destination(
            channel, senders, may_attach and channel not in self.refusing_files, seconds_left
        )

    async def obstacle(self, at: Location) -> Obstacle | None:
        """Say why the bot may not post in a channel, and ask Discord if the cache does not know."""
        server, channel, reader = at
        if not server:
            return None if reader else Obstacle.BETWEEN_PEOPLE
        known: object = self._cached(at)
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

    async def in_reach(self, at: Location, board: int | None) -> bool:
        """Say whether this board could be edited now, or another posted."""
        senders = self.find(at).senders
        if self.tokens.editor(board) or any(senders):
            return True
        return None in senders and await self.obstacle(at) is None

    def tokens_go_elsewhere(self, server: int) -> bool:
        """Say whether another process gets the interactions of this server, and so their tokens."""
        client = self._client
        if not isinstance(client, discord.AutoShardedClient) or not client.shard_ids:
            return False
        total = client.shard_count or 1
        return not any(Shard(number, total).serves(server) for number in client.shard_ids)

    def _cached(self, at: Location) -> _Channel | None:
        guild = self._client.get_guild(at.server)
        return guild.get_channel_or_thread(at.channel) if guild else None
