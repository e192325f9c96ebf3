"""Floods, and interactions that Discord delivers twice."""

from games.codinca.altar import CELLS
from matches.flood import BURST
from tests.support import simulation


async def test_a_flood_is_slowed_for_that_player_alone_and_only_for_a_moment(night):
    with simulation.held_back(night.env):
        flood = [await night.fox.slash(night.channel, "keycard help") for _ in range(2 * BURST)]
    await night.env.settle()
    slowed = ["Slow down" in night.answer(result).text for result in flood]
    assert (any(slowed[:BURST]), any(slowed[BURST:])) == (False, True)
    assert "Codinca" in (await night.slash(night.owl, "keycard help")).text
    await night.wait(2)
    assert "Codinca" in (await night.slash(night.fox, "keycard help")).text


async def test_play_as_fast_as_a_machine_is_never_slowed(night):
    players = await night.deal_codinca()
    for turn in range(BURST):
        board = (await night.state()).board
        own = [cell for cell in CELLS if board.altar[cell].element is board.turn.element]
        for tile in own[:2]:
            await night.slash(players[turn % 2], "codinca flip", tile=tile)
    assert (await night.state()).board.turn.number == BURST + 1


async def test_nor_is_a_host_who_deals_game_after_game(night):
    for _ in range(BURST // 2):
        await night.deal_codinca()
        await night.confirmed(night.moderator, "codinca stop")
    assert (await night.match()).id == BURST // 2


async def test_an_interaction_delivered_twice_is_applied_once(night):
    player, _ = await night.deal_codinca()
    with simulation.held_back(night.env) as events:
        await player.slash(night.channel, "codinca ghost push", line="1", direction="left")
        events += events
    await night.env.settle()
    assert len((await night.state()).board.turn.done) == 1
