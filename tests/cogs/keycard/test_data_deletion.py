"""What is stored about people, and how it goes."""

import sqlite3
from contextlib import closing

import pytest

from games.codenames.board import Identity
from matches.model.table import Phase
from matches.model.timeouts import DAY, HOUR
from tests.support import simulation
from tests.support.codenames import uncovered
from tests.support.dm import Dm, paired, play_to_the_end
from tests.support.uploads import photo


@pytest.fixture
def stored(tmp_path):
    def dump():
        with closing(sqlite3.connect(tmp_path / "keycard.db")) as database:
            return "\n".join(line for line in database.iterdump() if line.startswith("INSERT"))

    return dump


@pytest.fixture
def later(night, clock):
    async def jump(seconds):
        clock.downtime += seconds - HOUR
        await night.wait(HOUR)

    return jump


async def play_out(night, spymaster, operative):
    await night.slash(spymaster, "codenames clue", word="doom", number="1")
    [assassin] = uncovered(await night.state(), Identity.ASSASSIN)
    await night.slash(operative, "codenames guess", card=str(assassin))


async def finished_game(night):
    await play_out(night, *(await night.deal_codenames())[:2])


async def forget(night, player):
    return await night.press(player, "Forget me", await night.slash(player, "keycard forget-me"))


async def test_forget_me_removes_every_trace_of_one_player_and_only_theirs(night, stored):
    await finished_game(night)
    await night.slash(night.owl, "codenames daily")
    await night.press(
        night.owl, "Turn screen reader mode on", await night.slash(night.owl, "keycard help")
    )
    await night.slash(night.owl, "keycard forget-me")
    assert str(night.owl.id) in stored()
    assert "running" not in (await forget(night, night.owl)).text
    assert str(night.owl.id) not in stored()
    assert "of 1" in (await night.slash(night.fox, "codenames stats")).text


async def test_a_running_game_remembers_who_saw_the_key_and_goes_when_it_ends(night, stored, later):
    spymaster, operative, rival, _ = await night.deal_codenames()
    assert "keeps your id until it ends" in (await forget(night, rival)).text
    back = night.slash(rival, "codenames join", role="operative")
    assert "seen the key" in await night.refused(back)
    await night.slash(night.crow, "codenames join")
    await play_out(night, spymaster, operative)
    await later(HOUR)
    assert str(rival.id) not in stored()


async def test_a_game_that_ends_later_is_not_counted_for_the_forgotten(night, stored, later):
    await night.deal_codinca(3)
    await forget(night, night.otter)
    await night.confirmed(night.owl, "codinca leave")
    await later(HOUR)
    assert (str(night.otter.id) in stored(), str(night.owl.id) in stored()) == (False, True)


async def test_finished_games_are_pruned_and_the_statistics_stay(night, later):
    await finished_game(night)
    await later(29 * DAY)
    assert (await night.match()).table.phase is Phase.ENDED
    await later(2 * DAY)
    assert await night.match() is None
    assert "of 1" in (await night.slash(night.fox, "codenames stats")).text


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(
    night, stored, later, while_down
):
    await night.slash(night.moderator, "keycard settings", pings="off")
    await night.slash(night.moderator, "keycard pack add", name="us", file=("us.jpg", photo()))
    await night.slash(night.fox, "codenames daily")
    await finished_game(night)
    await later(HOUR)
    if while_down:
        with simulation.held_back(night.env) as events:
            simulation.remove_server(night.env, night.server)
            events.clear()
        await night.restart()
    else:
        simulation.remove_server(night.env, night.server)
        await night.env.settle()
    await later(29 * DAY)
    assert '"packs"' in stored()
    await later(2 * DAY)
    assert (str(night.server.id) in stored(), '"photos"' in stored()) == (False, False)


async def test_a_server_that_takes_the_bot_back_keeps_its_data(night, stored, later):
    await night.slash(night.moderator, "keycard settings", pings="off")
    services = night.env.bot.services
    await services.privacy.note_server(night.server.id, left_at=services.gate.now())
    await later(31 * DAY)
    assert '"preferences"' in stored()


async def test_someone_forgotten_is_not_seated_as_a_successor(night):
    await night.deal_codinca(3)
    await night.slash(night.owl, "codinca replace", player=night.otter, by=night.crow)
    await forget(night, night.crow)
    await night.wait(HOUR)
    assert (await night.match()).table.people == [night.fox.id, night.owl.id]


@pytest.mark.parametrize("forgotten", ["fox", "owl"])
async def test_the_others_can_still_play_on(night, stored, forgotten):
    await finished_game(night)
    await forget(night, player := getattr(night, forgotten))
    assert "doom" not in stored()
    await night.restart()
    await night.press(night.hare, "Rematch")
    assert len((await night.match()).table.people) == 3
    assert str(player.id) not in stored()


async def test_the_rematch_of_a_game_that_was_pruned_offers_a_new_one(night, later):
    await finished_game(night)
    await later(31 * DAY)
    assert (await night.press(night.fox, "Rematch")).labels == ["Play Codenames"]


async def test_the_question_can_be_cancelled(night, stored):
    await finished_game(night)
    before = stored()
    await night.press(night.owl, "Cancel", await night.slash(night.owl, "keycard forget-me"))
    assert stored() == before


async def test_an_unreadable_game_is_pruned_too(night, stored, later):
    await night.deal_codinca()
    await night.env.bot.services.database.write("UPDATE matches SET state_json = '{'")
    for _ in range(2):
        await later(31 * DAY)
    assert str(night.fox.id) not in stored()


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_the_game_of_a_deleted_channel_is_cleared_away(night, kind):
    if kind == "thread":
        night.channel = simulation.create_thread(night.env, night.server, night.channel, night.fox)
    await night.deal_codinca()
    simulation.delete_channel(night.env, night.channel)
    await night.env.settle()
    assert await night.match() is None


async def test_the_data_of_a_server_that_was_never_listed_goes_too(night, later):
    """An earlier version stored this for a server that had added only the commands."""
    services = night.env.bot.services
    await services.preferences.choose(77, "pings", "off")
    await night.wait(HOUR)
    await later(29 * DAY)
    assert await services.preferences.of(77)
    await later(2 * DAY)
    assert await services.preferences.of(77) == {}


async def test_forget_me_covers_dms_searches_strangers_and_blocks(night, stored):
    fox, owl = await paired(night, "codenames")
    await play_to_the_end(night, fox, owl)
    for player in (fox, owl):
        await player.press("Block", await player.press("Block"))
    await fox.slash("codenames daily")
    await fox.slash("codenames find")
    await fox.press("Play a computer")
    await fox.press("Forget me", await fox.slash("keycard forget-me"))
    assert str(fox.id) not in stored()
    assert str(fox.user.dm_channel.id) not in stored()
    assert not any("Looking for" in seen.text for seen in fox.messages)


async def test_games_outside_servers_are_pruned_and_their_statistics_stay(night, stored, later):
    night.move_to("group dm")
    await finished_game(night)
    await later(40 * DAY)
    await later(40 * DAY)
    assert str(night.channel.id) not in stored()
    assert "of 1" in (await Dm(night, night.fox).slash("codenames stats")).text


async def test_forget_me_takes_the_missions_and_scores_of_every_group(night, stored):
    await night.slash(night.fox, "codenames start", mode="missions")
    await night.slash(night.owl, "codenames join")
    await night.slash(night.fox, "codenames begin")
    await night.win_duet()
    assert '"missions"' in stored()
    await forget(night, night.owl)
    assert str(night.owl.id) not in stored()
    assert not any(f'INTO "{table}"' in stored() for table in ("missions", "group_records"))
    assert "Best partner" not in (await night.slash(night.fox, "codenames stats")).text


async def test_results_outlive_their_game_and_go_after_400_days(night, stored, later):
    await finished_game(night)
    await later(399 * DAY)
    assert 'INTO "matches"' not in stored()
    assert stored().count('INTO "results"') == 4
    assert stored().count('INTO "records"') == 4  # Only the totals of all time.
    await later(2 * DAY)
    assert 'INTO "results"' not in stored()
    assert "Rating" in (await night.slash(night.fox, "codenames stats")).text
