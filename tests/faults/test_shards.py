"""Two processes split the servers, and share one database."""

import asyncio

from cogs.registry import PRESENTERS
from matches.gate import Target
from matches.model.requests import Actor, Begin, Join, Open
from matches.model.table import Setup
from tests.faults.site import sharing_a_site
from tests.support.stand_in import Table
from tests.support.stand_in.waiting import eventually

pytestmark = sharing_a_site(__name__)


class Shard:
    """A server with two games that go on by themselves: by a timer, and by a computer."""

    def __init__(self, site, number):
        self._site, self._number = site, number
        server = site.discord.add_server()
        self.timed = Table(site.discord, "codinca", site.discord.add_channel(server))
        self.solo = Table(site.discord, "codinca", site.discord.add_channel(server), players=1)
        self.processes = []
        self._handed_over = None  # The board that the computer is to move on.

    async def start(self):
        bot = await self._site.start(KEYCARD_SHARD_COUNT=2, KEYCARD_SHARDS=self._number)
        assert [session.shard for session in bot.sessions] == [self._number]
        self.processes.append(bot)

    async def set_the_timer(self):
        """Behind the bot's back, because no player can choose a timer as short as a second."""
        table, channel = self.timed, self.timed.channel
        opening = Open(channel.server.id, channel.id, Setup("en", timer=1))
        target = Target(PRESENTERS[table.game].rules, channel.id)
        async with self._site.services() as services:
            for player, request in zip(
                [*table.players, table.host], [opening, Join(), Begin()], strict=True
            ):
                await services.gate.submit(target, Actor(player), request)

    async def leave_it_to_the_computer(self):
        for command in ("start", "computer", "begin"):
            await self.solo.shown(self.solo.command(command))
        while self.solo.on_turn:
            await self.solo.move()
        self._handed_over = self.solo.board.components

    async def go_on_by_itself(self):
        timed, solo = self.timed, self.solo
        await timed.channel.until(lambda: timed.board and "Time ran out" in timed.board.text)
        await solo.channel.until(lambda: solo.board.components != self._handed_over)

    def stored(self):
        return self._site.stored(self.timed), self._site.stored(self.solo)

    def served_by(self):
        channels = (self.timed.channel, self.solo.channel)
        return {call.process for call in self._site.discord.calls if call.channel in channels}


async def test_each_process_fires_only_its_own_timers_and_computer_moves(empty_site):
    shards = awake, asleep = Shard(empty_site, 0), Shard(empty_site, 1)
    await asyncio.gather(awake.start(), asleep.start())  # They race to create the database.

    # All that is due on the stopped shard is due earlier than on the other.
    await asleep.leave_it_to_the_computer()
    await asleep.processes[0].stop()
    await asleep.set_the_timer()
    untouched = asleep.stored()
    await awake.set_the_timer()
    await awake.leave_it_to_the_computer()
    await awake.go_on_by_itself()
    assert asleep.stored() == untouched

    await asleep.start()
    await asleep.go_on_by_itself()
    for shard in shards:
        await shard.solo.channel.until(lambda shard=shard: shard.solo.on_turn)
        await shard.solo.move()
        assert shard.served_by() == {process.name for process in shard.processes}


async def both_processes(site):
    for process in site.discord.processes:
        await process.kill()
    for number in (0, 1):
        await site.start(KEYCARD_SHARD_COUNT=2, KEYCARD_SHARDS=number)


async def test_searches_on_both_processes_pair_nobody_twice_and_the_games_go_on(
    empty_site, discord
):
    await both_processes(empty_site)
    tables = [Table(discord, "codinca", players=1) for _ in range(8)]  # On both shards in turn.
    searches = [table.command("find") for table in tables]
    for search in searches:
        await search.channel.until(lambda search=search: search.whispers)
    paired = await eventually(
        lambda: (
            len(rows := empty_site.sql("SELECT match_id, player_id FROM strangers")) == 8 and rows
        )
    )
    assert sorted(player for _, player in paired) == sorted(table.host for table in tables)
    await empty_site.settled_everywhere()

    await both_processes(empty_site)
    players = [player for match, player in paired if match == paired[0][0]]
    dms = [Table(discord, "codinca", discord.dm(player), players=1) for player in players]
    for dm, player in zip(dms, players, strict=True):
        dm.players, dm.host = [player], player
    for _ in range(6):
        await empty_site.settled_everywhere()
        await next(dm for dm in dms if dm.on_turn).move()


async def test_a_dm_press_is_shown_by_the_process_that_has_the_tokens(empty_site, discord):
    await both_processes(empty_site)
    servers = [discord.add_server(has_bot=False) for _ in range(2)]
    server = next(server for server in servers if (server.id >> 22) % 2)
    table = await empty_site.table("codenames", discord.add_channel(server))
    await table.command("clue", table.on_turn, word="far away", number="1", ask=True).answered()
    await table.channel.until(lambda: table.board.buttons("review"))
    await empty_site.settled(table)
    question = next(reversed(discord.dm(table.on_turn).messages.values()))
    verdict = discord.press(table.on_turn, question, question.buttons("allow")[0])
    await table.channel.until(lambda: table.board and table.board.buttons("point"))
    assert "Sorry" not in verdict.whispers
