"""Duet on Discord."""

import re

import pytest

from games.codenames.board import Identity
from games.codenames.seating import SIDES

KINDS = ["pictures", "words", "mixed"]


def first(game, side, identity, other=None):
    """A card that is this on one side's face, and perhaps that on the other."""
    return next(
        card
        for card in game.board.uncovered
        if game.face(side)[card - 1] is identity
        and other in (None, game.face(side.other)[card - 1])
    )


@pytest.mark.parametrize("cards", KINDS)
async def test_a_whole_duet_by_presses_with_a_restart_in_the_middle(night, cards):
    await night.slash(night.fox, "codenames start")
    assert "Play Duet" not in night.board.labels
    await night.press(night.owl, "Join")
    await night.press(night.fox, "Play Duet")
    await night.choose(
        night.fox, await night.press(night.fox, "Options"), "Cards", f"Cards: {cards}"
    )
    await night.press(night.fox, "Begin")
    for giver, guesser, side in (
        (night.owl, night.fox, SIDES[1]),
        (night.fox, night.owl, SIDES[0]),
    ):
        await night.fill(giver, "Give clue", word="xyzzy", number=["9"])
        await night.restart()
        for card in (await night.state()).targets(side.team):
            await night.press(guesser, f"{card:02}")
            await night.press(guesser, f"{card:02}")
    assert "You win together!" in night.board.text
    assert "Duet: won 1 of 1" in (await night.slash(night.owl, "codenames stats")).text
    await night.press(night.owl, "Rematch")
    assert (await night.state()).board.either_may_start


async def test_each_side_of_a_duet_gets_its_own_face_by_dm_and_both_show_at_the_end(night):
    players = await night.deal_duet()
    game, faces = await night.state(), []
    for player, side in zip(players, SIDES, strict=True):
        [dm] = night.dms(player)
        lines = dict(line.split(": ", 1) for line in dm.text.splitlines()[:3])
        faces.append({title: ", ".join(re.findall(r"\d+", text)) for title, text in lines.items()})
        assert list(lines) == ["Agents", "Bystanders", "Assassins"]
        assert faces[-1]["Agents"] == ", ".join(map(str, game.targets(side.team)))
    await night.slash(players[0], "codenames clue", word="sea", number="1")
    assassin = first(game, SIDES[0].team, Identity.ASSASSIN)
    await night.slash(players[1], "codenames guess", card=str(assassin))
    for side, face in zip(("Orange", "Violet"), faces, strict=True):
        told = "; ".join(f"{title}: {cards}" for title, cards in face.items())
        assert f"On the key of {side} – {told}" in night.board.alt


async def test_a_bystander_costs_one_turn_is_marked_for_its_side_and_stays_open_to_the_other(night):
    orange, violet = await night.deal_duet(turns=10)
    card = first(await night.state(), SIDES[0].team, Identity.BYSTANDER, Identity.AGENT)
    await night.slash(orange, "codenames clue", word="sea", number="1")
    await night.slash(violet, "codenames guess", card=str(card))
    assert "Turns left: 9" in night.board.alt
    assert f"{card}: bystander for Violet" in night.board.alt
    await night.slash(violet, "codenames clue", word="sky", number="1")
    await night.slash(orange, "codenames guess", card=str(card))
    assert "Agents to find: 14" in night.board.alt


async def test_a_duet_runs_into_sudden_death(night):
    players = await night.deal_duet(timer=30)
    await night.wait(300)
    await night.slash(players[0], "codenames clue", word="sea", number="1")
    while not (await night.state()).board.sudden_death:
        await night.wait(30)
        if "Resume" in night.board.labels:
            await night.press(night.fox, "Resume")
    assert "Sudden death" in night.board.text
    assert "Pass" not in night.board.labels
    game = await night.state()
    for identity in (Identity.AGENT, Identity.BYSTANDER):
        await night.slash(
            players[0], "codenames guess", card=str(first(game, SIDES[1].team, identity))
        )
    assert "A miss in sudden death" in night.board.alt
    assert f"**Sudden death** → {players[0].mention}" in night.board.text


async def test_in_a_duet_the_giver_confirms_a_doubtful_clue(night):
    orange, _ = await night.deal_duet()
    warning = await night.slash(orange, "codenames clue", word="Big Ben", number="∞")
    assert (warning.private, (await night.state()).board.turn.clue) == (True, None)
    await night.press(orange, "Give it anyway", warning)
    assert "**Big Ben · ∞**" in night.board.text
