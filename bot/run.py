"""`keycard run`: the bot on the real Discord."""

import asyncio
import gc
import logging
import re
import signal
from contextlib import AsyncExitStack, suppress

import aiohttp
import discord

from bot.client import create_bot
from bot.login import LoginError, explaining_login, usable_token
from bot.monitor import MonitorError, monitored
from bot.settings import Settings
from cogs.delivery.destination import server_invite
from cogs.keycard.operator import allows_user_install, user_invite
from matches.storage.database import DatabaseError

# A request that hangs holds up its channel, by default for five minutes. aiohttp must give up by
# itself, because cancelling a request can leave discord.py's global rate limit shut for good.
_TIMEOUT = aiohttp.ClientTimeout(total=300, connect=10, sock_read=10)


async def _serve(settings: Settings, token: str) -> None:
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError):  # Windows has no signal handlers in its event loop.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with create_bot(settings) as bot, AsyncExitStack() as extras:
        await bot.login(token)
        if port := settings.metrics_port:
            await extras.enter_async_context(monitored(bot, settings.metrics_host, port))
        application = bot.application
        assert application
        invites = f"Invite it to a server:\n{server_invite(application.id)}"
        if allows_user_install(application):
            invites += (
                f"\nOr add it to your account, to play anywhere:\n{user_invite(application.id)}"
            )
        print(f"Logged in as {bot.user}. {invites}", flush=True)
        await bot.connect()


def without_user_ids(record: logging.LogRecord) -> bool:
    """Take a user's id out of a line: discord.py logs the address of a rate-limited request."""
    record.msg, record.args = re.sub(r"/(users|members)/\d+", r"/\1/…", record.getMessage()), ()
    return True


def run(settings: Settings) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Not for the libraries: at DEBUG they log whole payloads and queries, keys included.
    for package in ("bot", "cogs", "matches"):
        logging.getLogger(package).setLevel(settings.log_level)
    logging.getLogger("discord.http").addFilter(without_user_ids)
    gc.set_threshold(10_000)  # At the usual 700, a single move sets off several collections.
    aiohttp.client.DEFAULT_TIMEOUT = _TIMEOUT  # type: ignore[misc]  # discord.py has no option.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with explaining_login(), suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_serve(settings, usable_token(settings)))
    except (LoginError, DatabaseError, MonitorError) as error:
        raise SystemExit(str(error)) from None
