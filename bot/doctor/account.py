"""Whether Discord takes the token."""

import asyncio

import discord

from bot.doctor.finding import Finding, failure, ok
from bot.login import LoginError, explaining_login, usable_token
from bot.settings import Settings

_LONGEST_CHECK = 10  # Seconds.


async def _log_in(token: str) -> str:
    # Over REST only. The gateway would count towards the day's logins, and take players' presses.
    async with (
        discord.Client(intents=discord.Intents.none()) as client,
        asyncio.timeout(_LONGEST_CHECK),
    ):
        await client.login(token)
        return str(client.user)


def check_token(settings: Settings) -> Finding:
    try:
        with explaining_login():
            return ok(f"Discord knows it as {asyncio.run(_log_in(usable_token(settings)))}.")
    except LoginError as error:
        return failure(str(error))
