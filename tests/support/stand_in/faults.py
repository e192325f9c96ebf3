"""Makes chosen requests fail or hang."""

import asyncio
import math

from tests.support.stand_in import errors
from tests.support.stand_in.errors import Rejected
from tests.support.stand_in.waiting import eventually


class Fault:
    """In force until it is lifted, or its `with` block ends, or it has struck `times` times."""

    def __init__(self, selects, error, times, fields=None):
        self._selects, self._error, self._times, self._fields = selects, error, times, fields
        self._lifted = asyncio.Event()
        self.hits = 0

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.lift()

    def lift(self):
        self._lifted.set()

    async def struck(self):
        await eventually(lambda: self.hits)

    async def strike(self, call):
        if self._lifted.is_set() or self.hits >= self._times or not self._selects(call):
            return
        self.hits += 1
        if self._error:
            retry_after = 0.2 if self._error is errors.RATE_LIMITED else None
            raise Rejected(self._error, retry_after, fields=self._fields)
        await self._lifted.wait()


class Faults:
    def __init__(self):
        self._faults = []

    def fail(self, selects, error, times=math.inf, fields=None):
        """Answer with this error each `Call` for which `selects` is true."""
        return self._add(Fault(lambda call: not call.done and selects(call), error, times, fields))

    def hold(self, selects, times=math.inf):
        """Keep those calls waiting until the fault is lifted."""
        return self.fail(selects, None, times)

    def hold_answers(self, selects):
        """Carry those calls out, but keep the bot waiting to hear of it."""
        return self._add(Fault(lambda call: call.done and selects(call), None, math.inf))

    def _add(self, fault):
        self._faults.append(fault)
        return fault

    def lift(self):
        while self._faults:
            self._faults.pop().lift()

    async def strike(self, call):
        for fault in list(self._faults):
            await fault.strike(call)
