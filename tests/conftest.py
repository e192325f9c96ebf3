import gc
import logging
from datetime import timedelta
from random import Random

import discord
import pytest
from hypothesis import HealthCheck, settings

from bot import Settings
from bot.client import Keycard
from cogs.registry import GAMES
from tests.support import payloads, simulation
from tests.support.night import Night

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # The default searches all that earlier tests have loaded, far too often.


def pytest_addoption(parser):
    parser.addoption("--examples", type=int, default=3, help="of the stateful test, in each place")
    parser.addoption("--languages", default="en,de", help="in which boards must fit a phone")


def pytest_collection_modifyitems(items):
    for item in items:
        if "night" in item.fixturenames:
            item.add_marker(pytest.mark.simcord(shard_count=1, settle_timeout=20))


@pytest.fixture(autouse=True)
def no_settings_of_this_machine(tmp_path, monkeypatch):
    """Above all no token, so that no test can reach Discord."""
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", *(f"KEYCARD_{field.upper()}" for field in Settings.model_fields)):
        monkeypatch.delenv(name, raising=False)


class Clock:
    """The simulation's time, plus what passed while the bot was down."""

    downtime = 0

    def __call__(self):
        return discord.utils.utcnow() + timedelta(seconds=self.downtime)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def games():
    """A test file can override this to host other games."""
    return GAMES


@pytest.fixture
def bot_settings(tmp_path):
    """Each start reads them anew."""
    return {"database": tmp_path / "keycard.db"}


@pytest.fixture
async def new_bot(bot_settings, clock, games):
    bots, rng = [], Random(7)

    def new():
        bots.append(Keycard(Settings(**bot_settings), clock, rng, games))
        return bots[-1]

    yield new
    for bot in bots:
        await bot.close()


@pytest.fixture
def simcord_bot(new_bot, monkeypatch):
    simulation.hurry(monkeypatch)
    return new_bot()


@pytest.fixture
def night(simcord_env, new_bot, monkeypatch, caplog):
    """Also fails the test on an unanswered interaction, a logged error or a bad payload."""
    yield Night(simcord_env, new_bot, monkeypatch)
    assert simulation.unanswered(simcord_env) == []
    logged = caplog.get_records("setup") + caplog.get_records("call")
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []
    for request in simcord_env.http_requests:
        payloads.check(request)
