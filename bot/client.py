"""The Discord client, and the order in which its parts start and stop."""

import asyncio
import gc
import secrets
from contextlib import suppress
from random import Random

import discord
from discord import app_commands
from discord.ext import commands

from bot.settings import Settings
from bot.sync import sync_commands
from cogs.registry import PRESENTERS, all_cogs
from cogs.shared.language import LANGUAGES, CommandTranslator, language
from cogs.shared.stage import Stage
from cogs.shared.visit import Visit
from games.codenames.deck import pictures
from games.codenames.forms import vocabulary
from matches.gate import Clock
from matches.scheduler import Scheduler
from matches.services import Services

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def _load_data() -> None:
    """Read now what the first move would otherwise wait for."""
    pictures()
    for code in LANGUAGES:
        language(code)
        vocabulary(code)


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
    async def on_error(
        self, interaction: discord.Interaction["Keycard"], error: app_commands.AppCommandError, /
    ) -> None:
        # Commands answer their own errors. This is for one that failed before it could run.
        await Visit(interaction, self.client.services).apologise(error)


class Keycard(commands.AutoShardedBot):
    def __init__(self, settings: Settings, clock: Clock, rng: Random) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
        )
        games = [presenter.rules for presenter in PRESENTERS.values()]
        self.services = services = Services(settings.database, games, clock, rng)
        self._stage = Stage(self, services, PRESENTERS)
        self._scheduler = Scheduler(services.database, services.store, services.gate, _Alarm(self))
        self._in_play = False

    async def setup_hook(self) -> None:
        await self.services.database.open()
        await asyncio.to_thread(_load_data)
        for cog in all_cogs(self.services, self._stage):
            await self.add_cog(cog)
        await self.tree.set_translator(CommandTranslator())
        await sync_commands(self.tree, self.services.database)
        # What is loaded by now stays. A collection that walked it all would stall the loop.
        gc.freeze()

    async def on_ready(self) -> None:
        # Timers wait until now, because only now can players answer them.
        if not self._in_play:
            self._in_play = True
            await self._scheduler.start(self._stage.show_soon)
            self._stage.errands.run(self._stage.catch_up())
            self._stage.errands.run(self.services.packs.sweep())

    async def close(self) -> None:
        try:
            await self._scheduler.stop()
            await self._stage.errands.finish()
            await super().close()
        finally:
            await self.services.database.close()


def create_bot(
    settings: Settings, *, clock: Clock | None = None, rng: Random | None = None
) -> Keycard:
    """A fresh client that has not been started. `clock` returns the time as an aware datetime."""
    # Looked up on each call, so that a simulated Discord can move the time.
    clock = clock or (lambda: discord.utils.utcnow())
    return Keycard(settings, clock, rng or secrets.SystemRandom())
