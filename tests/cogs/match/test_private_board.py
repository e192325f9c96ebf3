"""The private board, which holds a player's secret and can be played from."""

from matches.model.timeouts import HOUR
from tests.support.night import Seen


def now_showing(night, player, panel):
    history = night.channel.history(viewer=player)
    return Seen(night.env, next(message for message in history if message == panel.message))


async def flip_two(night, player, on=None):
    for tile in (await night.state()).board.own_cells[:2]:
        for _ in range(2):
            await night.press(player, tile, on and now_showing(night, player, on))


async def test_a_whole_turn_is_played_from_it(night):
    player, rival = await night.deal_codinca()
    panel = await night.press(player, "My cards")
    await flip_two(night, player, panel)
    assert f"Waiting for {rival.mention}" in now_showing(night, player, panel).text
    assert f"{rival.mention}, tap a tile" in night.board.text
    assert "Your open keys" not in night.board.alt


async def test_it_follows_the_others_moves(night):
    player, rival = await night.deal_codinca()
    panel = await night.press(rival, "My cards")
    await flip_two(night, player)
    assert f"{rival.mention}, tap a tile" in now_showing(night, rival, panel).text


async def test_a_lone_spymaster_sees_the_computers_play_and_gives_every_clue_there(night):
    await night.slash(night.fox, "codenames start")
    await night.press(night.fox, "Play with computers")
    panel = await night.press(night.fox, "My key")
    for clues in (0, 1):
        while night.fox.id not in (await night.match()).waiting:
            await night.wait(3)
        panel = now_showing(night, night.fox, panel)
        assert panel.text.count("**animal · 1** →") == clues
        await night.fill(night.fox, "Give clue", panel, word="animal", number=["1"])


async def test_give_clue_works_on_one_from_an_earlier_turn(night):
    spymaster, *_ = await night.deal_codenames(timer=30)
    panel = await night.press(spymaster, "My key")
    await night.restart()
    await night.wait(60)
    await night.press(spymaster, "Resume")
    assert (await spymaster.click(panel.message, label="Give clue")).modal


async def test_a_late_tap_on_one_that_has_fallen_behind_brings_it_up_to_date(night):
    player, rival = await night.deal_codinca()
    panel = await night.press(player, "My cards")
    await night.wait(HOUR)
    for each in (player, rival):
        await flip_two(night, each)
    before = await night.match()
    assert f"{rival.mention}: Flip" in (await night.press(player, "B2", panel)).text
    assert await night.match() == before


async def test_it_is_in_the_players_own_language(night):
    night.locales[night.fox.id] = "de"
    await night.deal_codinca()
    assert "Mehr" in (await night.press(night.fox, "My cards")).labels


async def test_a_question_leaves_the_private_board_in_place(night):
    _, operative, spymaster, _ = await night.deal_codenames()
    await night.confirmed(operative, "codenames stop")
    panel = await night.press(spymaster, "My key")
    assert "Cancel" in (await night.press(spymaster, "Stop too", panel)).labels
    assert "More" in now_showing(night, spymaster, panel).labels


async def test_a_rematch_brings_a_screen_reader_the_new_board(night):
    player, _ = await night.deal_codinca()
    panel = await night.more(player, "Turn screen reader mode on")
    await night.confirmed(night.fox, "codinca stop")
    again = await night.press(player, "Rematch", now_showing(night, player, panel))
    assert "More" in again.labels
