"""The Discord client, and the order in which its parts start and stop."""

import asyncio
import gc
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random

import discord
from discord import app_commands
from discord.ext import commands

from bot.settings import Settings
from bot.sync import sync_commands
from cogs.delivery.delivery import Delivery
from cogs.interactions.admission import Admission
from cogs.interactions.context import Context
from cogs.keycard.housekeeping import Housekeeping
from cogs.keycard.operator import Operator
from cogs.match.content import MatchContent
from cogs.match.strangers import tend_searches
from cogs.registry import GAMES, Games, all_cogs, hosted
from cogs.ui.language import LANGUAGES, CommandTranslator, language
from matches.gate import Clock
from matches.scheduler import Scheduler
from matches.services import Services
from matches.shard import Shard

log = logging.getLogger(__name__)

# Seconds. A stop must take under five, whatever Discord is doing.
_TO_FINISH = 3
_TO_HANG_UP = 0.5


def _load_catalogues() -> None:
    """Read now what the first move would otherwise wait for."""
    for code in LANGUAGES:
        language(code)


class _Alarm:
    """Waits as the client does for an event, which a simulated Discord's clock can skip."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def sleep(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await self._client.wait_for("alarm", timeout=seconds)

    def ring(self) -> None:
        self._client.dispatch("alarm")


class _Tree(app_commands.CommandTree["Keycard"]):
    async def interaction_check(self, interaction: discord.Interaction["Keycard"], /) -> bool:
        return await self.client.admission.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction["Keycard"], error: app_commands.AppCommandError, /
    ) -> None:
        # Commands answer their own errors. This is for one that failed before it could run.
        await Context(interaction, self.client.services).apologise(error)


class Keycard(commands.AutoShardedBot):
    """The bot, hosting these games."""

    def __init__(self, settings: Settings, clock: Clock, rng: Random, games: Games = GAMES) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shard_count,
            shard_ids=settings.shards,  # type: ignore[arg-type]  # None is its default.
        )
        self._presenters = presenters = {
            game.presenter.rules.name: game.presenter for game in games
        }
        self._games = games
        self.services = services = Services(
            settings.database, hosted(games), clock, rng, strangers=settings.strangers
        )
        self._delivery = Delivery(self, services, MatchContent(services, presenters))
        self.admission = Admission(services, self._delivery.tasks)
        self._settings = settings
        self._schedulers: dict[int, Scheduler] = {}

    @property
    def _own_shards(self) -> Sequence[int]:
        return self.shard_ids or range(self.shard_count or 1)

    @property
    def healthy(self) -> bool:
        """Whether every shard of this process is connected."""
        return all(n in self._schedulers and self._schedulers[n].running for n in self._own_shards)

    async def setup_hook(self) -> None:
        await self.services.database.open()
        await asyncio.to_thread(_load_catalogues)
        assert self.application
        operator = Operator.of(
            self.application, self._settings.support_url, self._settings.keep_days
        )
        for cog in all_cogs(self._games, self.services, self._delivery, self.admission, operator):
            await self.add_cog(cog)
        searches = partial(tend_searches, self.services, self._delivery, self._presenters)
        await self.add_cog(Housekeeping(self, self.services, self._settings.keep_days, searches))
        await self.tree.set_translator(CommandTranslator())
        await sync_commands(self.tree, self.services.database)
        # What is loaded by now stays. A collection that walked it all would stall the loop.
        gc.freeze()

    async def on_shard_ready(self, number: int) -> None:
        if self.admission.closing:
            return
        shard = Shard(number, self.shard_count or 1)
        if number not in self._schedulers:
            alone = len(self._own_shards) == shard.total
            self._schedulers[number] = Scheduler(
                self.services, shard, _Alarm(self), self._delivery, alone=alone
            )
        self._schedulers[number].resume()
        log.info("Connected as %s", shard)

    on_shard_resumed = on_shard_ready

    async def on_shard_disconnect(self, number: int) -> None:
        if (scheduler := self._schedulers.get(number)) and scheduler.running:
            scheduler.suspend()
            log.info("Shard %d lost its connection, so its timers wait", number)

    async def close(self) -> None:
        self.admission.closing = True
        try:
            await asyncio.gather(
                *(scheduler.stop() for scheduler in self._schedulers.values()),
                self._delivery.tasks.finish(_TO_FINISH),
            )
            with suppress(TimeoutError):
                await asyncio.wait_for(super().close(), _TO_HANG_UP)
        finally:
            await self.services.database.close()


def create_bot(
    settings: Settings, *, clock: Clock | None = None, rng: Random | None = None
) -> Keycard:
    """Build a bot that has not been started; `clock` returns the time as an aware datetime."""
    # Looked up on each call, so that a simulated Discord can move the time.
    clock = clock or (lambda: discord.utils.utcnow())
    return Keycard(settings, clock, rng or secrets.SystemRandom())
