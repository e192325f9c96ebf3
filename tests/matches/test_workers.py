import os
import sys

import pytest

from matches.workers import Worker

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="Only Linux has a priority a thread"
)


async def test_a_worker_gives_way_and_the_event_loop_does_not():
    own = os.nice(0)
    assert await Worker("test")(os.nice, 0) == min(19, own + 10)
    assert os.nice(0) == own


async def test_it_works_where_a_sandbox_forbids_that(monkeypatch):
    def forbidden(increment):
        raise PermissionError

    monkeypatch.setattr(os, "nice", forbidden)
    assert await Worker("test")(sum, [1, 2]) == 3
