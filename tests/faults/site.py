"""An installation under test: a stand-in, a folder with the database, and the bot's process."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from typing import NamedTuple

import pytest

from bot import Settings, create_bot
from tests.faults import logs
from tests.support.stand_in import Table
from tests.support.stand_in.waiting import TIMEOUT, eventually


def sharing_a_site(module):
    """The marks that keep a module's tests on one worker and one event loop."""
    return [pytest.mark.xdist_group(module), pytest.mark.asyncio(loop_scope="module")]


class Stored(NamedTuple):
    state: str
    moves: int  # By people.
    unlogged: int  # Changes without an entry in the move log.


class Site:
    def __init__(self, discord, folder):
        self.discord, self.folder = discord, folder
        self.database = folder / "keycard.db"
        self.bot = None  # The process that was started last.
        self.errors_expected = False
        self._logs_read = {}

    async def start(self, **settings):
        bot = await self.discord.run_bot(self.folder, KEYCARD_LOG_LEVEL="DEBUG", **settings)
        self.bot, self._logs_read[bot] = bot, 0
        return bot

    async def lobby(self, game="codinca", channel=None):
        """Word cards spare each new process the drawing of pictures."""
        table = Table(self.discord, game, channel, seed=len(self.discord.channels))
        await table.gather(**{"cards": "words"} if game == "codenames" else {})
        return table

    async def table(self, game="codinca", channel=None):
        """A game just dealt."""
        table = await self.lobby(game, channel)
        await table.shown(table.press("begin"))
        await self.settled(table)
        return table

    def sql(self, statement, *values):
        with closing(
            sqlite3.connect(self.database, timeout=TIMEOUT, isolation_level=None)
        ) as connection:
            return connection.execute(statement, values).fetchall()

    def stored(self, table):
        """The matches of the table's channel, less what the bot may note at any time."""
        rows = self.sql(
            "SELECT state_json, COUNT(interaction_id), matches.revision - COUNT(match_id)"
            " FROM matches LEFT JOIN moves ON match_id = id WHERE channel_id = ? GROUP BY id",
            table.channel.id,
        )
        return [Stored(*row) for row in rows]

    def times_applied(self, interaction):
        return len(self.sql("SELECT 1 FROM moves WHERE interaction_id = ?", interaction.id))

    def owes(self, table):
        behind = "channel_id = ? AND (shown_revision < revision OR letters_owed)"
        return bool(self.sql(f"SELECT 1 FROM matches WHERE {behind}", table.channel.id))

    async def settled(self, *tables):
        """Wait until the bot has noted that it owes these tables nothing."""
        for table in tables:
            await eventually(lambda table=table: not self.owes(table))

    async def settled_everywhere(self):
        await eventually(
            lambda: not self.sql("SELECT 1 FROM matches WHERE shown_revision < revision")
        )

    async def hurry(self, condition):
        """Wait for a condition, and cut short the bot's pauses between retries meanwhile."""
        async with asyncio.timeout(TIMEOUT):
            while not condition():
                self.bot.skip_sleeps()
                await asyncio.sleep(0.05)

    @asynccontextmanager
    async def services(self):
        """The product's own way into the database, beside the running process."""
        services = create_bot(Settings(database=self.database)).services
        await services.database.open()
        try:
            yield services
        finally:
            await services.database.close()

    def check_logs(self):
        """Of what was logged since the last check."""
        log = "".join(bot.log[read:] for bot, read in self._logs_read.items())
        self._logs_read = {bot: len(bot.log) for bot in self._logs_read}
        print(log)  # pytest shows it with a failure.
        assert not (secrets := logs.secrets_in(log, self.discord)), secrets
        assert self.errors_expected or not (errors := logs.errors_in(log)), errors
