"""`keycard run`: the bot on the real Discord."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.client import PERMISSIONS, create_bot
from bot.settings import Settings
from matches.database import DatabaseError

PORTAL = "https://discord.com/developers/applications"


async def _serve(settings: Settings, token: str) -> None:
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError):  # Windows has no signal handlers in its event loop.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with create_bot(settings) as bot:
        await bot.login(token)
        assert bot.application_id
        invite = discord.utils.oauth_url(bot.application_id, permissions=PERMISSIONS)
        print(f"Logged in as {bot.user}. Invite it to a server:\n{invite}", flush=True)
        await bot.connect()


def run(settings: Settings) -> None:
    if settings.token is None:
        raise SystemExit(
            f"No token: set DISCORD_TOKEN, or put it in .env. Get one at {PORTAL}, under Bot."
        )
    token = settings.token.get_secret_value()
    rejected = f"Discord rejected the token in DISCORD_TOKEN. Reset it at {PORTAL}, under Bot."
    if not (token.isascii() and token.isprintable()):
        raise SystemExit("DISCORD_TOKEN holds characters that no token has. Copy it again.")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Not for the libraries: at DEBUG they log whole payloads and queries, keys included.
    for package in ("bot", "cogs", "matches"):
        logging.getLogger(package).setLevel(settings.log_level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_serve(settings, token))
    except discord.LoginFailure:
        raise SystemExit(rejected) from None
    except DatabaseError as error:
        raise SystemExit(str(error)) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException) as error:
        raise SystemExit(f"Cannot log in to Discord: {error}") from None
