"""Who is pinged, and by which message."""

from matches.model.timeouts import DAY


async def test_only_those_who_must_act_next_are_pinged_and_by_a_new_message(night):
    spymaster, operative, rival, _ = await night.deal_codenames()
    dealt = night.pings()
    assert dealt == ([] if spymaster is night.fox else [{spymaster.id}])
    await night.slash(spymaster, "codenames clue", word="sea", number="1")
    await night.slash(night.crow, "codenames board")
    bystander = str((await night.state()).key.index("bystander") + 1)
    await night.press(operative, bystander)
    await night.press(operative, f"{bystander:02}")
    assert night.pings() == [*dealt, {operative.id}, {rival.id}]


async def test_a_server_can_turn_pings_off(night):
    await night.slash(night.moderator, "keycard settings", pings="off")
    spymaster, *_ = await night.deal_codenames()
    await night.slash(spymaster, "codenames clue", word="sea", number="1")
    assert night.pings() == []
    await night.slash(night.owl, "codenames replace", player=night.hare)
    assert night.pings() == [{night.hare.id}]


async def test_the_reminder_of_a_paused_game_names_the_turn(night):
    player, _ = await night.deal_codinca()
    await night.slash(night.fox, "codinca pause")
    await night.wait(DAY)
    posts = [request.json for request in night.env.http_requests if request.method == "POST"]
    assert posts[-1]["content"] == f"{player.mention} Your turn in Codinca"
