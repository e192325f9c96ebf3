import json
import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot import Settings, create_bot
from games.codenames.puzzle import CLUES, CodenamesPuzzle
from matches.daily import Daily
from matches.model.timeouts import DAY


@pytest.fixture
def cards(tmp_path):
    """The numbers of today's cards with that identity."""

    def having(identity):
        with closing(sqlite3.connect(tmp_path / "keycard.db")) as database:
            query = "SELECT puzzle_json FROM puzzles ORDER BY day DESC"
            key = json.loads(database.execute(query).fetchone()[0])["key"]
        return [card for card, who in enumerate(key, 1) if who == identity]

    return having


async def guess(night, player, *cards, on=None):
    on = on or await night.slash(player, "codenames daily")
    for card in cards:
        on = await night.press(player, f"{card:02}", await night.press(player, f"{card:02}", on))
    return on


async def test_it_is_private_the_same_for_everyone_and_blocks_no_game(night):
    await night.deal_codinca()
    public = len(night.messages())
    first = await night.slash(night.fox, "codenames daily")
    await night.restart()
    second = await night.slash(night.owl, "codenames daily")
    assert (first.private, first.text, first.images) == (True, second.text, second.images)
    assert len(night.messages()) == public


async def test_a_solved_puzzle_is_ranked_and_shared_without_spoilers(night, cards):
    board = await night.slash(night.fox, "codenames daily")
    clue = re.search(r"fit \*\*(\w+)", board.text)[1]
    board = await guess(night, night.fox, cards("agent")[0], cards("bystander")[0], on=board)
    await night.restart()
    end = await guess(night, night.fox, *cards("agent")[1:], on=board)
    assert "Solved!\n2 clues, 1 miss\n🔥 Streak: 1 day" in end.text
    await guess(night, night.owl, *cards("agent"))
    await night.press(night.fox, "Share without spoilers", end)
    shared = night.board
    assert shared.text.endswith("2 clues, 1 miss\n✅⬜\n" + "✅" * 7)
    assert (shared.images, clue in shared.text) == ([], False)
    ranking = f"1. {night.owl.mention} · 1 clue, 0 misses\n2. {night.fox.mention} · 2 clues"
    assert ranking in (await night.press(night.fox, "Ranking", end)).text
    assert (await night.press(night.hare, "Play today's", shared)).private
    assert ranking in (await night.slash(night.hare, "keycard leaderboard")).text


async def test_there_is_one_try_whichever_server_it_is_played_on(night, cards):
    first = await night.slash(night.fox, "codenames daily")
    await guess(night, night.fox, *cards("assassin"), on=first)
    assert "over" in (await night.press_late(night.fox, "01", first)).text
    elsewhere = night.env.create_guild()
    visitor = elsewhere.add_member(night.fox.user)
    again = night.answer(await visitor.slash(elsewhere.create_text_channel("a"), "codenames daily"))
    assert ("Not this time" in again.text, "1" in again.labels) == (True, False)


async def test_a_press_from_before_the_latest_clue_is_too_late(night, cards):
    first = await night.slash(night.fox, "codenames daily")
    await night.press(night.fox, "Pass", await guess(night, night.fox, cards("agent")[0], on=first))
    assert "Too late" in (await night.press_late(night.fox, f"{cards('agent')[1]:02}", first)).text


async def test_a_streak_grows_day_by_day_and_ends_with_a_day_off(night, cards, clock):
    boards = []
    for days, streak in ((0, "1 day (best: 1)"), (1, "2 days (best: 2)"), (2, "1 day (best: 2)")):
        clock.downtime += days * DAY
        boards.append(await night.slash(night.fox, "codenames daily"))
        end = await guess(night, night.fox, *cards("agent"), on=boards[-1])
        assert f"Streak: {streak}" in end.text
    assert len({board.alt for board in boards}) == 3
    assert "That puzzle is over" in (await night.press_late(night.fox, "01", boards[0])).text


async def test_the_date_does_not_decide_the_puzzle(tmp_path):
    boards = set()
    for seed in range(2):
        services = create_bot(Settings(database=tmp_path / f"{seed}.db"), rng=Random(seed)).services
        await services.database.open()
        boards.add((await Daily(services, CodenamesPuzzle()).open(1, 1, "en")).view.cards)
        await services.database.close()
    assert len(boards) == 2


async def test_the_last_clue_is_called_so_and_sudden_death_follows(night, cards):
    await night.slash(night.fox, "codenames daily")
    *misses, last = cards("bystander")[:CLUES]
    board = await guess(night, night.fox, *misses)
    assert "Turns left: 1" in board.alt
    assert "the last clue" in board.text
    board = await guess(night, night.fox, last, on=board)
    assert ("Sudden death" in board.text, "Pass" in board.text) == (True, False)


async def test_yesterdays_puzzle_leads_to_todays(night, cards, clock):
    board = await night.slash(night.fox, "codenames daily")
    clock.downtime += DAY
    end = await guess(night, night.fox, *cards("assassin"), on=board)
    assert "next puzzle comes" not in end.text
    assert "Which cards fit" in (await night.press(night.fox, "Play today's", end)).text


async def test_a_result_is_shared_once_in_a_channel(night, cards):
    await night.slash(night.fox, "codenames daily")
    end = await guess(night, night.fox, *cards("assassin"))
    await night.press(night.fox, "Share without spoilers", end)
    assert "already" in await night.refused(night.press(night.fox, "Share without spoilers", end))
