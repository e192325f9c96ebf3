"""`keycard demo`: the real bot in a simulated Discord, played in a browser on this machine."""

import asyncio
import logging
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from simcord.preview import Preview

from bot.client import create_bot
from bot.settings import Settings

PLAYERS = ("Fox", "Owl", "Otter", "Hare", "Crow", "Lynx")

_WELCOME = """\
The Keycard demo is running. It never contacts Discord. Open this address:

  {url}

{hints}
Press Ctrl+C to stop."""
_IN_A_CHANNEL = """\
Type /codenames start or /codinca start, and change players with "Viewing as".
The page shows no DMs, so secrets are behind the buttons "My key" and "My cards".
For a game in the bot's DM, run keycard demo --dm."""
_IN_A_DM = (
    "This is your DM with the bot. Type /codenames start, /codinca start or /codenames daily."
)


async def _keep_time(env: simcord.Env, preview: Preview) -> None:
    """The simulated clock stands still unless it is moved, and the page unless it is told."""
    turn, handle, shown = asyncio.Lock(), preview._action, len(env.http_requests)

    async def action(*arguments: Any) -> Any:
        nonlocal shown
        async with turn:  # Otherwise a click that meets a tick freezes the page.
            preview._advance_presentation_time()  # The page counts a timer down from this.
            answer = await handle(*arguments)
            shown = len(env.http_requests)
            return answer

    preview._action = action  # type: ignore[assignment]
    while True:
        await asyncio.sleep(1)
        async with turn:
            await env.advance_time(1)
            # A refresh can lose a click, so it is only for what the bot has done by itself.
            if len(env.http_requests) > shown:
                shown = len(env.http_requests)
                await preview.refresh()


def _server_channel(env: simcord.Env) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    server = env.create_guild("Keycard demo")
    channel = server.create_text_channel("game-night")
    admin = server.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    players = [
        server.add_member(env.create_user(name), roles=[admin] if not index else [])
        for index, name in enumerate(PLAYERS)
    ]
    for player in players:  # The page can show only one channel.
        path = f"/channels/{player.user.dm_channel.id}/messages"
        env.inject_error("POST", path, status=403, code=50007, times=None)
    return channel, players


async def _play(database: Path, port: int, *, dm: bool) -> None:
    bot = create_bot(Settings(database=database))
    try:
        async with simcord.run(bot, shard_count=1, settle_timeout=30, check_errors=False) as env:
            env.backend.bot_user.name = "Keycard"
            players: Sequence[simcord.MemberActor | simcord.UserHandle]
            if dm:
                players = [user := env.create_user(PLAYERS[0])]
                channel = user.dm_channel
            else:
                channel, players = _server_channel(env)
            async with env.preview(
                channel, viewers=players, layout="channel", port=port
            ) as preview:
                hints = _IN_A_DM if dm else _IN_A_CHANNEL
                print(_WELCOME.format(url=preview.url, hints=hints), flush=True)
                if sys.stdout.isatty():
                    await asyncio.to_thread(webbrowser.open, preview.url)
                clock = asyncio.create_task(_keep_time(env, preview))
                try:
                    await preview.wait_closed()
                finally:
                    clock.cancel()
                    await asyncio.wait([clock])
    finally:
        await bot.services.database.close()


def demo(port: int, *, dm: bool) -> None:
    logging.basicConfig()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
            asyncio.run(_play(Path(folder) / "demo.db", port, dm=dm))
    except simcord.SetupError as error:
        raise SystemExit(f"Cannot start the demo: {error}") from None
