"""The key card and the timer for a real table."""

import re

import pytest

from tests.support import simulation


class TestCompanion:
    @pytest.mark.parametrize(("grid", "counts"), [("5x4", [1, 4, 7, 8]), ("5x5", [1, 7, 8, 9])])
    async def test_a_private_key_marks_the_starting_team_and_blocks_no_game(
        self, night, grid, counts
    ):
        key = await night.slash(night.fox, "codenames keycard", grid=grid)
        start, *lines = key.text.splitlines()
        cards = {line.split(":")[0]: len(line.split(",")) for line in lines}
        assert (key.private, bool(key.images), sorted(cards.values())) == (True, True, counts)
        assert f"{max(cards, key=cards.get)} starts" in start
        assert (await night.match(), night.messages()) == (None, [])

    async def test_the_other_spymaster_asks_for_the_same_key_even_after_a_restart(self, night):
        key = await night.slash(night.fox, "codenames keycard")
        await night.restart()
        await night.fox.select(key.message, [night.owl])
        await night.restart()
        shown = await night.press(night.owl, "Show my key")
        assert shown.private
        assert (shown.text, shown.images) == (key.text, key.images)

    async def test_handing_it_over_sends_nobody_a_dm_or_a_ping(self, night):
        key = await night.slash(night.fox, "codenames keycard")
        await night.fox.select(key.message, [night.owl])
        assert night.owl.mention in night.board.text
        assert night.dms(night.owl) == []
        assert night.pings() == []

    async def test_nobody_else_gets_it_and_after_a_day_nobody_does(self, night):
        key = await night.slash(night.fox, "codenames keycard")
        await night.fox.select(key.message, [night.owl])
        assert re.fullmatch(r"codenames:0::fetch:\d+", night.board.id_of("Show my key"))
        assert "someone else" in await night.refused(night.press(night.hare, "Show my key"))
        await night.wait(26 * 60 * 60)
        assert "over a day ago" in await night.refused(night.press(night.owl, "Show my key"))

    async def test_the_timer_rings_once_and_can_be_restarted_or_stopped(self, night):
        await night.press(night.fox, "1 min", await night.slash(night.fox, "codenames keycard"))
        timer = night.board
        assert (timer.images, "<t:" in timer.text) == ([], True)
        await night.wait(30)
        await night.press(night.owl, "2 min", timer)
        await night.wait(90)
        assert night.pings() == []
        await night.wait(30)
        assert "The time ran out" in night.messages()[0].text
        await night.press(night.owl, "1 min", timer)
        await night.press(night.owl, "Stop the timer", timer)
        await night.wait(600)
        assert night.pings() == [{night.owl.id}]

    async def test_a_countdown_that_the_server_made_private_can_be_stopped(self, night):
        await night.press(night.fox, "1 min", await night.slash(night.fox, "codenames keycard"))
        timer = night.board
        simulation.make_private(night.env, timer.message)
        await night.press(night.fox, "Stop the timer", timer)
        await night.wait(600)
        assert night.pings() == []

    async def test_a_new_timer_stops_the_old_one_and_not_the_other_way_round(self, night):
        key = await night.slash(night.fox, "codenames keycard")
        await night.press(night.fox, "3 min", key)
        old = night.board
        await night.press(night.fox, "1 min", key)
        assert night.messages()[0].text == "The timer is stopped."
        await night.press_late(night.owl, "Stop the timer", old)
        await night.wait(600)
        assert night.pings() == [{night.fox.id}]

    async def test_each_side_of_a_duet_gets_its_own_face_and_never_the_other(self, night):
        def agents(seen):
            return set(re.search(r"Agents: (.+)", seen.text)[1].split(", "))

        panel = await night.slash(night.fox, "codenames keycard")
        own = await night.press(night.fox, "Deal a Duet key", panel)
        assert re.fullmatch(r"codenames:0::share-duet:\d+", own.controls[0]["custom_id"])
        assert (
            "other side's key"
            in night.answer(await night.fox.select(own.message, [night.fox])).text
        )
        await night.fox.select(own.message, [night.owl])
        other = await night.press(night.owl, "Show my key")
        assert len(agents(own)) == len(agents(other)) == 9
        assert len(agents(own) | agents(other)) == 15
