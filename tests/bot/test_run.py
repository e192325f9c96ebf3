"""The real process, against a stand-in on loopback."""

import logging
import re
import sys

import pytest

from bot.run import without_user_ids
from tests.support import stand_in
from tests.support.stand_in import errors
from tests.support.stand_in.endpoints import ENTRY_POINT
from tests.support.stand_in.launcher import stay_on_loopback


@pytest.fixture
async def discord():
    async with stand_in.StandIn() as discord:
        yield discord


async def failure(discord, **settings):
    process = await discord.launch("run", **settings)
    assert (await process.exit_code(), process.out) == (1, "")
    [line] = process.log.splitlines()
    return line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
async def test_it_logs_in_prints_the_invite_and_stops_cleanly(discord, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={stand_in.TOKEN}\nKEYCARD_LOG_LEVEL=debug")
    process = await discord.launch("run")
    await process.connected()
    [session] = process.sessions
    assert (await process.stop(), session.identify["intents"]) == (0, 1)
    # View Channel, Send Messages, Attach Files, and Send Messages in Threads.
    permissions = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38
    assert f"client_id=42&scope=bot+applications.commands&permissions={permissions}" in process.out
    assert (tmp_path / "keycard.db").exists()
    assert "Registered the slash commands" in process.log
    assert not re.search("WARNING|ERROR|Traceback", process.log)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "No token"),
        ({"DISCORD_TOKEN": "wrong.token"}, "Discord rejected the token"),
        ({"DISCORD_TOKEN": "tok\nen"}, "characters that no token has"),
        ({"DISCORD_TOKEN": stand_in.TOKEN, "KEYCARD_DATABASE": "."}, "Cannot use the database"),
        ({"KEYCARD_LOG_LEVEL": "loud"}, "KEYCARD_LOG_LEVEL is not valid"),
        ({"KEYCARD_SUPPORT_URL": "me@example.org"}, "Give a web address"),
    ],
)
async def test_what_keeps_it_from_running_is_one_clear_line(discord, settings, cause):
    line = await failure(discord, **settings)
    assert cause in line
    assert settings.get("DISCORD_TOKEN", "?") not in line


async def test_so_is_an_unreachable_discord(discord):
    await discord.go_offline()
    assert "Cannot log in" in await failure(discord, DISCORD_TOKEN=stand_in.TOKEN)


@pytest.mark.parametrize(
    ("event", "arguments"),
    [("socket.getaddrinfo", ("host.invalid", 443)), ("socket.connect", (None, ("192.0.2.1", 443)))],
)
def test_the_launcher_lets_nothing_leave_loopback(event, arguments):
    with pytest.raises(PermissionError):
        stay_on_loopback(event, arguments)


async def test_so_is_what_discord_says_against_the_slash_commands(discord):
    fields = {"0": {"description": {"_errors": [{"code": "BAD_LENGTH", "message": "Too long."}]}}}
    discord.faults.fail(lambda call: call.route == "set_commands", errors.INVALID_BODY, 2, fields)
    line = await failure(discord, DISCORD_TOKEN=stand_in.TOKEN)
    assert "Discord rejected the slash commands" in line
    assert "in 0.description: BAD_LENGTH" in line


@pytest.mark.parametrize("discord_says_so", [True, False])
async def test_without_user_install_it_starts_for_servers_and_says_how_to_switch_that_on(
    discord, tmp_path, discord_says_so
):
    discord.refuses_user_installs = True
    if discord_says_so:
        discord.application["integration_types_config"] = {"0": {}}
    bot = await discord.run_bot(tmp_path)
    assert {tuple(command["integration_types"]) for command in discord.commands} == {(0,)}
    assert await bot.stop() == 0
    assert "tick User Install" in bot.log


async def test_the_command_that_starts_the_applications_activity_is_kept(discord, tmp_path):
    launch = {"name": "launch", "description": "Launch", "type": ENTRY_POINT, "handler": 2}
    discord.commands.append(launch | {"id": "1", "application_id": "42"})
    for _ in range(2):
        await (await discord.run_bot(tmp_path)).stop()
    assert launch.items() <= discord.commands[-1].items()
    assert [call.route for call in discord.calls].count("set_commands") == 1


async def test_help_links_the_operators_own_policy_and_support_address(discord, tmp_path):
    discord.application["privacy_policy_url"] = "https://example.org/privacy"
    await discord.run_bot(tmp_path, KEYCARD_SUPPORT_URL="example.org/help")
    asked = await discord.command(1, discord.add_channel(), "keycard help").answered()
    links = {
        button["label"]: button["url"] for button in asked.original.components[-1]["components"]
    }
    assert links == {
        "Privacy policy": "https://example.org/privacy",
        "Report a problem": "https://example.org/help",
    }


@pytest.mark.parametrize("path", ["/users/4711", "/guilds/1/members/4711"])
def test_a_rate_limited_look_up_is_logged_without_the_users_id(path):
    record = logging.makeLogRecord({"msg": "GET %s responded with 429", "args": (path,)})
    assert without_user_ids(record)
    assert record.getMessage() == f"GET {path.replace('4711', '…')} responded with 429"
