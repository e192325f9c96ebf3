"""Playing by ear."""

import re
import unicodedata
from random import Random

import pytest

from games.codenames.cards import describe
from games.codinca.moves import Flip
from tests.support.codinca import good_action
from tests.support.dm import Dm
from tests.support.night import Seen


async def switch_on(night, player):
    await night.press(
        player, "Turn screen reader mode on", await night.slash(player, "keycard help")
    )


def assert_can_be_heard(seen):
    assert seen.private
    assert not seen.images
    assert all(control.get("label") and "emoji" not in control for control in seen.controls)
    words = " ".join([seen.text, *seen.labels])
    assert [sign for sign in words if unicodedata.category(sign) == "So"] == []
    assert not re.search(r"\b([EAFW][gs]|[GS]{4})\b", words)


def starting_with(seen, start):
    return next(label for label in seen.labels if label.startswith(start))


async def test_codinca_is_played_to_its_end_by_named_buttons(night):
    players, rng = await night.deal_codinca(), Random(2)
    panels = {}
    for player in players:
        await switch_on(night, player)
    await night.restart()
    for player in players:
        panels[player] = (await night.press(player, "My cards")).message

    def panel(player):
        history = night.channel.history(viewer=player)
        return Seen(night.env, next(each for each in history if each == panels[player]))

    while not (game := await night.state()).board.over:
        player, action = await night.holder(game.board.turn.element), good_action(game, rng)
        assert_can_be_heard(panel(player))
        assert (
            f"Your tiles: {game.board.own_cells[0]} {game.board.turn.element.title()}, "
            in panel(player).text
        )
        if isinstance(action, Flip):
            starts = action.tile, f"Flip {action.tile}"
        else:
            starts = action.first, f"Swap {action.first} and {action.second}"
        for start in starts:
            await night.press(player, starting_with(panel(player), start), panel(player))
    assert_can_be_heard(panel(player))
    assert f"{game.board.winner.title()} laid the key" in panel(player).text


@pytest.mark.parametrize("locale", ["en-US", "de"])
async def test_an_operative_guesses_by_the_cards_names_and_hears_each_move(night, locale):
    spymaster, operative, *_ = await night.deal_codenames()
    await switch_on(night, operative)
    night.locales[operative.id] = locale
    await night.slash(spymaster, "codenames clue", word="sea", number="2")
    game = await night.state()
    card = game.targets(game.board.turn.team)[0]
    name = describe(game.board.cards[card - 1], locale[:2])
    panel = await night.press(operative, "My key")
    for _ in range(2):
        panel = await night.press(operative, starting_with(panel, f"{card} {name}"), panel)
        assert_can_be_heard(panel)
    assert re.search(f"{operative.mention} \\w+ {card}.* {name}: ", panel.text)


async def test_a_move_on_the_public_board_brings_the_private_one(night):
    spymaster, *_ = await night.deal_codenames()
    await switch_on(night, spymaster)
    panel = await night.slash(spymaster, "codenames clue", word="sea", number="2")
    assert_can_be_heard(panel)
    assert "Assassin: " in panel.text
    assert night.board.images


async def test_it_gives_an_onlooker_no_secret(night):
    await night.deal_codenames()
    await night.more(night.crow, "Turn screen reader mode on")
    panel = await night.press(night.crow, "My key")
    assert_can_be_heard(panel)
    assert "assassin" not in panel.text.lower()


async def test_the_daily_puzzle_and_the_bots_dm_follow_it_too(night):
    await switch_on(night, night.fox)
    puzzle = await night.slash(night.fox, "codenames daily")
    assert_can_be_heard(await night.press(night.fox, puzzle.labels[0], puzzle))
    fox = Dm(night, night.fox)
    await fox.slash("codinca start")
    await fox.press("Play with computers")
    assert_can_be_heard(fox.board)


async def test_it_can_be_switched_off(night):
    await night.deal_codinca()
    await switch_on(night, night.fox)
    await night.more(night.fox, "Turn screen reader mode off")
    assert (await night.press(night.fox, "My cards")).images
