"""What real Discord does to notifications, menus, uploads and DMs."""

import re

import pytest

from tests.faults.checks import assert_board_is_current, assert_dms_are_current
from tests.faults.site import sharing_a_site
from tests.support.stand_in import Table, errors
from tests.support.stand_in.waiting import eventually

pytestmark = sharing_a_site(__name__)


async def answer_to(table, interaction):
    await table.channel.until(lambda: interaction.whispers)
    return interaction.original


def dm_calls(discord, table):
    return [
        call
        for call in discord.calls
        if (call.channel and call.channel.recipient == table.host) or opens_dm(table)(call)
    ]


def opens_dm(table):
    return lambda call: (
        call.route == "open_dm" and int(call.draft.body["recipient_id"]) == table.host
    )


@pytest.mark.parametrize("by", ["form", "command"])
async def test_a_ping_says_what_is_wanted_and_later_edits_keep_the_mention(site, discord, by):
    table = await site.table("codenames")
    if by == "form":
        form = await table.press("clue", table.on_turn).answered()
        discord.submit(form, word="Zounds", number=["3"])
    else:
        table.command("clue", table.on_turn, word="Zounds", number="3")
    await table.channel.until(lambda: table.board.buttons("point"))
    board, operative = table.board, table.on_turn
    assert board.notification == f"<@{operative}> Your turn in Codenames: Zounds · 3"
    assert board.pinged == {operative}
    await table.move(typing=False)
    assert table.board is board
    assert board.mentions == {operative}


@pytest.mark.parametrize("game", ["codenames", "codinca"])
async def test_no_ping_and_no_dm_is_an_empty_notification_or_a_secret(site, discord, game):
    table = await site.table(game)
    await table.play(12)
    await site.settled(table)
    pings = [message for message in table.channel.messages.values() if message.pinged]
    assert pings
    assert all(game in message.notification.lower() for message in pings)
    dms = [dm for player in table.players for dm in discord.dm(player).messages.values()]
    notice = {"codenames": "Your secret key for Codenames", "codinca": "Your cards for Codinca"}
    assert {dm.notification for dm in dms} == {notice[game]}
    assert all(dm.files and not dm.content for dm in dms)


async def test_a_board_that_fails_after_its_ping_does_not_ping_again(site, discord):
    table = await site.table("codenames")
    before = set(table.channel.messages.values())
    with discord.faults.fail(table.uploads, errors.UNAVAILABLE):
        clue = await table.act(typing=False)
        await site.hurry(lambda: clue.whispers)
    await site.hurry(lambda: table.board.buttons("point"))
    assert [m for m in table.channel.messages.values() if m.pinged and m not in before] == [
        table.board
    ]


async def test_the_options_panel_opens(site):
    table = await site.lobby("codenames")
    assert (await answer_to(table, table.press("options"))).buttons("packs")


@pytest.mark.parametrize(
    "error", [errors.UPLOADS_LIMITED, errors.INVALID_BODY, errors.Error(413, 40005, "Too large")]
)
async def test_a_refused_image_gives_way_to_its_text(site, discord, error):
    with discord.faults.fail(lambda call: call.upload, error):
        table = await site.table("codenames")
        assert re.search(r"(?m)^25\. \w+", table.board.text)
        for _ in ("a clue", "a mark"):
            await table.move(typing=False)
        [dm] = discord.dm(table.host).messages.values()
        assert "Assassin: " in dm.text
        assert "Assassin: " in (await answer_to(table, table.command("key"))).text
        assert "spymaster" in (await answer_to(table, table.command("rules"))).text
        daily = await answer_to(table, table.command("daily"))
        assert re.search(r"(?m)^20\. \w+", daily.text)
        discord.press(table.host, daily, daily.buttons("point")[0])
        await table.channel.until(lambda: daily.buttons("confirm"))


async def test_a_server_that_takes_no_uploads_is_not_sent_one_at_every_move(site, discord):
    table = await site.table()
    table.channel.server.uploads_limited = True
    await table.move()
    uploads = sum(map(table.uploads, discord.calls))
    await table.play()
    assert sum(map(table.uploads, discord.calls)) == uploads


async def test_if_no_edit_may_add_an_image_the_board_is_posted_with_it(site, discord):
    table = await site.table()
    edits = ("edit", "edit_by_token")
    with discord.faults.fail(lambda c: table.uploads(c) and c.route in edits, errors.INVALID_BODY):
        await table.play()
        assert table.board.files


async def test_opening_dms_too_fast_only_delays_them(site, discord):
    table = await site.lobby()
    with discord.faults.fail(opens_dm(table), errors.DMS_TOO_FAST) as refusal:
        await table.shown(table.press("begin"))
        await refusal.struck()
        await table.play()
        assert refusal.hits == 1
    await site.hurry(lambda: not site.owes(table))
    await assert_dms_are_current(table)
    assert "can't send you a DM" not in table.board.text


@pytest.mark.parametrize("error", [errors.CLOSED_DMS_AT_OPENING, errors.NO_SHARED_SERVER])
async def test_a_closed_dm_is_known_by_its_code_and_tried_once(site, discord, error):
    table = await site.lobby()
    with discord.faults.fail(opens_dm(table), error):
        await table.shown(table.press("begin"))
        await table.channel.until(lambda: "can't send you a DM" in table.board.text)
        await table.play()
    assert len(dm_calls(discord, table)) == 1


async def test_a_failed_edit_is_logged_with_its_fields_but_not_their_values(site, discord):
    table = await site.table()
    fault = {"code": "BASE_TYPE_BAD_LENGTH", "message": 'Value "zounds" is too long.'}
    fields = {"components": {"2": {"content": {"_errors": [fault]}}}}
    with discord.faults.fail(table.uploads, errors.INVALID_BODY, times=1, fields=fields):
        await table.move(typing=False)
    said = "code 50035 (Invalid Form Body) in components.2.content: BASE_TYPE_BAD_LENGTH"
    await eventually(lambda: said in site.bot.log)
    assert "zounds" not in site.bot.log


async def test_a_request_that_hangs_is_given_up(site, discord):
    table, [session] = await site.table(), site.bot.sessions
    with discord.faults.hold(table.uploads, times=1):
        await table.move(typing=False)
    await assert_board_is_current(table)
    assert session.resumes == 0  # The gateway may be silent for longer than a request.


async def test_a_crowd_at_the_daily_puzzle_queues_and_holds_up_no_game(site, discord):
    table = await site.table()
    # This makes each opening's write take as long as on a slow disk.
    site.sql(
        "CREATE TRIGGER slow_disk BEFORE INSERT ON solvers BEGIN"
        " SELECT length(randomblob(4000000)); END"
    )
    crowd = [Table(discord, "codenames", table.channel).command("daily") for _ in range(300)]
    await table.play()
    await eventually(lambda: all(opening.whispers for opening in crowd))
    assert {opening.whispers for opening in crowd if not opening.original.files} == set()
