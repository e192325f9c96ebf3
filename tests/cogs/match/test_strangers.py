"""A game between strangers."""

import json
from random import Random

import pytest

from matches.model.table import Phase
from matches.model.timeouts import DAY, HOUR
from tests.support.dm import Dm, make_a_good_move, paired, play_to_the_end

both_games = pytest.mark.parametrize("game", ["codenames", "codinca"])


async def in_turn(night, game="codinca"):
    """The player on turn first."""
    players = await paired(night, game)
    waiting = (await players[0].match()).waiting
    return sorted(players, key=lambda player: player.id not in waiting)


async def block(player):
    return await player.press("Block", await player.press("Block", await player.press("More")))


@both_games
async def test_a_whole_game_never_names_the_other(night, game):
    fox, owl = await paired(night, game)
    await night.restart()
    panels = [await player.press("More") for player in (fox, owl)]
    await play_to_the_end(night, fox, owl)
    assert "Stranger" in panels[0].text
    for player, other in ((fox, owl), (owl, fox)):
        assert "Play again" in player.board.labels
        assert " of 1" in (await player.slash(f"{game} stats")).text
        for seen in night.dms(player.member):
            assert str(other.id) not in f"{seen.text} {seen.alt} {seen.controls}"
    for request in night.env.http_requests:
        sent = json.dumps(request.json) + request.path
        assert not (str(fox.id) in sent and str(owl.id) in sent)
        for player, other in ((fox, owl), (owl, fox)):
            assert not (str(player.user.dm_channel.id) in sent and str(other.id) in sent)


async def test_only_the_one_whose_turn_it_is_gets_a_new_message(night):
    first, second = await in_turn(night)
    rng, boards = Random(1), [player.board.message for player in (first, second)]
    while first.id in (await first.match()).waiting:
        await make_a_good_move(first, rng)
    assert first.board.message == boards[0]
    assert second.board.message != boards[1]
    assert night.pings()[-1] == {second.id}


@pytest.mark.parametrize(
    "word", ["sea horse", "add_me", "discord.gg/x", "r2d2", "it's'a'me", "x" * 25]
)
async def test_a_clue_is_one_word_and_no_warning_can_be_overruled(night, word):
    fox, _ = await paired(night, "codenames")
    for ask in (False, True):
        refusal = await fox.slash("codenames clue", word=word, number="1", ask=ask)
        assert "Give it anyway" not in refusal.labels
    assert (await fox.match()).state.board.turn.clue is None


async def test_commands_work_in_the_dm(night):
    fox, owl = await paired(night, "codenames")
    await fox.slash("codenames clue", word="sea", number="1")
    assert "sea · 1" in owl.board.text
    assert len(await owl.user.autocomplete("codenames guess", "card", "")) == 25


@pytest.mark.parametrize("command", ["pause", "join", "replace"])
async def test_nobody_can_hold_the_other_up_or_test_who_they_are(night, command):
    fox, owl = await paired(night, "codinca")
    for guess in (owl.user, night.hare.user):
        options = {"player": guess} if command == "replace" else {}
        assert "not possible" in (await fox.slash(f"codinca {command}", **options)).text


async def test_a_solo_game_in_the_same_dm_is_another_game(night):
    fox, owl = await paired(night, "codenames")
    shared = fox.board
    await fox.slash("codenames start", mode="duet")
    await fox.slash("codenames computer")
    await fox.slash("codenames begin")
    await owl.slash("codenames clue", word="sea", number="1")
    assert "sea · 1" in fox.board.text
    card = (await owl.match()).state.targets((await owl.match()).state.board.turn.team)[0]
    await fox.slash("codenames guess", card=str(card))
    assert f"guessed **{card}**" in owl.board.text

    await fox.press("Show the board", await fox.slash("codenames start"))
    await fox.press("Stop the game", await fox.slash("codenames stop"))
    assert (await fox.match()).table.phase is Phase.ENDED
    assert (await owl.match()).table.phase is Phase.PLAYING
    assert shared.id_of("More") == owl.board.id_of("More")


async def test_a_command_of_the_other_game_finds_it_above(night):
    fox, _ = await paired(night, "codenames")
    await fox.slash("codinca start")
    assert "Give clue" in (await fox.slash("codenames board")).labels


async def test_a_day_a_move_with_one_reminder_and_then_a_computer(night):
    late, other = await in_turn(night)
    await night.wait(21 * HOUR)
    assert "only a few hours left" in late.board.text
    await late.press("B2")  # That is no move yet.
    assert "Take a computer" not in (await other.press("More")).labels
    await night.restart()
    await night.wait(3 * HOUR + 60)
    assert night.pings()[2:] == [{late.id}, {other.id}]
    await other.press("Take a computer")
    assert late.board.labels == ["Find a partner", "Block"]
    await play_to_the_end(night, other)
    assert "Play again" not in other.board.labels


async def test_or_the_other_ends_it(night):
    late, other = await in_turn(night)
    await night.wait(DAY)
    await other.press("Stop the game", await other.press("Stop"))
    assert "Stranger stopped the game" in late.board.text


async def test_a_late_move_takes_that_choice_away_again(night):
    late, other = await in_turn(night)
    await night.wait(DAY)
    choice, rng = other.board, Random(1)
    while late.id in (await late.match()).waiting:
        await make_a_good_move(late, rng)
    assert "not overdue" in (await night.press_late(other.user, "Take a computer", choice)).text


async def test_before_that_stopping_needs_both(night):
    fox, owl = await paired(night, "codinca")
    for player in (owl, fox):
        assert (await fox.match()).table.phase is Phase.PLAYING
        question = await player.slash("codinca stop")
        await player.press(question.labels[0], question)
    assert (await fox.match()).table.phase is Phase.ENDED


async def test_whoever_leaves_is_free_and_the_other_goes_on_with_a_computer(night):
    fox, owl = await paired(night, "codenames")
    await fox.press("Leave the game", await fox.press("Leave", await fox.press("More")))
    await owl.press("Take a computer")
    await night.wait(3)
    assert "which cards fit" in owl.board.text
    await paired(night, "codenames", night.fox, night.hare)
    assert "Give clue" in fox.board.labels


async def test_playing_again_needs_both(night):
    fox, owl = await paired(night, "codenames")
    await play_to_the_end(night, fox, owl)
    first = await fox.match()
    await fox.press("Play again")
    assert (await fox.match()).id == first.id
    assert "would like to play again" in owl.board.text
    await night.restart()
    await owl.press("Play again")
    assert (await fox.match()).id != first.id
    assert "Give clue" in fox.board.labels
    assert "won 1 of 1" in (await fox.slash("codenames stats")).text


async def test_a_wish_to_play_again_lasts_a_day(night):
    fox, owl = await paired(night, "codenames")
    await play_to_the_end(night, fox, owl)
    await fox.press("Play again")
    await night.wait(DAY)
    await owl.press("Play again")
    assert (await fox.match()).table.phase is Phase.ENDED
    assert "would like to play again" in fox.board.text


async def test_a_block_ends_the_game_and_keeps_the_two_apart(night):
    fox, owl = await paired(night, "codinca")
    assert "Blocked" in (await block(fox)).text
    assert "Stranger stopped the game" in owl.board.text
    await owl.press("Forget me", await owl.slash("keycard forget-me"))
    await owl.slash("codenames find")
    await night.wait(1)
    await fox.slash("codenames find")
    assert "Looking for a partner" in fox.board.text
    await Dm(night, night.hare).slash("codenames find")
    assert "Give clue" in owl.board.labels


async def test_a_block_after_the_end_refuses_another_game_without_saying_why(night):
    fox, owl = await paired(night, "codenames")
    await play_to_the_end(night, fox, owl)
    await fox.press("Block", await fox.press("Block"))
    assert "not available" in (await owl.press("Play again")).text


@pytest.mark.parametrize(("gap", "banned"), [(14 * DAY, True), (16 * DAY, False)])
async def test_three_blocks_in_thirty_days_bar_the_search_for_thirty_more(
    night, clock, gap, banned
):
    crow = Dm(night, night.crow)

    async def may_search():
        answer = await night.slash(night.crow, "codinca find")
        return "blocked you" not in answer.text

    for member, days in zip(night.people, (0, gap, gap), strict=False):
        clock.downtime += days
        blocker, _ = await paired(night, "codinca", member, crow.member)
        await block(blocker)
    clock.downtime += 29 * DAY
    assert await may_search() is not banned
    clock.downtime += DAY
    assert await may_search()


async def test_one_players_closed_dms_do_not_stop_the_other(night):
    first, second = await in_turn(night)
    night.close_dms(second.member)
    rng = Random(1)
    while first.id in (await first.match()).waiting:
        await make_a_good_move(first, rng)
    await night.wait(DAY)
    assert "Take a computer" in first.board.labels


async def test_a_block_on_an_earlier_board_ends_the_running_game(night):
    fox, owl = await paired(night, "codenames")
    await play_to_the_end(night, fox, owl)
    earlier = fox.board
    await fox.press("Play again")
    await owl.press("Play again")
    question = await fox.press("Block", earlier)
    assert "This game ends" in question.text
    await fox.press("Block", question)
    assert "Stranger stopped the game" in owl.board.text


async def test_forget_me_is_no_way_around_a_block(night):
    fox, owl = await paired(night, "codenames")
    await play_to_the_end(night, fox, owl)
    await owl.press("Forget me", await owl.slash("keycard forget-me"))
    assert "Blocked" in (await fox.press("Block", await fox.press("Block"))).text
    await owl.slash("codenames find")
    await fox.slash("codenames find")
    assert "Looking for a partner" in fox.board.text


async def test_a_computer_meanwhile_replaces_the_lobby_that_began_the_search(night):
    fox = Dm(night, night.fox)
    await fox.slash("codinca start")
    await fox.press("Find a partner")
    await fox.press("Play a computer")
    assert (await fox.match()).table.phase is Phase.PLAYING
