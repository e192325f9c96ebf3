import sys

import pytest
import pytest_asyncio

from tests.faults.site import Site
from tests.support.stand_in import StandIn
from tests.support.stand_in.waiting import TIMEOUT

if sys.platform != "linux":  # They need signals and prlimit.
    collect_ignore_glob = ["test_*.py"]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def empty_site(tmp_path_factory):
    # A busy machine must not fail a test, so an answer is late only where a test makes it so.
    async with StandIn(answer_within=TIMEOUT) as discord:
        yield Site(discord, tmp_path_factory.mktemp("site"))


@pytest_asyncio.fixture(loop_scope="module")
async def site(empty_site):
    """With a running bot, which a module's tests share because it takes seconds to start."""
    if not (empty_site.bot and empty_site.bot.running):
        await empty_site.start()
    return empty_site


@pytest.fixture
def discord(empty_site):
    return empty_site.discord


@pytest.fixture(autouse=True)
def clean_logs(empty_site):
    """Each test also fails on a logged error, and on a secret in the log at DEBUG."""
    empty_site.errors_expected = False
    yield
    empty_site.discord.faults.lift()
    empty_site.check_logs()
