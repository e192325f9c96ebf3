"""Waiting for conditions, so that nothing depends on the machine's speed."""

import asyncio

TIMEOUT = 60  # Seconds. Only a failing test waits this long.


async def eventually(condition, changed=None):
    """The condition's first true value. It is polled, unless an event announces changes."""
    async with asyncio.timeout(TIMEOUT):
        while not (value := condition()):
            await (changed.wait() if changed else asyncio.sleep(0.02))
    return value


class Pulse(asyncio.Event):
    def fire(self):
        """Wake those who are waiting now."""
        self.set()
        self.clear()
