"""The key card and the timer for a real table."""

import pytest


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

    async def test_the_same_key_goes_to_the_other_spymaster_even_after_a_restart(self, night):
        key = await night.slash(night.fox, "codenames keycard")
        await night.restart()
        night.close_dms(night.hare)
        answers = [
            night.answer(await night.fox.select(key.message, [p])) for p in (night.owl, night.hare)
        ]
        [dm] = night.dms(night.owl)
        assert (dm.images, dm.text.startswith(key.text)) == (key.images, True)
        assert ["takes no DMs" in answer.text for answer in answers] == [False, True]

    async def test_the_timer_rings_once_and_can_be_restarted_or_stopped(self, night):
        await night.press(night.fox, "1 min", await night.slash(night.fox, "codenames keycard"))
        timer = night.board
        assert (timer.images, "<t:" in timer.text) == ([], True)
        await night.wait(30)
        await night.press(night.owl, "2 min", timer)
        await night.wait(90)
        assert night.pings() == []
        await night.wait(30)
        await night.press(night.owl, "1 min", timer)
        await night.press(night.owl, "Stop the timer", timer)
        await night.wait(600)
        assert night.pings() == [{night.owl.id}]
