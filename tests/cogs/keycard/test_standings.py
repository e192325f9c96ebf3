"""Statistics and the leaderboard."""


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
