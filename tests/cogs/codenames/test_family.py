"""Words, mixed boards, Duet and the table companion, as players meet them."""

import re
from itertools import product

import pytest

from games.codenames.board import Identity
from games.codenames.cards import describe
from games.codenames.seating import SIDES, TEAM_ROLES, Place
from tests.support import simulation
from tests.support.payloads import walk

KINDS = ["pictures", "words", "mixed"]


def first(game, side, identity, other=None):
    """A card that is this on one side's face, and perhaps that on the other."""
    return next(
        card
        for card in game.board.uncovered
        if game.face(side)[card - 1] is identity
        and other in (None, game.face(side.other)[card - 1])
    )


@pytest.mark.parametrize(("cards", "grid"), list(product(KINDS, ["5x4", "5x5"])))
async def test_a_whole_game_in_teams(night, cards, grid):
    await night.deal_codenames(cards=cards, grid=grid, language="de" if grid == "5x5" else "en")
    while not (game := await night.state()).board.outcome:
        team, language = game.board.turn.team, game.board.language
        spymaster, operative = [await night.holder(Place(team, role)) for role in TEAM_ROLES]
        await night.slash(spymaster, "codenames clue", word="xyzzy", number="4")
        for card in game.targets(team)[:5]:
            name = describe(game.board.cards[card - 1], language)
            await night.slash(operative, "codenames guess", card=name.upper())
    assert (len(game.key), game.board.winner) == (5 * int(grid[-1]), game.board.turns[0].team)
    assert night.board.images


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
            await night.press(guesser, str(card))
            await night.press(guesser, f"Guess {card}?")
    assert "You win together!" in night.board.text
    assert "Duet: won 1 of 1" in (await night.slash(night.owl, "codenames stats")).text
    await night.press(night.owl, "Rematch")
    assert (await night.state()).board.either_may_start


async def test_an_uncovered_word_is_no_clue_until_it_is_covered(night):
    spymaster, operative, rival, _ = await night.deal_codenames(cards="words")
    game = await night.state()
    word = describe(game.board.cards[game.key.index(Identity.BYSTANDER)], "en")
    attempt = night.slash(spymaster, "codenames clue", word=word.upper(), number="1")
    assert "once it is covered" in await night.refused(attempt)
    doubt = await night.slash(spymaster, "codenames clue", word=f"{word}'s", number="1")
    assert doubt.labels == ["Ask the other spymaster"]
    await night.slash(spymaster, "codenames clue", word="xyzzy", number="1")
    await night.slash(operative, "codenames guess", card=word)
    await night.slash(rival, "codenames clue", word=word, number="1")
    assert f"fit **{word} · 1**" in night.board.text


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
        assert f"On the key of {side} – {told}" in night.board.text


async def test_a_bystander_costs_one_turn_is_marked_for_its_side_and_stays_open_to_the_other(night):
    orange, violet = await night.deal_duet(turns=10)
    card = first(await night.state(), SIDES[0].team, Identity.BYSTANDER, Identity.AGENT)
    await night.slash(orange, "codenames clue", word="sea", number="1")
    await night.slash(violet, "codenames guess", card=str(card))
    assert "Turns left: 9" in night.board.text
    assert f"{card}: bystander for Violet" in night.board.alt
    await night.slash(violet, "codenames clue", word="sky", number="1")
    await night.slash(orange, "codenames guess", card=str(card))
    assert "Agents to find: 14" in night.board.text


async def test_a_duet_runs_into_sudden_death(night):
    players = await night.deal_duet(timer=30)
    await night.wait(300)
    await night.slash(players[0], "codenames clue", word="sea", number="1")
    while not (await night.state()).board.sudden_death:
        await night.wait(30)
        if "Resume" in night.board.labels:
            await night.press(night.fox, "Resume")
    assert ("Sudden death!" in night.board.text, "Pass" in night.board.labels) == (True, False)
    game = await night.state()
    for identity in (Identity.AGENT, Identity.BYSTANDER):
        await night.slash(
            players[0], "codenames guess", card=str(first(game, SIDES[1].team, identity))
        )
    assert "A miss in sudden death" in night.board.text


async def test_in_a_duet_the_giver_confirms_a_doubtful_clue(night):
    orange, _ = await night.deal_duet()
    warning = await night.slash(orange, "codenames clue", word="Big Ben", number="∞")
    assert (warning.private, (await night.state()).board.turn.clue) == (True, None)
    await night.press(orange, "Give it anyway", warning)
    assert "**Big Ben · ∞**" in night.board.text


async def test_the_rules_are_those_of_the_mode_being_played(night):
    await night.deal_duet()
    rules = await night.slash(night.crow, "codenames rules")
    assert rules.text.startswith("## Codenames Duet")
    assert "spymaster" in (await night.press(night.crow, "Rules for teams", rules)).text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "duet", "grid": "5x4"}, "always played on 5x5"),
        ({"pack": "film", "cards": "pictures"}, "no cards of that kind"),
        ({"turns": 10}, "Only Duet"),
        ({"pack": "film, westerns"}, "no pack “westerns”. You can choose Base, Fantasy"),
    ],
)
async def test_options_that_do_not_go_together_are_refused(night, options, cause):
    assert cause in await night.refused(night.slash(night.fox, "codenames start", **options))


async def test_the_fullest_board_keeps_to_forty_components(night):
    spymaster, *_ = await night.deal_codenames(grid="5x5")
    await night.slash(spymaster, "codenames clue", word="sea", number="1")
    await night.slash(night.owl, "codenames replace", player=night.hare)
    await night.press(night.otter, "Ask to stop", await night.slash(night.otter, "codenames stop"))
    parts = [
        part
        for part in walk(simulation.components(night.env, night.board.message))
        if "type" in part
    ]
    assert (len(parts) <= 40, "I'm here" in night.board.labels) == (True, True)
    assert "Clues so far" in (await night.press(night.fox, "More")).labels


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
