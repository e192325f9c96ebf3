"""The campaign, from the lobby's map to the next mission."""

import pytest

from cogs.codenames.missions import title
from cogs.ui.language import language
from games.codenames.missions import MISSIONS
from tests.support import simulation
from tests.support.dm import Dm, play_to_the_end

IDS = list(MISSIONS)
FIRST, SECOND, THIRD, FOURTH, *_ = (title(mission, language("en")) for mission in IDS)


def offered(board):
    return [option["label"] for option in board.menu("Choose a mission")["options"]]


async def lobby(night, *others):
    await night.slash(night.fox, "codenames start", mode="missions")
    for player in others:
        await night.slash(player, "codenames join")


async def win_the_first(night):
    await lobby(night, night.owl)
    await night.press(night.fox, "Begin")
    await night.win_duet()


async def test_a_new_group_gets_the_map_and_the_first_mission(night):
    await lobby(night, night.owl)
    assert offered(night.board) == [FIRST]
    assert night.board.alt == f"Missions won: 0 of 20; {FIRST}"
    await night.press(night.fox, "Begin")
    assert FIRST in night.board.text
    assert "Turns left: 11" in night.board.alt


async def test_a_win_shows_its_score_and_leads_to_a_choice_of_missions(night):
    await win_the_first(night)
    assert "Score: 29" in night.board.text
    await night.restart()
    await night.press(night.owl, "Next mission")
    assert offered(night.board) == [f"{FIRST} · best score 29", SECOND, THIRD, FOURTH]
    assert f"Mission **{SECOND}**" in night.board.text
    await night.choose(night.owl, night.board, "Choose a mission", FOURTH)
    await night.press(night.owl, "Begin")
    board = (await night.state()).board
    assert (board.mission, board.mistake_limit) == (IDS[3], MISSIONS[IDS[3]].mistakes)


async def test_a_rematch_is_the_same_mission_and_a_loss_keeps_the_best_score(night):
    await win_the_first(night)
    await night.press(night.owl, "Rematch")
    assert (await night.state()).board.mission == IDS[0]
    await night.lose_to_the_assassin()
    assert "Next mission" not in night.board.labels
    await night.press(night.owl, "Next game")
    assert "best score 29" in night.board.alt


@pytest.mark.parametrize("place", ["server", "group dm"])
async def test_progress_follows_the_same_people_and_no_others(night, place):
    await win_the_first(night)
    night.move_to(place)
    await lobby(night)
    assert offered(night.board) == [FIRST]
    await night.press(night.owl, "Join")
    assert len(offered(night.board)) == 4
    await night.choose(night.fox, night.board, "Choose a mission", THIRD)
    await night.press(night.hare, "Join")
    assert offered(night.board) == [FIRST]
    await night.press(night.fox, "Begin")
    assert (await night.state()).board.mission == IDS[0]


async def test_a_locked_mission_is_refused(night):
    await win_the_first(night)
    await night.press(night.fox, "Next mission")
    stale = night.board
    await night.press(night.owl, "Forget me", await night.slash(night.owl, "keycard forget-me"))
    assert offered(night.board) == [FIRST]
    menu = stale.menu("Choose a mission")
    late = simulation.choose_by_id(night.fox, night.board.message, menu, [IDS[1]])
    assert "not unlocked" in night.answer(await late).text


async def test_one_person_plays_it_with_a_computer_in_the_bots_dm(night):
    fox = Dm(night, night.fox)
    await fox.slash("codenames start", mode="missions")
    await fox.press("Play with computers")
    game = (await fox.match()).state
    assert game.board.mission == IDS[0]
    await play_to_the_end(night, fox)
    assert "Score: " in fox.board.text


@pytest.mark.parametrize("option", [{"cards": "words"}, {"turns": 10}, {"pack": "film"}])
async def test_a_mission_has_its_own_cards_and_turns(night, option):
    start = night.slash(night.fox, "codenames start", mode="missions", **option)
    assert "Each mission has its own" in await night.refused(start)


async def test_the_servers_default_cards_do_not_change_a_mission(night):
    await night.slash(night.moderator, "keycard settings", mode="missions", cards="words", turns=9)
    await night.slash(night.fox, "codenames start")
    assert "Cards" not in night.board.text
    await night.press(night.fox, "Play with computers")
    board = (await night.state()).board
    assert board.turn_limit == 11
    assert not any(card.startswith("word:") for card in board.cards)


async def test_an_ordinary_duet_shows_its_score_too(night):
    await night.deal_duet()
    await night.win_duet()
    assert "Score: 23" in night.board.text
    assert "Next game" in night.board.labels
