"""A refusal carries the button that helps, in its reader's language."""

import re

from cogs.interactions.refusals import REFUSALS
from cogs.registry import PRESENTERS


def test_no_refusal_names_a_button_of_the_board():
    """The board may be in another language. This one is a permission of Discord's."""
    texts = [
        *REFUSALS.values(),
        *(t for game in PRESENTERS.values() for t in game.refusals.values()),
    ]
    assert set(re.findall(r"\*\*(\w[^*]*)\*\*", " ".join(texts))) == {"Use External Apps"}


async def test_an_english_player_resumes_a_german_game(night):
    player, _ = await night.deal_codinca(language="de")
    await night.slash(player, "codinca pause")
    await night.press(player, "Resume", await night.slash(player, "codinca flip", tile="A1"))
    assert (await night.match()).running


async def test_a_refused_clue_can_be_tried_again(night):
    spymaster, *_ = await night.deal_codenames()
    refusal = await night.fill(spymaster, "Give clue", word="3 7", number=["2"])
    await night.fill(spymaster, "Give another clue", refusal, word="sea", number=["2"])
    assert "**sea · 2**" in night.board.text


async def test_no_game_offers_one_and_an_onlooker_a_seat(night):
    await night.press(night.fox, "Play Codenames", await night.slash(night.fox, "codenames board"))
    await night.press(night.owl, "Join", await night.slash(night.owl, "codenames leave"))
    await night.press(night.fox, "Fill with computers", await night.press(night.fox, "Begin"))
    assert (await night.match()).vacancies == ()
