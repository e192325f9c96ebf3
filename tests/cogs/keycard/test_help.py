"""`/keycard help`."""

import pytest


@pytest.mark.parametrize("locale", ["en-US", "de"])
async def test_help_credits_the_art_and_leads_to_rules_with_pictures(night, locale):
    night.locales[night.fox.id] = locale
    page = await night.slash(night.fox, "keycard help")
    assert "OpenMoji" in page.text
    for label, game in zip(page.labels[:2], ("codenames", "codinca"), strict=True):
        rules = await night.press(night.fox, label, page)
        assert (rules.private, bool(rules.images)) == (True, True)
        assert len(rules.text.split()) < 160  # About forty seconds of reading.
        assert (await night.slash(night.fox, f"{game} rules")).text == rules.text


def link(page, label):
    return next(button["url"] for button in page.controls if button["label"] == label)


async def test_without_any_set_up_it_has_a_privacy_policy_and_leads_to_the_operator(night):
    page = await night.slash(night.fox, "keycard help")
    assert link(page, "Report a problem").endswith(f"/users/{night.env.bot.application.owner.id}")
    policy = await night.press(night.fox, "Privacy policy", page)
    assert policy.private
    assert "until 30 days after it ends" in policy.text
