"""Runs in the bot's process: points discord.py at the stand-in, then calls the real `main`.

python -m tests.support.stand_in.launcher PORT/NAME MODULE:FUNCTION [ARGUMENT ...]
"""

import asyncio
import pkgutil
import signal
import sys
from contextlib import suppress

import discord
import yarl

from tests.support.seeded import seed_the_deals

_LOOPBACK = ("127.0.0.1", "::1", "localhost")


def stay_on_loopback(event, arguments):
    """An audit hook, so it stops any library before a packet or a DNS query leaves."""
    if event in ("socket.connect", "socket.sendto"):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if host not in _LOOPBACK:
        raise PermissionError(f"Tests may only reach loopback, not {host}")


def _let_sleeps_be_skipped():
    """SIGUSR1 ends each `asyncio.sleep` of a second or more that is under way."""
    real_sleep, sleepers = asyncio.sleep, {}

    async def sleep(delay, result=None):
        if delay < 1:
            return await real_sleep(delay, result)
        skipped = asyncio.Event()
        sleepers[skipped] = asyncio.get_running_loop()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(delay):
                    await skipped.wait()
        finally:
            del sleepers[skipped]
        return result

    def skip(number, frame):
        for skipped, loop in list(sleepers.items()):
            loop.call_soon_threadsafe(skipped.set)

    asyncio.sleep = sleep
    signal.signal(signal.SIGUSR1, skip)


def _launch(place, entry, *arguments):
    sys.addaudithook(stay_on_loopback)
    seed_the_deals(place.partition("/")[2])  # By its name, so that no two processes deal alike.
    if hasattr(signal, "SIGUSR1"):
        _let_sleeps_be_skipped()
    discord.http.Route.BASE = f"http://127.0.0.1:{place}/api"
    discord.Asset.BASE = f"http://127.0.0.1:{place}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{place}/gateway")
    sys.exit(pkgutil.resolve_name(entry)(arguments))


if __name__ == "__main__":
    _launch(*sys.argv[1:])
