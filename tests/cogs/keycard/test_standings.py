"""Statistics and the leaderboard."""

import re

from matches.model.timeouts import DAY, HOUR
from tests.support.dm import paired, play_to_the_end


async def test_stats_and_the_leaderboard_count_by_server_game_and_role(night):
    spymaster, operative, rival, _ = await night.deal_codenames()
    assert "No game" in (await night.slash(night.crow, "keycard leaderboard")).text
    await night.slash(spymaster, "codenames clue", word="sea", number="1")
    assassin = (await night.state()).key.index("assassin") + 1
    await night.slash(operative, "codenames guess", card=str(assassin))
    stats = await night.slash(night.crow, "codenames stats", player=rival)
    assert "Spymaster: won 1 of 1\nOperative: no finished games yet" in stats.text
    assert "no finished games" in (await night.slash(rival, "codinca stats")).text
    ranking = f"Spymaster\n1. {rival.mention} · won 1 of 1\n2. {spymaster.mention} · won 0 of 1"
    assert ranking in (await night.slash(night.crow, "keycard leaderboard")).text
    elsewhere = night.env.create_guild("elsewhere")
    result = await elsewhere.add_member(rival.user).slash(
        elsewhere.create_text_channel("games"), "keycard leaderboard"
    )
    assert "No game" in night.answer(result).text


async def teams_game(night):
    """Returns the winners, then the losers."""
    spymaster, operative, *rivals = await night.deal_codenames()
    await night.lose_to_the_assassin()
    await night.wait(60)
    return rivals, [spymaster, operative]


async def leaderboard(night, **period):
    return (await night.slash(night.crow, "keycard leaderboard", **period)).text


async def stats(night, player, game="codenames"):
    return (await night.slash(player, f"{game} stats")).text


def rating(text):
    return int(re.search(r"Rating: \*\*(\d+)", text)[1])


async def test_a_period_counts_only_its_own_games(night, clock):
    async def counted():
        texts = [await leaderboard(night, period=each) for each in ("today", "month", "all")]
        return ["won 1 of 1" in text for text in texts]

    clock.downtime += (32 - clock().day + 2) * DAY  # Early in a month.
    await teams_game(night)
    assert await counted() == [True, True, True]
    clock.downtime += DAY
    assert await counted() == [False, True, True]
    clock.downtime += 31 * DAY
    await night.wait(HOUR)
    assert await counted() == [False, False, True]
    assert await leaderboard(night) == await leaderboard(night, period="all")


async def test_stats_show_a_provisional_rating_the_form_and_the_best_partner(night):
    (winner, partner), (loser, _) = await teams_game(night)
    won, lost = await stats(night, winner), await stats(night, loser)
    assert rating(lost) < 1000 < rating(won)
    assert "(provisional for 9 more games)" in won
    assert "newest first: won" in won
    assert f"Best partner: {partner.mention} (won 1 of 1)" in won
    assert "Best partner" not in lost
    assert "Rating" not in await stats(night, winner, "codinca")


async def test_duet_ranks_pairs_by_their_points_and_rates_nobody(night):
    await night.deal_duet()
    await night.win_duet()
    night.move_to("server")
    await night.slash(night.fox, "codenames start", mode="duet")
    await night.slash(night.hare, "codenames join")
    await night.slash(night.fox, "codenames begin")
    await night.lose_to_the_assassin()
    fox, owl, hare = night.fox.mention, night.owl.mention, night.hare.mention
    assert (await leaderboard(night, period="today")).endswith(
        f"Duet\n1. {fox} {owl} · **23 points** · best score 23 · won 1 of 1"
        f"\n2. {fox} {hare} · **0 points** · best score 0 · won 0 of 1"
    )
    text = await stats(night, night.fox)
    assert "Rating" not in text
    assert f"lost, won\nBest partner: {owl}" in text


async def test_a_game_with_a_computer_is_neither_ranked_nor_rated(night):
    await night.slash(night.fox, "codinca start")
    await night.slash(night.owl, "codinca join")
    await night.slash(night.fox, "codinca computer")
    await night.slash(night.fox, "codinca begin")
    for player in (night.fox, night.owl):
        await night.confirmed(player, "codinca leave")
    assert "No game" in await leaderboard(night, period="today")
    assert (await stats(night, night.owl, "codinca")).endswith("With computers: won 0 of 1")


async def test_a_stranger_is_never_a_best_partner(night):
    fox, owl = await paired(night, "codenames")
    await play_to_the_end(night, fox, owl)
    for command in ("codenames stats", "keycard leaderboard"):
        text = (await fox.slash(command)).text
        assert "Duet: won 1 of 1" in text
        assert "partner" not in text


async def test_shuffling_parts_the_two_strongest_players(night):
    winners, _ = await teams_game(night)
    await night.press(night.fox, "Next game")
    for _ in range(8):
        await night.press(night.fox, "Shuffle teams")
        table = (await night.match()).table
        assert len({table.seat(player.id).place.team for player in winners}) == 2
