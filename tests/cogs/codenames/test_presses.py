import pytest

from games.codenames.board import Identity
from games.codenames.seating import PLACES, TEAM_ROLES, Place, Role
from tests.support import simulation
from tests.support.codenames import uncovered


@pytest.fixture
async def guessing(night):
    """Two teammates who have a clue to guess for, and their team's cards."""
    spymaster, operative, *_ = await night.deal_codenames()
    game = await night.state()
    await night.slash(night.crow, "codenames join", team=game.board.turn.team.value)
    await night.fill(spymaster, "Give clue", word="sea", number=["3"])
    return operative, night.crow, uncovered(game, game.board.turn.team.agent)


async def test_a_whole_game_and_its_rematch_by_presses_alone(night):
    await night.slash(night.fox, "codenames start")
    for player in night.people[1:4]:
        await night.press(player, "Join")
    await night.choose(
        night.fox, await night.press(night.fox, "Options"), "Timer", "Timer: 120 seconds"
    )
    await night.press(night.fox, "Shuffle teams")
    assert len(night.messages()) == 1
    await night.press(night.fox, "Begin")

    while not (game := await night.state()).board.outcome:
        team = game.board.turn.team
        spymaster, operative = [await night.holder(Place(team, role)) for role in TEAM_ROLES]
        cards = uncovered(game, team.agent)[:3]
        meant = [str(card) for card in cards[:2]]
        await night.fill(spymaster, "Give clue", word="sea", number=["2"], meant=meant)
        assert "meant" not in night.board.text
        await night.tap(operative, *cards)
    assert f"meant: {cards[0]}, {cards[1]}" in night.board.text

    first, final_board = await night.match(), night.board
    await night.restart()
    await night.press(night.hare, "Rematch")
    second = await night.match()
    assert (second.table.setup, second.table.countdown.seconds) == (first.table.setup, 120)
    assert second.table.players(*PLACES[:2]) == tuple(first.table.players(p)[0] for p in PLACES[2:])
    assert set(first.state.board.cards).isdisjoint(second.state.board.cards)
    assert night.messages()[-2].images == final_board.images
    assert "Too late" in await night.refused(night.press(night.fox, "Rematch", final_board))


async def test_the_lobby_shows_the_teams_and_seats_players_where_they_tap(night):
    await night.slash(night.fox, "codenames start")
    await night.choose(night.owl, night.board, "Choose a seat", "violet operative")
    assert f"Spymaster: *free*\nOperatives: {night.owl.mention}" in night.board.text
    missing = await night.refused(night.press(night.fox, "Begin"))
    assert "violet spymaster and orange operative" in missing
    assert "Only the host" in await night.refused(night.press(night.owl, "Options"))
    await night.press(night.owl, "Leave")
    assert "Operatives: <@" not in night.board.text


async def test_the_grid_is_laid_out_like_the_board_and_each_player_marks_before_guessing(
    night, guessing
):
    operative, teammate, cards = guessing
    before = night.board
    rows = simulation.components(night.env, before.message)[4:8]
    labels = [[int(button["label"]) for button in row["components"]] for row in rows]
    assert labels == [list(range(first, first + 5)) for first in (1, 6, 11, 16)]
    label = f"{cards[0]:02}"
    await night.press(operative, label)
    await night.press(teammate, label)
    assert (await night.state()).board.contacts == []
    assert night.board.text == before.text
    await night.press(teammate, label)
    assert night.board.message.id == before.message.id
    assert label not in night.board.labels


async def test_a_mark_can_be_taken_back_by_whoever_made_it(night, guessing):
    operative, teammate, cards = guessing
    before = night.board
    await night.press(operative, f"{cards[0]:02}")
    assert night.board.images != before.images
    assert "marked no card" in await night.refused(night.press(teammate, "↩️"))
    await night.press(operative, "↩️")
    assert night.board.images == before.images
    assert night.board.controls == before.controls


async def test_a_server_can_choose_single_presses(night):
    await night.slash(night.moderator, "keycard settings", presses="one")
    spymaster, operative, *_ = await night.deal_codenames()
    await night.fill(spymaster, "Give clue", word="sea", number=["1"])
    await night.press(operative, "07")
    assert list((await night.state()).board.covered) == [7]


async def test_two_presses_on_one_card_together_have_one_effect(night, guessing):
    *players, cards = guessing
    await night.press(players[0], f"{cards[0]:02}")
    await night.press(players[1], f"{cards[0]:02}")
    with simulation.held_back(night.env):
        results = [await p.click(night.board.message, label=f"{cards[0]:02}") for p in players]
    await night.env.settle()
    assert len((await night.state()).board.contacts) == 1
    note = night.answer(results[1])
    assert (note.private, "already covered" in note.text) == (True, True)


async def test_two_passes_together_have_one_effect(night, guessing):
    *players, cards = guessing
    await night.slash(players[0], "codenames guess", card=str(cards[0]))
    with simulation.held_back(night.env):
        results = [await player.click(night.board.message, label="Pass") for player in players]
    await night.env.settle()
    assert len((await night.state()).board.turns) == 2
    note = night.answer(results[1])
    assert (note.private, "Too late" in note.text) == (True, True)


async def test_two_teammates_guesses_together_both_count_and_the_newest_board_is_last(
    night, guessing
):
    *players, cards = guessing
    with simulation.held_back(night.env):
        for player, card in zip(players, cards, strict=False):
            await player.slash(night.channel, "codenames guess", card=str(card))
    await night.env.settle()
    assert "2 guesses left" in night.board.alt
    assert [bool(seen.images) for seen in night.messages()].count(True) == 1


async def test_a_press_from_an_earlier_turn_is_never_applied_to_a_later_one(night, guessing):
    operative, _, cards = guessing
    await night.press(operative, f"{cards[0]:02}")
    earlier = night.board
    for _ in range(2):
        game = await night.state()
        team = game.board.turn.team
        guesser = await night.holder(Place(team, Role.OPERATIVE))
        await night.slash(
            guesser, "codenames guess", card=str(uncovered(game, Identity.BYSTANDER)[0])
        )
        spymaster = await night.holder(Place(team.other, Role.SPYMASTER))
        await night.fill(spymaster, "Give clue", word="sky", number=["1"])
    attempt = night.press_late(operative, f"{cards[0]:02}", earlier)
    assert "Too late" in await night.refused(attempt)


async def test_the_clue_form_is_only_for_the_spymaster_on_turn_and_outlives_a_restart(night):
    spymaster, operative, rival, _ = await night.deal_codenames()
    assert "Only spymasters" in await night.refused(night.press(operative, "Give clue"))
    assert "not your turn" in await night.refused(night.press(rival, "Give clue"))
    form = await spymaster.click(night.board.message, label="Give clue")
    await night.restart()
    await spymaster.submit_modal(form, {"word": "sea", "number": ["unlimited"]})
    assert "**sea · ∞**" in (await night.more(night.crow, "Clues so far")).text


async def test_a_doubtful_clue_from_the_form_keeps_its_number_and_cards(night):
    spymaster, _, rival, _ = await night.deal_codenames()
    game = await night.state()
    cards = uncovered(game, game.board.turn.team.agent)
    word = "a:b " * 9 + "long"
    doubt = await night.fill(
        spymaster, "Give clue", word=word, number=["unlimited"], meant=list(map(str, cards))
    )
    await night.press(spymaster, "Ask the other spymaster", doubt)
    await night.press(rival, "Allow", night.dms(rival)[-1])
    game = await night.state()
    assert (vars(game.board.turn.clue), game.meant) == (
        {"word": word, "number": "unlimited"},
        (tuple(cards),),
    )


async def test_the_board_offers_a_vacant_seat_and_its_new_holder_gets_the_key(night):
    spymaster, *_ = await night.deal_codenames()
    more = await night.press(spymaster, "More")
    await night.press(spymaster, "Leave the game", await night.press(spymaster, "Leave", more))
    await night.press(night.crow, night.board.labels[0])
    assert f"{night.crow.mention}, give your team a clue" in night.board.text
    assert "Assassin: " in night.dms(night.crow)[0].text


async def test_the_longest_game_still_fits_into_its_messages(night):
    """The `night` fixture checks Discord's limits."""
    await night.deal_codenames(clues="relaxed", language="de", timer=30)
    for _ in range(45):
        game = await night.state()
        team = game.board.turn.team
        meant = list(map(str, uncovered(game, team.agent)))
        spymaster = await night.holder(Place(team, Role.SPYMASTER))
        await night.fill(spymaster, "Hinweis geben", word="@" * 59 + "a", number=["9"], meant=meant)
        await night.wait(30)
    assert "…" in (await night.more(night.fox, "Clues so far", "Mehr")).text
    await night.press(night.fox, "Stop the game", await night.slash(night.fox, "codenames stop"))
    assert "gemeint" in night.board.text


async def test_the_clue_can_be_given_from_the_key(night):
    spymaster, _, rival, _ = await night.deal_codenames()
    assert "Give clue" not in (await night.press(rival, "My key")).labels
    key = await night.press(spymaster, "My key")
    await night.fill(spymaster, "Give clue", key, word="sea", number=["2"])
    assert "**sea · 2**" in night.board.text
