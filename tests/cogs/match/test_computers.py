"""One or two people play with computers, by taps."""

import re
from random import Random

import pytest

from cogs.codinca.images import captions
from cogs.ui.language import language
from games.codenames.computer import BETA_LANGUAGES
from games.rules import Level
from matches.model.table import Phase
from matches.model.timeouts import COMPUTER_PACE
from tests.support.codinca import good_action


async def alone(night, game, *labels, **options):
    await night.slash(night.fox, f"{game} start", **options)
    for label in (*labels, "Play with computers"):
        await night.press(night.fox, label)
    await watch(night)


async def watch(night):
    while (await night.match()).table.computer_moves_at:
        await night.wait(COMPUTER_PACE)


async def test_a_lone_player_guesses_for_a_computer_to_the_end_and_it_is_counted_apart(night):
    await night.slash(night.fox, "codenames start")
    assert "Daily puzzle" in night.board.labels
    await night.slash(night.fox, "codenames join", team="orange", role="operative")
    await night.press(night.fox, "Play with computers")
    assert night.board.text.count("(normal)") == 3
    await watch(night)
    while (match := await night.match()).table.phase is Phase.PLAYING:
        card = match.state.targets(match.state.board.turn.team)[0]
        await night.slash(night.fox, "codenames guess", card=str(card))
        await watch(night)
    assert "meant:" in night.board.text
    assert night.dms(night.fox) == []
    stats = (await night.slash(night.fox, "codenames stats")).text
    assert re.search(r"Operative: no games among people yet\n-# With computers: won \d of 1", stats)
    assert "No game among people" in (await night.slash(night.fox, "keycard leaderboard")).text
    await night.press(night.fox, "Rematch", night.messages()[-2])
    assert (await night.match()).secret(night.fox.id)


async def test_a_computer_goes_on_after_a_restart_and_the_board_follows_in_place(night):
    await alone(night, "codinca")
    while not (await night.match()).public().computers_turn:
        action = good_action(await night.state(), Random(1))
        options = {k: v for k, v in vars(action).items() if k not in ("kind", "hold")}
        await night.slash(night.fox, f"codinca {action.kind}", **options)
    before, posted = night.board, len(night.messages())
    assert ("is thinking" in before.text, before.labels) == (True, ["My cards", "More"])
    await night.restart()
    await watch(night)
    assert (len(night.messages()), night.board.images != before.images) == (posted, True)
    assert "tap a tile" in night.board.text


async def test_computers_are_seated_and_removed_in_a_panel(night):
    await night.slash(night.fox, "codinca start")
    assert "not playing" in await night.refused(night.more(night.owl, "Add a computer"))
    panel = await night.more(night.fox, "Add a computer")
    panel = await night.choose(night.fox, panel, "Level", "Level: hard")
    panel = await night.choose(night.fox, panel, "Seat a computer as…", "🌊 Water")
    assert "Water: 🤖\u00a0Computer\u00a01 (hard)" in night.board.text
    await night.choose(night.fox, panel, "Remove a computer", "🤖\u00a0Computer\u00a01")
    assert (await night.match()).table.computers == []


async def test_a_clue_that_the_computer_does_not_know_is_held_back_and_then_said_to_be(night):
    await alone(night, "codenames")
    warning = await night.slash(night.fox, "codenames clue", word="anmialq", number="2")
    assert (warning.private, "does not know the word" in warning.text) == (True, True)
    assert (await night.state()).board.turn.clue is None
    await night.press(night.fox, "Give it anyway", warning)
    await night.wait(COMPUTER_PACE)
    assert "does not know the word “anmialq”" in night.board.text


async def test_with_a_person_among_the_operatives_it_suggests(night):
    await night.slash(night.fox, "codenames start")
    for team in ("orange", "violet"):
        await night.slash(night.fox, "codenames computer", team=team, role="operative")
    await night.slash(night.owl, "codenames join", team="orange", role="operative")
    await night.slash(night.fox, "codenames computer", level="hard")
    await night.press(night.fox, "Begin")
    await watch(night)
    await night.slash(night.fox, "codenames clue", word="animal", number="2")
    await watch(night)
    assert re.search(r"Computer\s1 suggests \*\*\d+", night.board.text)
    assert night.pings()[-1] == {night.owl.id}


async def test_replace_hands_a_seat_to_a_computer_and_more_gives_it_back(night):
    await night.deal_codinca(3)
    both = night.slash(
        night.fox, "codinca replace", player=night.owl, by=night.crow, computer="easy"
    )
    assert "not both" in await night.refused(both)
    await night.slash(night.fox, "codinca replace", player=night.owl, computer="easy")
    more = await night.press(night.fox, "More")
    await night.fill(night.fox, "Replace a player", more, player=[night.otter], computer=["hard"])
    assert list((await night.match()).table.levels.values()) == [Level.EASY, Level.HARD]
    await night.press(night.owl, "Take my seat back", await night.press(night.owl, "More"))
    assert (await night.match()).table.people == [night.fox.id, night.owl.id]


async def test_the_lobby_warns_of_cards_that_computers_do_not_know(night):
    for name, words in (("known", "horse, table, moon"), ("odd", "horse, qzxv, vvqk, xqqz")):
        file = ("words.txt", words.encode())
        await night.slash(night.moderator, "keycard pack add", name=name, file=file)
        await night.slash(night.fox, "codenames start", pack=name)
        assert "do not know" not in night.board.text
        await night.slash(night.fox, "codenames computer")
        assert ("do not know 75 percent" in night.board.text) == (name == "odd")
        await night.slash(night.fox, "codenames stop")


async def test_the_lobby_says_in_which_languages_they_are_in_beta(night):
    for code in ("en", "de"):
        await night.slash(night.fox, "codenames start", language=code, cards="words")
        await night.slash(night.fox, "codenames computer")
        assert ("🧪" in night.board.text) == (code in BETA_LANGUAGES)
        await night.slash(night.fox, "codenames stop")


async def test_one_press_fills_a_seat_that_was_left_in_the_middle_of_a_turn(night):
    spymaster, operative, *_ = await night.deal_codenames()
    await night.slash(spymaster, "codenames clue", word="animal", number="1")
    await night.confirmed(operative, "codenames leave")
    await night.press(spymaster, "Fill with computers")
    await watch(night)
    assert (await night.state()).board.contacts


async def test_the_turns_of_three_computers_can_all_be_read(night):
    await night.slash(night.fox, "codinca start")
    for _ in range(3):
        await night.slash(night.fox, "codinca computer", level="easy")
    await night.press(night.fox, "Begin")
    await watch(night)
    for tile in (await night.state()).board.own_cells[:2]:
        await night.slash(night.fox, "codinca flip", tile=tile)
    await watch(night)
    for player in (night.fox.mention, *(f"Computer\u00a0{n}" for n in (1, 2, 3))):
        assert re.search(f"{player}: (Swap|Flip|Push|Rotate|Trap)", night.board.text)


@pytest.mark.parametrize(("computers", "caption"), [(1, "wins!"), (2, "Game over")])
async def test_leaving_codinca_asks_first_and_is_not_called_a_stop(night, computers, caption):
    await night.slash(night.fox, "codinca start")
    for _ in range(computers):
        await night.slash(night.fox, "codinca computer")
    await night.press(night.fox, "Begin")
    question = await night.slash(night.fox, "codinca leave")
    assert "counts as a loss" in question.text
    await night.press(night.fox, "Leave the game", question)
    assert caption in captions((await night.match()).public().view, language("en")).news


async def test_one_time_out_against_a_computer_is_not_everyones(night):
    await alone(night, "codinca", timer=30)
    await night.wait(30)
    assert "Time ran out, so the game has paused itself" in night.board.text
