"""The real process, against a stand-in on loopback."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE
from pathlib import Path

import pytest
from aiohttp.test_utils import TestServer as Server

from tests.support import stand_in


@pytest.fixture
async def discord():
    identified = asyncio.get_running_loop().create_future()
    async with Server(stand_in.application(identified), host="127.0.0.1") as server:
        server.identified = identified
        yield server


async def start(port, **settings):
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2]), **settings}
    command = [sys.executable, "-m", "tests.support.stand_in", str(port)]
    return await asyncio.create_subprocess_exec(*command, env=environment, stdout=PIPE, stderr=PIPE)


async def failure(port, **settings):
    process = await start(port, **settings)
    out, errors = await process.communicate()
    assert (process.returncode, out) == (1, b"")
    [line] = errors.decode().splitlines()
    return line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
async def test_it_logs_in_prints_the_invite_and_stops_cleanly(discord, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={stand_in.TOKEN}\nKEYCARD_LOG_LEVEL=debug")
    process = await start(discord.port)
    identify = await asyncio.wait_for(discord.identified, 60)
    process.terminate()
    out, errors = (stream.decode() for stream in await process.communicate())
    # View Channel, Send Messages, Attach Files, and Send Messages in Threads.
    permissions = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 38
    assert f"client_id=42&scope=bot+applications.commands&permissions={permissions}" in out
    assert (process.returncode, identify["intents"]) == (0, 1)
    assert (tmp_path / "keycard.db").exists()
    [logged] = errors.splitlines()
    assert logged.endswith("Registered the slash commands")


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "No token"),
        ({"DISCORD_TOKEN": "wrong.token"}, "Discord rejected the token"),
        ({"DISCORD_TOKEN": "tok\nen"}, "characters that no token has"),
        ({"DISCORD_TOKEN": stand_in.TOKEN, "KEYCARD_DATABASE": "."}, "Cannot use the database"),
        ({"KEYCARD_LOG_LEVEL": "loud"}, "KEYCARD_LOG_LEVEL is not valid"),
    ],
)
async def test_what_keeps_it_from_running_is_one_clear_line(discord, settings, cause):
    line = await failure(discord.port, **settings)
    assert cause in line
    assert settings.get("DISCORD_TOKEN", "?") not in line


async def test_so_is_an_unreachable_discord(discord):
    port = discord.port
    await discord.close()
    assert "Cannot log in" in await failure(port, DISCORD_TOKEN=stand_in.TOKEN)
