"""A game with no image, secret, option or computer gets all that the shared code offers."""

from dataclasses import replace
from pathlib import Path

import pytest

from cogs.registry import GAMES
from cogs.ui.language import T_
from cogs.ui.options import Option
from tests.support import simulation, tic_tac_toe
from tests.support.tic_tac_toe import TicTacToe, TicTacToeCog


class WithModes(TicTacToe):
    name = "modal"
    options = {"mode": ("plain", "fancy")}  # noqa: RUF012


class WithModesCog(TicTacToeCog, name=WithModes.name):
    """Its option has the same name as one of Codenames."""

    presenter = replace(
        TicTacToeCog.presenter,
        rules=WithModes(),
        options=[Option("mode", "Style", T_("How it looks"), {"plain": "plain", "fancy": "fancy"})],
    )


@pytest.fixture
def games():
    return (*GAMES, TicTacToeCog, WithModesCog)


async def deal(night, **options):
    await night.slash(night.fox, "tictactoe start", **options)
    await night.press(night.owl, "Join")
    await night.press(night.fox, "Begin")


async def mark(night, player, square):
    custom_id = night.board.controls[square]["custom_id"]
    return night.answer(await simulation.press_by_id(player, night.board.message, custom_id))


async def play(night, *squares):
    for turn, square in enumerate(squares):
        await mark(night, night.people[turn % 2], square)


def test_the_manual_shows_this_very_game():
    page = Path(__file__).parents[2] / "docs" / "adding-a-game.md"
    code = Path(tic_tac_toe.__file__).read_text(encoding="utf-8")
    assert f"```python\n{code}```" in page.read_text(encoding="utf-8")


def test_it_gets_the_shared_commands_but_none_for_computers(night):
    [command] = [c for c in simulation.registered_commands(night.env) if c["name"] == "tictactoe"]
    options = {sub["name"]: [o["name"] for o in sub["options"]] for sub in command["options"]}
    assert options["start"] == ["timer", "language"]
    assert options["join"] == []
    assert options["replace"] == ["player", "by"]
    assert "computer" not in options


async def test_its_lobby_offers_nothing_of_other_games(night):
    await night.slash(night.fox, "tictactoe start")
    assert night.board.labels == ["Join", "Begin", "Rules", "Options", "More"]
    assert f"X: {night.fox.mention}\nO: *free*" in night.board.text


async def test_a_third_player_is_refused(night):
    await deal(night)
    assert "seat is taken" in await night.refused(night.slash(night.otter, "tictactoe join"))


async def test_an_empty_state_counts_as_dealt(night):
    await deal(night)
    await night.restart()
    assert await night.state() == ()
    assert f"{night.fox.mention}, tap a square." in night.board.text
    assert "cannot be continued" in (await night.slash(night.fox, "tictactoe stop")).text


async def test_its_own_refusals_are_put_into_words(night):
    await deal(night)
    assert await night.refused(mark(night, night.owl, 0)) == "It is not your turn."


async def test_a_win_is_counted_and_nobody_gets_a_dm(night):
    await deal(night)
    await play(night, 0, 3, 1, 4, 2)
    assert "X wins!" in night.board.text
    assert "won 1 of 1" in (await night.slash(night.fox, "tictactoe stats")).text
    assert "won 0 of 1" in (await night.slash(night.owl, "tictactoe stats")).text
    assert "Tic-tac-toe" in (await night.slash(night.fox, "keycard leaderboard")).text
    assert night.dms(night.fox) == []


async def test_a_tie_is_a_result_of_its_own(night):
    await deal(night)
    await play(night, 0, 1, 2, 4, 3, 5, 7, 6, 8)
    for player in (night.fox, night.owl):
        assert "won 0 and tied 1 of 1" in (await night.slash(player, "tictactoe stats")).text


async def test_the_timer_passes_its_turn(night):
    await deal(night, timer=30)
    await night.wait(30)
    assert f"Time ran out.\n{night.owl.mention}, tap a square." in night.board.text


async def test_a_seat_that_is_left_waits_for_a_person(night):
    await deal(night)
    await night.confirmed(night.owl, "tictactoe leave")
    assert night.board.labels == ["Join as O", "More"]
    await night.press(night.otter, "Join as O")
    assert (await night.match()).running


async def test_no_computer_can_be_called_in(night):
    await deal(night)
    await night.confirmed(night.owl, "tictactoe leave")
    fill = simulation.press_by_id(night.fox, night.board.message, "tictactoe:1::fill:")
    assert "no computer player" in night.answer(await fill).text


async def test_two_games_can_have_a_setting_of_the_same_name(night):
    await night.slash(night.moderator, "keycard settings", mode="duet", modal_mode="fancy")
    await night.slash(night.fox, "modal start")
    assert "Style: fancy" in night.board.text
    await night.slash(night.fox, "modal stop")
    await night.slash(night.fox, "codenames start")
    assert "Mode: Duet" in night.board.text
