"""`keycard demo`: the real bot in a simulated Discord, played in a browser on this machine."""

import asyncio
import logging
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.preview import Preview

from bot.client import create_bot
from bot.settings import Settings

PLAYERS = ("Fox", "Owl", "Otter", "Hare")

_WELCOME = """\
The Keycard demo is running. It never contacts Discord. Open this address:

  {url}

Type /codenames start or /codinca start, and change players with "Viewing as".
The page shows no DMs, so secrets are behind the buttons "Show my key" and "My cards".
Press Ctrl+C to stop."""


async def _keep_time(env: simcord.Env, preview: Preview, channel: int) -> None:
    """The simulated clock stands still unless it is moved, and the page unless it is told."""
    published = 0
    while True:
        await asyncio.sleep(1)
        with suppress(simcord.SetupError):  # A click is being handled; try the next second.
            await env.advance_time(1)
            paths = [request.path for request in env.http_requests[published:]]
            # A refresh can lose a click, so it is only for what the bot posts unprompted.
            if any(path.startswith(f"/channels/{channel}/") for path in paths):
                await preview.refresh()
            published += len(paths)


async def _play(database: Path, port: int) -> None:
    bot = create_bot(Settings(database=database))
    try:
        async with simcord.run(bot, shard_count=1, settle_timeout=30, check_errors=False) as env:
            env.backend.bot_user.name = "Keycard"
            server = env.create_guild("Keycard demo")
            channel = server.create_text_channel("game-night")
            admin = server.create_role(
                "Manager", permissions=discord.Permissions(manage_guild=True)
            )
            players = [
                server.add_member(env.create_user(name), roles=[admin] if not index else [])
                for index, name in enumerate(PLAYERS)
            ]
            for player in players:
                path = f"/channels/{player.user.dm_channel.id}/messages"
                env.inject_error("POST", path, status=403, code=50007, times=None)
            async with env.preview(
                channel, viewers=players, layout="channel", port=port
            ) as preview:
                print(_WELCOME.format(url=preview.url), flush=True)
                if sys.stdout.isatty():
                    await asyncio.to_thread(webbrowser.open, preview.url)
                clock = asyncio.create_task(_keep_time(env, preview, channel.id))
                try:
                    await preview.wait_closed()
                finally:
                    clock.cancel()
                    await asyncio.wait([clock])
    finally:
        await bot.services.database.close()


def demo(port: int) -> None:
    logging.basicConfig()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
            asyncio.run(_play(Path(folder) / "demo.db", port))
    except simcord.SetupError as error:
        raise SystemExit(f"Cannot start the demo: {error}") from None
