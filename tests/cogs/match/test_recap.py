"""The image of a finished game."""

from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from cogs.ui import message
from games.codinca.altar import Altar, Element
from games.codinca.game import Board
from games.codinca.rules import Codinca
from games.rules import Seat
from matches.model.timeouts import DAY, HOUR
from render.codenames import cards
from render.codinca import recap
from render.codinca.board import Captions
from tests.support.dm import InChannel, make_a_good_move, paired, play_to_the_end


async def finished_game(night, **options):
    spymaster, operative, *_ = await night.deal_codenames(**options)
    game = await night.state()
    first, second, *_ = game.targets(game.board.turn.team)
    meant = [str(first), str(second)]
    await night.fill(spymaster, "Give clue", word="yonder", number=["2"], meant=meant)
    await night.tap(operative, first, second)
    await night.press(operative, "Pass")
    await night.lose_to_the_assassin()
    return night.board


def names_asked_for(night):
    paths = (request.path for request in night.env.http_requests if request.method == "GET")
    return {path.rpartition("/")[2] for path in paths if "/members/" in path or "/users/" in path}


async def test_anyone_can_post_it_after_a_restart_and_the_next_game(night):
    last = await finished_game(night)
    await night.restart()
    await night.deal_codinca()
    posted = await night.press(night.crow, "Recap", last)
    assert not posted.private
    assert len(posted.images) == 1
    assert "yonder 2: " in posted.alt


async def test_a_board_waits_for_one_new_picture_at_most(night, monkeypatch):
    last, counts, run = await finished_game(night), [], message._image_thread.run
    cards._picture.cache_clear()

    async def counting(work):
        before, result = cards._picture.cache_info().misses, await run(work)
        counts.append(cards._picture.cache_info().misses - before)
        return result

    monkeypatch.setattr(message._image_thread, "run", counting)
    await night.press(night.crow, "Recap", last)
    assert [count for count in counts if count] == [1, 1, 1]


async def test_names_are_asked_for_at_that_moment_and_not_stored(night, tmp_path):
    last = await finished_game(night)
    before = await night.press(night.crow, "Recap", last)
    await night.env.bot.http.edit_member(night.server.id, night.owl.id, nick="Archimedes")
    after = await night.press(night.crow, "Recap", last)
    assert after.images != before.images
    assert not any(b"Archimedes" in file.read_bytes() for file in tmp_path.glob("keycard.db*"))


async def test_a_name_that_discord_does_not_give_is_left_out(night):
    last = await finished_game(night)
    for path in ("/guilds/*/members/*", "/users/*"):
        night.env.inject_error("GET", path, status=404, code=10013, times=None)
    assert (await night.press(night.crow, "Recap", last)).images


async def test_its_text_form_tells_what_was_meant_and_the_best_clue(night):
    last = await finished_game(night, cards="words")
    await night.press(
        night.crow, "Turn screen reader mode on", await night.slash(night.crow, "keycard help")
    )
    text = (await night.press(night.crow, "Recap", last)).text
    game = await night.state()
    assert game.board.cards[game.meant[0][0] - 1].removeprefix("word:") in text
    assert "Best clue: **yonder · 2**" in text
    assert night.owl.mention in text


async def test_it_works_until_the_game_is_pruned(night, clock):
    last = await finished_game(night)
    clock.downtime += 31 * DAY
    await night.wait(HOUR)
    answer = await night.press(night.crow, "Recap", last)
    assert answer.private
    assert "no longer stored" in answer.text


@pytest.mark.parametrize("game", ["codenames", "codinca"])
async def test_a_stranger_stays_unnamed(night, game):
    fox, owl = await paired(night, game)
    await play_to_the_end(night, fox, owl)
    last = fox.board
    await fox.press("Turn screen reader mode on", await fox.slash("keycard help"))
    posted = await fox.press("Recap", last)
    assert posted.images
    assert "Stranger" in posted.text
    assert str(owl.id) not in posted.text + posted.alt
    assert names_asked_for(night) <= {"@me"}


async def test_nobody_who_asked_to_be_forgotten_is_looked_up(night):
    gone, *others = await night.deal_codinca(players=3)
    await night.press(gone, "Forget me", await night.slash(gone, "keycard forget-me"))
    for _ in range(2):
        await make_a_good_move(InChannel(night, others[0]), Random(0))
    await night.confirmed(others[0], "codinca leave")
    assert (await night.press(night.crow, "Recap")).images
    assert names_asked_for(night) - {"@me"} == {str(player.id) for player in others}


async def test_codincas_is_an_animation_of_the_game(night):
    players = [InChannel(night, player) for player in await night.deal_codinca()]
    await play_to_the_end(night, *players)
    posted = await night.press(night.crow, "Recap")
    (file,) = posted.images
    assert 8 < Image.open(BytesIO(file)).n_frames <= recap.MOST_FRAMES + 1
    assert posted.alt.count(" laid ") >= 3


def test_the_longest_animation_of_the_most_unlike_frames_is_under_two_megabytes():
    seats = tuple(Seat(player, element) for player, element in enumerate(Element, 1))
    names, rng = dict.fromkeys(Element, "W" * 32), Random(0)

    def shuffled() -> Board:
        board = Codinca().deal({}, seats, (), rng).board
        return replace(board, altar=Altar(tuple(rng.sample(board.altar.tiles, 16))))

    frames = [
        recap.frame(shuffled(), Captions(f"{n} " * 20), names, str(n))
        for n in range(recap.MOST_FRAMES)
    ]
    assert len(recap.animation(frames)) < 2_000_000
