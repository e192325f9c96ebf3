"""`/keycard settings`."""


async def test_settings_are_for_managers_and_become_the_defaults_of_new_games(night):
    assert "Manage Server" in await night.refused(night.slash(night.fox, "keycard settings"))
    assert "30 to 600" in await night.refused(
        night.slash(night.moderator, "keycard settings", timer=9)
    )
    panel = await night.slash(night.moderator, "keycard settings", timer=45, language="de")
    await night.choose(night.moderator, panel, "Clues", "Clues: relaxed (names and titles too)")
    await night.restart()
    await night.slash(night.fox, "codenames start")
    assert "Hinweise: locker" in night.board.text
    assert "Zeitlimit: 45 Sekunden" in night.board.text
    await night.slash(night.fox, "codenames stop")
    await night.slash(night.fox, "codinca start", timer=0, language="en")
    assert "Timer" not in night.board.text


async def test_the_menus_keep_the_ids_that_posted_panels_have(night):
    panel = await night.slash(night.moderator, "keycard settings")
    names = {"language", "pings", "timer", "mode", "cards", "grid", "turns", "clues", "presses"}
    assert {menu["custom_id"] for menu in panel.controls} >= {
        f"keycard:0::choose:{name}" for name in names
    }
