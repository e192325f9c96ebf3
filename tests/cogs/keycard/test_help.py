"""`/keycard help`."""

import pytest


@pytest.mark.parametrize("locale", ["en-US", "de"])
async def test_help_credits_the_art_and_leads_to_rules_with_pictures(night, locale):
    night.locales[night.fox.id] = locale
    page = await night.slash(night.fox, "keycard help")
    assert "OpenMoji" in page.text
    for game in ("codenames", "codinca"):
        rules = night.answer(await night.fox.click(page.message, custom_id=f"{game}:0::rules:"))
        assert rules.private
        assert rules.images
        assert len(rules.text.split()) < 200  # About a minute of reading.
        assert (await night.slash(night.fox, f"{game} rules")).text == rules.text


def link(page, label):
    return next(button["url"] for button in page.controls if button["label"] == label)


async def test_without_any_set_up_it_has_a_privacy_policy_and_leads_to_the_operator(night):
    page = await night.slash(night.fox, "keycard help")
    assert link(page, "Report a problem").endswith(f"/users/{night.env.bot.application.owner.id}")
    policy = await night.press(night.fox, "Privacy policy", page)
    assert policy.private
    assert "until 30 days after it ends" in policy.text


async def test_it_links_to_adding_the_bot_to_a_server_or_to_oneself(night):
    page = await night.slash(night.fox, "keycard help")
    assert "scope=bot" in link(page, "Add to a server")
    assert "integration_type=1" in link(page, "Add to my apps")


async def test_a_play_button_opens_a_lobby_that_everyone_sees(night):
    await night.press(night.fox, "Play Codinca", await night.slash(night.fox, "keycard help"))
    await night.press(night.owl, "Join")
    assert (await night.match()).table.people == [night.fox.id, night.owl.id]
