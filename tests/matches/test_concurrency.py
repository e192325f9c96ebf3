import os
import sys

import pytest

from matches.concurrency import Worker

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="Only Linux has a priority a thread"
)


async def test_a_worker_has_a_lower_priority_than_the_event_loop(monkeypatch):
    monkeypatch.undo()  # Other tests run without priorities.
    own = os.nice(0)
    assert await Worker("test").run(os.nice, 0) == min(19, own + 10)
    assert os.nice(0) == own


async def test_it_works_where_a_sandbox_forbids_that(monkeypatch):
    def forbidden(increment):
        raise PermissionError

    monkeypatch.setattr(os, "nice", forbidden)
    assert await Worker("test").run(sum, [1, 2]) == 3
