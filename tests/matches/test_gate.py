"""The gate on a real database file."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from random import Random

import pytest

from cogs.registry import hosted
from games.codinca.moves import Hold
from games.refusal import Refusal
from matches.gate import Target
from matches.model import flow
from matches.model.refusals import Reason
from matches.model.requests import Actor, Begin, Entry, Join, Leave, Open, Play, Stop
from matches.model.table import Setup
from matches.services import Services
from tests.support.refusals import refused
from tests.support.tables import CODENAMES, CODINCA, HOST, SECOND, THIRD

HERE = Target(CODINCA, channel=5)


OPEN = Open(1, 5, Setup("en"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "not yet there" / "keycard.db"


@pytest.fixture
async def start(path):
    started = []

    async def start():
        started.append(Services(path, hosted(), lambda: datetime.now(UTC), Random(1)))
        await started[-1].database.open()
        return started[-1]

    yield start
    for services in started:
        await services.database.close()


@pytest.fixture
async def services(start):
    services = await start()
    await services.gate.submit(HERE, HOST, OPEN)
    return services


async def test_a_match_and_its_log_outlive_the_process(services, start):
    await services.gate.submit(HERE, SECOND, Join())
    match = await services.gate.submit(HERE, HOST, Begin())
    store = (await start()).store
    assert await store.open_in(5) == match
    replayed = flow.replay(CODINCA, await store.log(match))[-1]
    assert (replayed.table, replayed.state) == (match.table, match.state)


async def test_simultaneous_requests_are_applied_one_at_a_time(services):
    attempts = (services.gate.submit(HERE, Actor(player), Join()) for player in range(10, 20))
    results = await asyncio.gather(*attempts, return_exceptions=True)
    assert [r.revision for r in results if not isinstance(r, Refusal)] == [2, 3, 4]
    assert len((await services.store.open_in(5)).table.seats) == 4


async def test_many_channels_play_at_once(services):
    channels = range(10, 40)
    await asyncio.gather(
        *(
            services.gate.submit(Target(CODINCA, c), Actor(c), Open(1, c, OPEN.setup))
            for c in channels
        )
    )
    assert [(await services.store.open_in(c)).table.host for c in channels] == list(channels)


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        (Target(CODINCA, 6), Reason.NO_GAME),
        (Target(CODENAMES, 5), Reason.OTHER_GAME),
        (Target(CODINCA, 5, match=2), Reason.GAME_ENDED),
        (Target(CODINCA, 6, match=1), Reason.GAME_ENDED),
        (Target(CODINCA, 5, match=1, turn=3), Reason.TOO_LATE),
    ],
)
async def test_a_request_for_another_game_or_turn_is_refused(services, target, reason):
    with refused(reason):
        await services.gate.submit(target, HOST, Play(Hold()))


async def test_an_interaction_counts_once_and_a_failed_write_leaves_nothing(services):
    match = await services.gate.submit(HERE, SECOND, Join(), interaction=77)
    with refused(Reason.ALREADY_DONE):
        await services.gate.submit(HERE, THIRD, Join(), interaction=77)
    assert await services.store.open_in(5) == match


async def test_a_write_from_an_outdated_revision_is_refused(services, start):
    outdated = await services.store.open_in(5)
    await (await start()).gate.submit(HERE, SECOND, Join())
    with refused(Reason.STORAGE_BUSY):
        await services.store.save(outdated, Entry(HOST, Leave(), 0), None, ())


async def test_a_locked_database_refuses_the_move_and_recovers(services, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        with refused(Reason.STORAGE_BUSY):
            await services.gate.submit(HERE, SECOND, Join())
    assert (await services.gate.submit(HERE, SECOND, Join())).revision == 2


async def test_a_full_disk_refuses_the_move(services):
    await services.database.write("PRAGMA max_page_count = 1")
    with refused(Reason.STORAGE_FAILED):
        for channel in range(10, 100):
            await services.gate.submit(Target(CODINCA, channel), HOST, Open(1, channel, OPEN.setup))
    assert await services.store.open_in(channel) is None


async def test_a_channel_sees_no_card_twice_restarts_included(start):
    here, cards = Target(CODENAMES, 5), []
    for _ in range(14):
        gate = (await start()).gate
        await gate.submit(here, HOST, OPEN)
        for player in (2, 3, 4):
            await gate.submit(here, Actor(player), Join())
        cards += (await gate.submit(here, HOST, Begin())).state.board.cards
        await gate.submit(here, HOST, Stop())
    assert len(set(cards)) == 280
