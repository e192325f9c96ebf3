"""`/keycard help`."""

import pytest


@pytest.mark.parametrize("locale", ["en-US", "de"])
async def test_help_credits_the_art_and_leads_to_rules_with_pictures(night, locale):
    night.locales[night.fox.id] = locale
    page = await night.slash(night.fox, "keycard help")
    assert "OpenMoji" in page.text
    for label, game in zip(page.labels, ("codenames", "codinca"), strict=True):
        rules = await night.press(night.fox, label, page)
        assert (rules.private, bool(rules.images)) == (True, True)
        assert len(rules.text.split()) < 160  # About forty seconds of reading.
        assert (await night.slash(night.fox, f"{game} rules")).text == rules.text
