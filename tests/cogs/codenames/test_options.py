"""Games with other cards, grids and modes than the default."""

from itertools import product

import pytest

from games.codenames.board import Identity
from games.codenames.cards import describe
from games.codenames.seating import TEAM_ROLES, Place
from tests.support import simulation
from tests.support.payloads import walk

KINDS = ["pictures", "words", "mixed"]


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


async def test_an_uncovered_word_is_no_clue_until_it_is_covered(night):
    spymaster, operative, rival, _ = await night.deal_codenames(cards="words")
    game = await night.state()
    word = describe(game.board.cards[game.key.index(Identity.BYSTANDER)], "en")
    attempt = night.slash(spymaster, "codenames clue", word=word.upper(), number="1")
    assert "once it is covered" in await night.refused(attempt)
    doubt = await night.slash(spymaster, "codenames clue", word=f"{word}'s", number="1")
    assert doubt.labels == ["Give another clue", "Ask the other spymaster"]
    await night.slash(spymaster, "codenames clue", word="xyzzy", number="1")
    await night.slash(operative, "codenames guess", card=word)
    await night.slash(rival, "codenames clue", word=word, number="1")
    assert f"fit **{word} · 1**" in night.board.text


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
