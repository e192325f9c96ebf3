"""Clears away what is no longer needed: deleted channels, servers left, old games and searches."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from games.refusal import Refusal
from matches.model import timeouts
from matches.services import Services
from matches.shard import Shard

log = logging.getLogger(__name__)


class Housekeeping(commands.Cog):
    """Deletes data as Discord reports deletions, and once an hour."""

    def __init__(
        self,
        client: discord.Client,
        services: Services,
        keep_days: int,
        tend_searches: Callable[[], Awaitable[None]],
    ) -> None:
        self._tend_searches = tend_searches
        self._client = client
        self._services = services
        self._keep = keep_days * timeouts.DAY
        self._used_without_bot: set[int] = set()  # The servers noted in this hour.

    async def cog_unload(self) -> None:
        self._tidy.cancel()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._services.store.clear_channel(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deletion: discord.RawThreadDeleteEvent) -> None:
        await self._services.store.clear_channel(deletion.thread_id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if not await self._services.privacy.is_on(guild.id):  # Discord can repeat this event.
            log.info("Added to server %d", guild.id)
            self._client.dispatch("new_server", guild)
        await self._services.privacy.note_server(guild.id, None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from server %d", guild.id)
        await self._services.privacy.note_server(guild.id, self._services.gate.now())

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A server without the bot never says goodbye, so each use counts as leaving it."""
        server = interaction.guild_id
        if server and server not in self._used_without_bot and not self._client.get_guild(server):
            with suppress(Refusal):
                await self._services.privacy.note_server(server, self._services.gate.now())
                self._used_without_bot.add(server)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self._tidy.is_running():
            self._tidy.start()

    @tasks.loop(hours=1)
    async def _tidy(self) -> None:
        services, now = self._services, self._services.gate.now()
        self._used_without_bot.clear()
        try:
            await self._note_servers(now)
            await self._tend_searches()
            if deleted := await services.privacy.prune(now, self._keep):
                log.info("Deleted %d old matches", deleted)
        except Refusal:
            log.warning("Could not clear old data away; the next try is in an hour")
        except Exception:
            log.exception("Could not clear old data away")  # Raised, it would end the loop.

    async def _note_servers(self, now: float) -> None:
        """A server in an outage is still listed, as unavailable, so it does not count as left."""
        client = self._client
        assert isinstance(client, discord.AutoShardedClient)
        for number in client.shards:
            shard = Shard(number, client.shard_count or 1)
            present = [guild.id for guild in client.guilds if shard.serves(guild.id)]
            await self._services.privacy.note_servers(shard, present, now)
