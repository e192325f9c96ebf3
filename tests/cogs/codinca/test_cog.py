import re
from random import Random

import pytest

from cogs.codinca.names import EMOJI
from games.codinca.altar import CELLS, neighbours
from games.codinca.moves import Flip
from tests.support.codinca import AIR, EARTH, FIRE, good_action, position
from tests.support.night import rig


def tiles(board):
    return [label for label in board.labels if label in CELLS]


async def own_tile(night):
    return (await night.state()).board.own_cells[0]


@pytest.mark.parametrize("players", [2, 4])
async def test_a_whole_game_by_slash_command_with_a_restart_in_the_middle(night, players):
    await night.deal_codinca(players)
    rng, restarted = Random(3), False
    while not (game := await night.state()).board.over:
        if game.board.turn.number >= 8 and game.board.turn.done and not restarted:
            restarted = True
            await night.restart()
        player, before = await night.holder(game.board.turn.element), night.board
        if isinstance(action := good_action(game, rng), Flip):
            await night.slash(player, "codinca flip", tile=action.tile.lower())
        else:
            await night.slash(
                player, "codinca swap", first=action.first, second=action.second[::-1]
            )
        assert night.board.images not in ([], before.images)
    assert restarted
    assert f"temple opens for {EMOJI[game.board.winner]} {player.mention}" in night.board.text
    assert "won 1 of 1" in (await night.slash(player, "codinca stats")).text


async def test_a_whole_game_by_presses_alone(night):
    await night.slash(night.fox, "codinca start")
    await night.choose(night.owl, night.board, "Choose a seat", "🌊 Water")
    await night.press(night.fox, "Begin")
    rng = Random(4)
    while not (game := await night.state()).board.over:
        player, action = await night.holder(game.board.turn.element), good_action(game, rng)
        flip = isinstance(action, Flip)
        for label in (action.tile, action.tile) if flip else (action.first, action.second):
            await night.press(player, label)
    assert "wins!" in night.board.text
    assert night.board.labels == ["Next game", "Rematch", "Review my turns", "Recap"]


async def test_ghost_cards_hold_undo_and_end_by_command(night):
    player, rival = await night.deal_codinca()
    own = await own_tile(night)
    await night.slash(player, "codinca flip", tile=own, hold=True)
    await night.slash(player, "codinca flip", tile="B2")
    await night.slash(player, "codinca ghost rotate", block="c3", degrees=180)
    await night.slash(player, "codinca undo")
    await night.slash(player, "codinca ghost trap", side="left")
    await night.slash(player, "codinca ghost push", line=" b", direction="up")
    await night.slash(player, "codinca end")
    assert f"Flip {own} · Flip B2 · Trap from the left · Push column B up" in night.board.text
    assert "Banned this turn: Push column B down" in night.board.alt
    attempt = night.slash(rival, "codinca ghost push", line="B", direction="down")
    assert "would reverse" in await night.refused(attempt)


async def test_a_refusal_says_what_is_wrong_and_what_to_do(night):
    player, rival = await night.deal_codinca()
    for who, command, options, cause in (
        (
            player,
            "swap",
            {"first": "B2", "second": "D4"},
            "B2 touches A1, B1, C1, A2, C2, A3, B3 and C3",
        ),
        (player, "flip", {"tile": "Z9"}, "no tile “Z9”"),
        (player, "ghost push", {"line": "2", "direction": "up"}, "left or right"),
        (player, "ghost rotate", {"block": "D4", "degrees": 90}, "top-left tile"),
        (player, "end", {}, "2 to go"),
        (rival, "flip", {"tile": "A1"}, "not your turn"),
        (night.crow, "join", {}, "The cards are dealt"),
    ):
        assert cause in await night.refused(night.slash(who, f"codinca {command}", **options))
    await night.slash(player, "codinca flip", tile="A1")
    attempt = night.slash(player, "codinca swap", first="A1", second="B1")
    await night.press(player, "Undo", await attempt)
    assert (await night.state()).board.turn.done == ()


async def test_only_legal_targets_are_enabled_and_the_board_says_what_is_left(night):
    player, _ = await night.deal_codinca()
    own, board = await own_tile(night), night.board
    assert "2 actions" in board.text
    assert "Undo" not in board.labels
    await night.press(player, own)
    assert tiles(night.board) == [cell for cell in CELLS if cell in (own, *neighbours(own))]
    await night.press(player, "Undo")
    await night.press(player, "B2")
    await night.press(player, "B2")
    assert tiles(night.board) == list((await night.state()).board.own_cells)
    assert "No swap after a flip. Flip one of yours." in night.board.text
    for label in ("Hold", own, own):
        await night.press(player, label)
    assert (tiles(night.board), night.board.message.id) == ([], board.message.id)
    await night.press(player, "End turn")
    assert night.board.message.id != board.message.id


async def test_autocomplete_offers_only_what_is_legal(night):
    player, rival = await night.deal_codinca()

    async def offered(who, command, option, typed="", **filled):
        choices = await who.autocomplete(
            night.channel, f"codinca {command}", option, typed, **filled
        )
        return [choice["value"] for choice in choices]

    own = await own_tile(night)
    assert await offered(player, "swap", "second", first=own.lower()) == list(neighbours(own))
    assert await offered(player, "flip", "tile", "b") == ["B1", "B2", "B3", "B4"]
    assert await offered(player, "ghost push", "line", direction="up") == list("ABCD")
    assert len(await offered(player, "ghost rotate", "block")) == 9
    assert await offered(rival, "flip", "tile") == []
    await night.slash(player, "codinca flip", tile=own)
    assert await offered(player, "swap", "first") == []
    await night.slash(player, "codinca flip", tile="B2")
    assert await offered(rival, "flip", "tile") == [cell for cell in CELLS if cell != "B2"]


async def test_the_altar_has_a_private_text_form(night):
    await night.deal_codinca()
    answer = await night.slash(night.crow, "codinca board", text=True)
    assert answer.private
    assert "Eg Fs Wg Ag\nFg As Fs Ws\nAs Es Ws Eg\nWg Ag Es Fg" in answer.text


async def test_the_last_player_left_wins(night):
    player, rival = await night.deal_codinca()
    await night.confirmed(player, "codinca leave")
    assert re.search(f"last one left is .+ {rival.mention}", night.board.text)


async def test_a_turn_played_by_presses_leaves_one_whole_line_of_history(night):
    players, turns = await night.deal_codinca(), []
    for player, other in zip(players, ("B2", "C3"), strict=True):
        turns.append(f"Flip {(own := await own_tile(night))} · Flip {other}")
        for label in (own, own, other, other):
            await night.press(player, label)
    line, board = night.messages()
    assert line.text.split(": ")[1] == turns[0]
    assert turns[1] in board.text


async def test_the_text_board_has_the_last_move_even_without_its_image(night):
    player, _rival = await night.deal_codinca()
    own = await own_tile(night)
    for tile in (own, "B2"):
        await night.slash(player, "codinca flip", tile=tile)
    told = f"Last move: Flip {own} · Flip B2."
    assert told in (await night.slash(night.crow, "codinca board", text=True)).text
    assert told in night.board.alt


@pytest.mark.parametrize("how", ["leave", "time out", "move"])
async def test_a_key_that_already_lies_there_is_never_laid_without_a_word(night, how):
    await night.deal_codinca(3, timer=60)
    rows = "Ag Ag Ag Ag / Eg Fs Wg Ws / Fg Es Fs Ws / Wg Es Eg Fg"
    game = position(rows, players=(EARTH, AIR, FIRE))
    await rig(night, game)
    player = await night.holder(EARTH)
    if how == "leave":
        await night.confirmed(player, "codinca leave")
    elif how == "time out":
        await night.wait(61)
    else:
        for tile in ("A2", "B2"):
            await night.slash(player, "codinca flip", tile=tile)
    told = "The key **Line GGGG** of 🌀 Air already lay there, and that was its turn."
    assert told in night.board.text
    assert f"-# 🔑 {told}" not in night.board.text  # Nor in small print.


async def test_a_lobby_of_one_asks_for_a_player_and_not_for_an_element(night):
    await night.slash(night.fox, "codinca start")
    assert "One more player is needed." in night.board.text


async def test_the_rules_say_what_the_game_enforces(night):
    rules = (await night.slash(night.fox, "codinca rules")).text
    for fact in ("lost city", "Swap before you flip", "**Hold**", "uses up your turn", "clockwise"):
        assert fact in rules
