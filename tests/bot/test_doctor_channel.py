"""`keycard doctor --channel`, against the stand-in."""

import re

import pytest

from bot.cli import main
from tests.support.stand_in import TOKEN, StandIn, errors
from tests.support.stand_in.channels import VIEW


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        discord.limits.overall, discord.limits.per_channel = None, (1000, 1)
        yield discord


async def doctor(discord, channel):
    process = await discord.launch("doctor", "--channel", str(channel), DISCORD_TOKEN=TOKEN)
    status = await process.exit_code()
    assert process.log == ""
    assert TOKEN not in process.out
    heading, *rows = process.out.splitlines()
    assert re.match(r"Keycard \S+, discord.py \S+, Python \S+, SQLite", heading)
    return status, rows


async def test_each_kind_of_message_is_posted_edited_and_deleted(discord, tmp_path):
    channel = discord.add_channel()
    link = f"https://discord.com/channels/{channel.server.id}/{channel.id}"
    status, rows = await doctor(discord, link)
    assert status == 0
    for kind in ("lobby", "options", "board", "board from a ping", "secret"):
        for game in ("codenames", "codinca"):
            assert any(re.match(f"ok +{game} {kind} +post ok, edit.* delete ok$", r) for r in rows)
    assert [call.route for call in discord.calls].count("send") == len(rows)
    assert channel.messages == {}
    assert discord.gateway.sessions == {}
    assert list(tmp_path.iterdir()) == []


async def test_a_refusal_is_quoted_and_the_rest_is_still_tried(discord):
    channel = discord.add_channel()
    fields = {"attachments": {"0": {"_errors": [{"code": "NOT_HERE", "message": "No."}]}}}
    discord.faults.fail(
        lambda c: c.route == "edit" and c.upload, errors.INVALID_BODY, fields=fields
    )
    status, rows = await doctor(discord, f"<#{channel.id}>")
    assert status == 1
    [board] = [row for row in rows if "codinca board from a ping" in row]
    assert board.startswith("FAIL")
    assert "REFUSED: status 400, code 50035 (Invalid Form Body) in attachments.0: NOT_HERE" in board
    assert "into its text ok" in board
    assert rows[-1].startswith("ok")
    assert channel.messages == {}


async def test_a_channel_that_the_bot_cannot_see_is_one_line(discord):
    discord.deny(channel := discord.add_channel(), VIEW)
    status, [row] = await doctor(discord, channel.id)
    assert status == 1
    assert "code 50001 (Missing Access)" in row


def test_a_name_is_no_id(capsys):
    with pytest.raises(SystemExit):
        main(["doctor", "--channel", "#games"])
    assert "give the channel's id or link" in capsys.readouterr().err
