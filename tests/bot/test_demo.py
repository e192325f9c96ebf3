"""Plays both games in a real browser.

With KEYCARD_SCREENSHOTS naming a folder, it saves what the players see on the way, and plays
the games out the long way, which takes minutes.
"""

import os
from pathlib import Path
from random import Random

import pytest

from games.codenames.board import Identity, Team
from games.codenames.game import Game as CodenamesGame
from games.codinca.game import Game as CodincaGame
from games.codinca.moves import Flip
from tests.support.browser import CHROMIUM, running_demo
from tests.support.codenames import uncovered
from tests.support.codinca import good_action

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed"),
]

SCREENSHOTS = os.environ.get("KEYCARD_SCREENSHOTS")
only_for_screenshots = pytest.mark.skipif(not SCREENSHOTS, reason="Only takes screenshots")


@pytest.fixture
def demo(tmp_path):
    with running_demo(tmp_path, scale=2 if SCREENSHOTS else 1) as demo:
        yield demo


def photograph(demo, name, after=None):
    if SCREENSHOTS:
        if after:
            demo.press(after)
        for device, width in (("phone", 360), ("desktop", 1000)):
            demo.page.set_viewport_size({"width": width, "height": 1100})
            demo.page.wait_for_timeout(1200)
            demo.scroll_down()
            demo.page.mouse.move(0, 0)
            demo.app.screenshot(path=Path(SCREENSHOTS) / f"{name}-{device}.png")


def test_codenames_is_played_to_the_end(demo):
    spymasters = {"orange": "Fox", "violet": "Owl"}
    operatives = {"orange": "Otter", "violet": "Hare"}
    demo.command("codenames start")
    for player in ("Owl", "Otter", "Hare"):
        demo.be(player)
        demo.press("Join")
    demo.be("Fox")
    photograph(demo, "codenames-lobby")
    photograph(demo, "codenames-rules", after="Rules")
    demo.press("Begin")
    demo.sees("I can't send you a DM")

    for turn, word in enumerate(["Journey", "Kitchen", "Summer", "Music", "Wild"]):
        game = demo.stored(CodenamesGame)
        team = game.board.turn.team
        demo.be(spymasters[team])
        demo.press("My key")
        demo.sees("Assassin:")
        if turn == 2:
            photograph(demo, "codenames-key")
        demo.press("Give clue")
        demo.page.get_by_role("dialog").get_by_role("textbox").fill(word)
        demo.choose(0, "3")
        if turn == 2:
            photograph(demo, "codenames-form")
        demo.press("Submit")
        demo.be(operatives[team])
        if not SCREENSHOTS:
            [assassin], team = uncovered(game, Identity.ASSASSIN), team.other
            demo.press(f"{assassin:02}")
            demo.press(f"{assassin:02}")
            break
        for count, card in enumerate(uncovered(game, team.agent)[:3]):
            demo.press(f"{card:02}")
            if (turn, count) == (2, 1):
                photograph(demo, "codenames-play")
            demo.press(f"{card:02}")
        if turn < 4:
            demo.press("Pass")

    demo.sees(f"{team.title()} wins!")
    photograph(demo, "codenames-end")


@only_for_screenshots
def test_a_mixed_duet_is_played_to_the_end(demo):
    demo.command("codenames keycard")
    photograph(demo, "companion")
    demo.command("codenames start")
    demo.be("Owl")
    demo.press("Join")
    demo.be("Fox")
    photograph(demo, "duet-offer")
    demo.press("Play Duet")
    demo.press("Rules")
    photograph(demo, "duet-rules")
    demo.press("Options")
    photograph(demo, "duet-options")
    demo.pick("Cards", "Cards: mixed")
    demo.press("Begin")
    for giver, guesser, side in (("Fox", "Owl", Team.ORANGE), ("Owl", "Fox", Team.VIOLET)):
        game = demo.stored(CodenamesGame)
        demo.be(giver)
        demo.press("My key")
        photograph(demo, "duet-key")
        demo.press("Give clue")
        demo.page.get_by_role("dialog").get_by_role("textbox").fill("Yonder")
        demo.choose(0, "3")
        demo.press("Submit")
        demo.be(guesser)
        miss = Identity.BYSTANDER if side is Team.ORANGE else Identity.ASSASSIN
        last = next(card for card in game.board.uncovered if game.face(side)[card - 1] is miss)
        for card in (*game.targets(side)[:3], last):
            demo.press(f"{card:02}")
            if card == last:
                photograph(demo, "duet-play")
            demo.press(f"{card:02}")

    demo.sees("You lose together")
    photograph(demo, "duet-end")


@only_for_screenshots
def test_one_person_plays_with_computers(demo):
    demo.command("codenames start")
    photograph(demo, "solo-lobby")
    demo.pick("Choose a seat", "orange operative")
    demo.press("Play with computers")
    demo.sees("which cards fit", seconds=90)
    photograph(demo, "solo-play")


@only_for_screenshots
def test_the_daily_puzzle_is_solved(demo):
    demo.command("codenames daily")
    demo.sees("Which cards fit")
    photograph(demo, "daily-start")
    game = demo.stored(CodenamesGame, "attempts")
    agents, [miss, *_] = game.targets(Team.ORANGE), uncovered(game, Identity.BYSTANDER)
    for card in (*agents[:2], miss, *agents[2:]):
        demo.press(f"{card:02}")
        if card == agents[3]:
            photograph(demo, "daily-play")
        demo.press(f"{card:02}")
    demo.sees("Solved!")
    photograph(demo, "daily-end")
    demo.press("Share without spoilers")
    demo.press("Ranking")
    photograph(demo, "daily-shared")


def test_codinca_is_played(demo):
    players, rng = {"earth": "Fox", "fire": "Owl"}, Random(1)
    demo.command("codinca start")
    demo.be("Owl")
    demo.press("Join")
    demo.be("Fox")
    photograph(demo, "codinca-lobby")
    photograph(demo, "codinca-rules", after="Rules")
    demo.press("Begin")
    demo.press("My cards")
    demo.sees("Diagonal")
    photograph(demo, "codinca-cards")
    demo.be(players[demo.stored(CodincaGame).board.turn.element])
    demo.press("Ghost card")
    demo.press("B2")
    demo.press("C2")
    photograph(demo, "codinca-ghosts")
    for label in ("Trap", "A2", "Play it"):
        demo.press(label)
    assert demo.stored(CodincaGame).board.turn.done[0].trap

    while not (game := demo.stored(CodincaGame)).board.over:
        demo.be(players[game.board.turn.element])
        if game.board.turn.number >= 2 and not SCREENSHOTS:
            demo.command("codinca leave")
            demo.press("Leave the game")
            continue
        if (game.board.turn.number, game.board.turn.actions_left) == (10, 2):
            photograph(demo, "codinca-play")
        action = good_action(game, rng)
        presses = (
            (action.tile, action.tile)
            if isinstance(action, Flip)
            else (action.first, action.second)
        )
        for label in presses:
            demo.press(label)

    demo.sees(f"{game.board.winner.title()} wins!")
    photograph(demo, "codinca-end")


def test_a_game_in_the_bots_dm_is_one_tap_from_start_and_follows_the_computer(tmp_path):
    with running_demo(tmp_path, "--dm") as demo:
        demo.command("codinca start")
        demo.press("Play with computers")
        demo.sees("tap a tile", seconds=90)
        assert "Your open keys" in demo.app.locator("img[alt*=altar]").last.get_attribute("alt")
        assert demo.stored(CodincaGame).board.turn.number == 2  # In this deal, the computer begins.
