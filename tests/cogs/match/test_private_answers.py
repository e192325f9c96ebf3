"""Whoever asks for a secret is answered in private, and only with their own."""

import pytest

from tests.support import simulation


async def in_private(night, attempt):
    """The answer, once it is known to have added nothing to the channel."""
    before = [seen.message.id for seen in night.messages()]
    answer = await attempt
    assert answer.private
    assert [seen.message.id for seen in night.messages()] == before
    return answer


@pytest.mark.parametrize(
    ("game", "command", "button"),
    [("codenames", "key", "My key"), ("codinca", "cards", "My cards")],
)
async def test_a_secret_is_shown_in_private_by_command_and_by_button(night, game, command, button):
    owner, *_ = await getattr(night, f"deal_{game}")()
    assert (await in_private(night, night.slash(owner, f"{game} {command}"))).images
    assert (await in_private(night, night.press(owner, button))).images


@pytest.mark.parametrize("command", ["codenames keycard", "codenames daily", "codinca rules"])
async def test_so_are_the_images_that_belong_to_no_match(night, command):
    assert (await in_private(night, night.slash(night.fox, command))).images


async def test_each_dm_holds_its_recipients_secret_and_no_other(night):
    for player in await night.deal_codinca(players=3):
        keys = (await night.press(player, "My cards")).text.splitlines()[:4]
        [dm] = night.dms(player)
        assert "\n".join(keys) in dm.text
    assert len({night.dms(player)[0].images[0] for player in night.people[:3]}) == 3


async def test_an_operative_or_an_onlooker_gets_no_key_in_any_way(night):
    _, operative, *_ = await night.deal_codenames()
    for player in (operative, night.crow, night.moderator):
        assert not (await night.press(player, "My key")).images
        assert not (await night.slash(player, "codenames key")).images
        assert night.dms(player) == []


async def test_only_the_spymaster_on_turn_gets_the_form_that_lists_their_cards(night):
    _, *others = await night.deal_codenames()
    for player in (*others, night.crow):
        assert (await player.click(night.board.message, label="Give clue")).modal is None


async def test_a_clue_under_review_is_shown_to_the_other_spymaster_alone(night):
    spymaster, operative, rival, other = await night.deal_codenames()
    asking = night.slash(spymaster, "codenames clue", word="sea lion", number="1", ask=True)
    assert (await asking).private
    for player in (spymaster, operative, other, night.crow):
        assert "sea lion" not in (await night.press(player, "Review clue")).text
    review = await in_private(night, night.press(rival, "Review clue"))
    assert "sea lion" in review.text
    assert all("sea lion" not in seen.text for seen in night.messages())
    assert all("sea lion" not in dm.text for dm in night.dms(spymaster))


async def test_the_options_of_a_private_command_are_not_shown_by_a_public_follow_up(night):
    """Discord shows everyone the command that a public message answers, with its options."""
    spymaster, *_ = await night.deal_codenames()
    simulation.delete_message(night.env, night.board.message)
    result = await spymaster.slash(
        night.channel, "codenames clue", word="sea lion", number="1", ask=True
    )
    assert "Review clue" in night.board.labels
    assert result.followups == []


async def test_a_panel_never_takes_the_place_of_the_public_board(night):
    await night.slash(night.fox, "codinca start")
    assert "Choose a level" in await night.refused(night.more(night.fox, "Add a computer"))
