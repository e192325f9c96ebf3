from games.codinca.puzzle import SPARE, CodincaPuzzle
from matches.daily import Daily
from matches.model.timeouts import DAY
from tests.support.codinca import taps


async def todays(night):
    daily = Daily(night.env.bot.services, CodincaPuzzle())
    return await daily.store.puzzle(daily.today())


async def solve(night, player, detour=False):
    board = await night.slash(player, "codinca daily")
    puzzle = await todays(night)
    own = puzzle.board.own_cells[0]
    labels = [f"{own}, {own}"] * 2 * detour + [taps(step) for step in puzzle.solution()]
    return await night.presses(player, ", ".join(labels), board)


async def test_it_is_private_the_same_for_everyone_and_offered_by_the_lobby(night):
    await night.slash(night.fox, "codinca start")
    first = await night.press(night.fox, "Daily puzzle")
    await night.restart()
    second = await night.slash(night.owl, "codinca daily")
    assert first.private
    assert "Codinca puzzle" in first.text
    assert (first.text, first.images) == (second.text, second.images)
    assert "away" not in first.alt
    assert "Trap" not in (await night.press(night.fox, "Ghost card", first)).labels


async def test_it_is_ranked_by_actions_and_shared_without_spoilers(night):
    slow, quick = await solve(night, night.fox, detour=True), await solve(night, night.owl)
    best = (await todays(night)).best
    assert f"{best + 2} actions, 2 over the best" in slow.text
    assert "The best, from the start" in slow.text
    assert f"{best} actions, the best possible" in quick.text
    ranking = (await night.press(night.fox, "Ranking", slow)).text
    assert ranking.index(night.owl.mention) < ranking.index(night.fox.mention)
    assert ranking in (await night.slash(night.hare, "keycard leaderboard")).text
    await night.press(night.owl, "Share without spoilers", quick)
    assert night.board.text.endswith("the best possible\n" + "✅" * best)
    assert night.board.images == []
    assert "Codinca puzzle" in (await night.press(night.hare, "Play today's")).text


async def test_there_is_one_try_which_ends_when_the_actions_run_out(night):
    first = await night.slash(night.fox, "codinca daily")
    puzzle = await todays(night)
    other = next(cell for cell in first.labels if cell not in puzzle.board.own_cells)
    end = await night.presses(night.fox, ", ".join([other] * 2 * (puzzle.best + SPARE)), first)
    assert "Not this time" in end.text
    assert "Not this time" in (await night.press_late(night.fox, other, first)).text
    assert "Not this time" in (await night.slash(night.fox, "codinca daily")).text


async def test_a_double_tap_makes_one_action(night):
    picked = await night.press(night.fox, "A1", await night.slash(night.fox, "codinca daily"))
    flipped = await night.press(night.fox, "A1", picked)
    assert (await night.press_late(night.fox, "A1", picked)).images == flipped.images


async def test_its_streak_is_its_own_and_is_forgotten_on_request(night, clock):
    await solve(night, night.fox)
    clock.downtime += DAY
    assert "Streak: 2 days" in (await solve(night, night.fox)).text
    assert "Which cards fit" in (await night.slash(night.fox, "codenames daily")).text
    assert "Codenames ·" not in (await night.slash(night.fox, "keycard leaderboard")).text
    await night.confirmed(night.fox, "keycard forget-me")
    assert "Codinca ·" not in (await night.slash(night.owl, "keycard leaderboard")).text


async def test_a_screen_reader_gets_it_in_words(night):
    await night.env.bot.services.preferences.set_screen_reader(night.fox.id, on=True)
    board = await night.slash(night.fox, "codinca daily")
    assert board.images == []
    assert "Your tiles: " in board.text
    assert "Flip A1" in " ".join((await night.press(night.fox, board.labels[0], board)).labels)
