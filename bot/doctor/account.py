"""Whether Discord takes the token, and how the application is set up in the developer portal."""

import asyncio

import discord

from bot.doctor.finding import Finding, failure, note, ok
from bot.login import LoginError, explaining_login, usable_token
from bot.settings import Settings
from cogs.keycard.operator import SWITCH_ON_USER_INSTALL, allows_user_install

_LONGEST_CHECK = 10  # Seconds.


async def _log_in(token: str) -> tuple[str, discord.AppInfo]:
    # Over REST only. The gateway would count towards the day's logins, and take players' presses.
    async with (
        discord.Client(intents=discord.Intents.none()) as client,
        asyncio.timeout(_LONGEST_CHECK),
    ):
        await client.login(token)
        assert client.application
        return str(client.user), client.application


def check_token(settings: Settings) -> Finding:
    try:
        with explaining_login():
            name, application = asyncio.run(_log_in(usable_token(settings)))
    except LoginError as error:
        return failure(str(error))
    known, install = f"Discord knows it as {name}.", application.guild_integration_config
    notes = [] if allows_user_install(application) else [SWITCH_ON_USER_INSTALL]
    if install and (link := install.oauth2_install_params) and "bot" not in link.scopes:
        cure = "add the scope `bot` on the portal's Installation page."
        notes.append(f"Its Add App button adds no bot to a server: {cure}")
    return note(" ".join([known, *notes])) if notes else ok(known)
