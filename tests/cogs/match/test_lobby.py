"""One game for each channel or thread."""

import pytest

from tests.support import simulation


@pytest.mark.parametrize("game", ["codenames", "codinca"])
async def test_start_during_a_game_destroys_nothing(night, game):
    await night.deal_codinca()
    assert "/codinca stop" in await night.refused(night.slash(night.moderator, f"{game} start"))


async def test_a_thread_has_a_game_of_its_own(night):
    await night.deal_codinca()
    thread = simulation.create_thread(night.env, night.server, night.channel, night.fox)
    await night.fox.slash(thread, "codenames start")
    await night.owl.click(night.messages(thread)[-1].message, label="Join")
    assert night.owl.mention in night.messages(thread)[-1].text
    assert "Use the `/codinca` commands" in await night.refused(
        night.slash(night.crow, "codenames join")
    )


@pytest.mark.parametrize("game", ["codenames", "codinca"])
async def test_a_lobby_offers_its_own_games_puzzle(night, game):
    await night.slash(night.fox, f"{game} start")
    assert f"{game.title()} puzzle" in (await night.press(night.fox, "Daily puzzle")).text


@pytest.mark.parametrize("game", ["codenames", "codinca"])
async def test_a_lobby_has_at_most_eight_buttons_and_only_the_options_that_were_changed(
    night, game
):
    await night.slash(night.fox, f"{game} start", timer=60)
    assert [line for line in night.board.text.splitlines() if line.startswith("-# ")][1:] == [
        "-# Timer: 60 seconds"
    ]
    for player in night.people[1:4]:
        assert sum(control["type"] == 2 for control in night.board.controls) <= 8
        await night.press(player, "Join")


async def test_start_in_a_busy_channel_offers_a_second_table_with_the_same_options(night):
    await night.deal_codinca()
    refusal = await night.slash(night.crow, "codenames start", mode="duet")
    answer = await night.press(night.crow, "Second table in a thread", refusal)
    [thread] = night.channel.threads
    assert thread.mention in answer.text
    assert "Mode: Duet" in night.messages(thread)[-1].text
    assert (await night.match()).rules.name == "codinca"


async def test_a_thread_that_discord_refuses_is_explained(night):
    await night.deal_codinca()
    night.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    refusal = await night.slash(night.crow, "codenames start")
    answer = await night.press(night.crow, "Second table in a thread", refusal)
    assert "may not create public threads" in answer.text


async def test_a_seat_button_of_an_earlier_release_still_works(night):
    await night.slash(night.fox, "codinca start")
    await simulation.press_by_id(night.owl, night.board.message, "codinca:1:0:seat:water")
    assert f"Water: {night.owl.mention}" in night.board.text
