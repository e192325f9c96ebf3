import re

import pytest

from games.codenames.board import TEAM_IDENTITIES, Identity
from games.codenames.deck import pictures
from matches.model.table import Phase
from tests.support.codenames import uncovered


async def own_cards(night):
    game = await night.state()
    return uncovered(game, game.board.turn.team.agent)


async def test_a_whole_game_by_slash_command_with_a_restart_in_the_middle(night):
    players = await night.deal_codenames()
    images = [night.board.images]
    for turn in range(5):
        spymaster, operative = players[turn % 2 * 2 :][:2]
        await night.slash(spymaster, "codenames clue", word="sea", number="3")
        images.append(night.board.images)
        if turn == 2:
            await night.restart()
        for card in (await own_cards(night))[:3]:
            answer = await night.slash(operative, "codenames guess", card=str(card))
            assert (answer.private, answer.message.id) == (False, night.board.message.id)
            images.append(night.board.images)
        if turn < 4:
            await night.slash(operative, "codenames pass")

    assert "wins!" in night.board.text
    assert len({image for [image] in images}) == len(images)
    *history, _ = night.messages()
    assert [(old.images, old.controls) for old in history] == [([], [])] * len(history)
    assert len(history) == 4  # One for each turn but the last.
    for old, (spymaster, operative) in zip(history, [players[:2], players[2:]] * 2, strict=True):
        assert re.fullmatch(
            f"-# . {spymaster.mention} ..sea · 3.. → {operative.mention} .+", old.text
        )


async def test_the_board_shows_the_score_the_clue_the_guesses_left_and_earlier_clues(night):
    spymaster, operative, rival, _ = await night.deal_codenames()
    await night.slash(spymaster, "codenames clue", word="Sea", number="∞")
    assert "any number of guesses" in night.board.alt
    card = (await own_cards(night))[0]
    await night.slash(operative, "codenames guess", card=f"#{card}")
    await night.slash(operative, "codenames pass")
    await night.slash(rival, "codenames clue", word="Sky", number=" 2")
    for part in ("**Sky · 2**", f"**Sea · ∞** → {operative.mention} {card}"):
        assert part in night.board.text
    for in_the_image in ("Orange 7, Violet 7", "3 guesses left"):
        assert in_the_image in night.board.alt
        assert in_the_image not in night.board.text


async def test_each_spymaster_and_nobody_else_gets_the_key_as_image_and_text(night):
    spymaster, operative, rival, _ = await night.deal_codenames()
    game = await night.state()
    titles = ["Orange", "Violet", "Bystanders", "Assassin"]
    for player in (spymaster, rival):
        [dm] = night.dms(player)
        assert dm.images
        assert dm.controls[0]["url"].endswith(f"/{night.server.id}/{night.channel.id}")
        for title, identity in zip(titles, TEAM_IDENTITIES, strict=True):
            cards = uncovered(game, identity)
            names = [f"{card} {pictures()[game.board.cards[card - 1]].en}" for card in cards]
            assert f"{title}: {', '.join(names)}" in dm.text.splitlines()
    assert night.dms(operative) == []


async def test_the_key_command_answers_in_private_and_by_dm_again(night):
    spymaster, *_ = await night.deal_codenames()
    answer = await night.slash(spymaster, "codenames key")
    assert answer.private
    assert [dm.images for dm in night.dms(spymaster)] == [answer.images] * 2
    assert answer.text.startswith(night.dms(spymaster)[-1].text)


async def test_the_key_in_the_dm_is_brought_up_to_date_when_the_spymasters_turn_starts(night):
    spymaster, operative, rival, _ = await night.deal_codenames()
    [dealt] = night.dms(rival)
    await night.slash(spymaster, "codenames clue", word="sea", number="1")
    card = (await own_cards(night))[0]
    await night.slash(operative, "codenames guess", card=str(card))
    assert night.dms(rival)[0].images == dealt.images
    await night.slash(operative, "codenames pass")
    [updated] = night.dms(rival)
    assert updated.images != dealt.images
    assert f"~~{card} " in updated.text


async def test_an_operative_or_onlooker_gets_neither_the_key_nor_a_taken_seat(night):
    _, operative, *_ = await night.deal_codenames()
    for player, cause in ((operative, "Only the spymasters"), (night.crow, "not playing")):
        assert cause in await night.refused(night.slash(player, "codenames key"))
        assert cause in await night.refused(night.press(player, "My key"))
        attempt = night.slash(player, "codenames join", role="spymaster")
        assert "spymaster" in await night.refused(attempt)
        assert night.dms(player) == []


async def test_a_spymaster_who_leaves_cannot_come_back_as_an_operative(night):
    spymaster, *_ = await night.deal_codenames()
    await night.confirmed(spymaster, "codenames leave")
    await night.restart()
    attempt = night.slash(spymaster, "codenames join", role="operative")
    assert "You have seen the key" in await night.refused(attempt)


async def test_a_guess_by_an_opponent_a_spymaster_or_an_onlooker_changes_nothing(night):
    spymaster, _, _, opponent = await night.deal_codenames()
    await night.slash(spymaster, "codenames clue", word="sea", number="1")
    for player, cause in (
        (opponent, "not your turn"),
        (spymaster, "only operatives"),
        (night.crow, "not playing"),
    ):
        assert cause in await night.refused(night.slash(player, "codenames guess", card="1"))
        assert cause in await night.refused(night.press(player, "01"))


async def test_after_a_clue_of_zero_the_turn_goes_on_past_two_right_guesses(night):
    spymaster, operative, *_ = await night.deal_codenames()
    await night.slash(spymaster, "codenames clue", word="reptile", number="0")
    for card in (await own_cards(night))[:2]:
        await night.slash(operative, "codenames guess", card=str(card))
    assert f"{operative.mention}, which cards fit" in night.board.text


@pytest.mark.parametrize("ending", ["assassin", "stop"])
async def test_the_end_shows_the_whole_key(night, ending):
    spymaster, operative, *_ = await night.deal_codenames()
    game = await night.state()
    if ending == "stop":
        await night.press(
            night.fox, "Stop the game", await night.slash(night.fox, "codenames stop")
        )
    else:
        await night.slash(spymaster, "codenames clue", word="sea", number="1")
        [assassin] = uncovered(game, Identity.ASSASSIN)
        await night.slash(operative, "codenames guess", card=str(assassin))
        assert "met the assassin" in night.board.alt
    assert (await night.match()).table.phase is Phase.ENDED
    shown = re.findall(r"(?:Orange|Violet|Bystanders|Assassin): ([\d, ]+)", night.board.alt)
    assert shown == [", ".join(map(str, uncovered(game, identity))) for identity in TEAM_IDENTITIES]
    assert night.board.images


async def test_ill_formed_input_is_refused_with_its_cause(night):
    spymaster, operative, *_ = await night.deal_codenames()
    for word, number, cause in (
        ("sea", "many", "“many” is not a clue's number"),
        ("sea", "12", "0 to 9"),
        ("x" * 6000, "1", "6000 characters. The most is 40"),
        ("3 7", "2", "card numbers"),
    ):
        attempt = night.slash(spymaster, "codenames clue", word=word, number=number)
        assert cause in await night.refused(attempt)
    await night.slash(spymaster, "codenames clue", word="sea", number="1")
    for card in ("21", "seven", "?" * 6000):
        attempt = night.slash(operative, "codenames guess", card=card)
        assert "from 1 to 20" in await night.refused(attempt)


async def test_a_clue_stays_text(night):
    spymaster, *_ = await night.deal_codenames(clues="relaxed")
    word = "@everyone <@1> **a** [b](https://c.d) {team}"
    await night.slash(spymaster, "codenames clue", word=word, number="1")
    escaped = (
        "\\@\u200beveryone \\<\\@\u200b1\\> \\*\\*a\\*\\* \\[b\\]\\(https\\:\\/\\/c\\.d\\) {team}"
    )
    assert escaped in night.board.text


async def test_autocomplete_offers_the_guessers_the_uncovered_cards_and_takes_its_labels(night):
    spymaster, operative, *_ = await night.deal_codenames()

    async def offered(player, typed=""):
        return await player.autocomplete(night.channel, "codenames guess", "card", typed)

    assert await offered(operative) == []
    await night.slash(spymaster, "codenames clue", word="sea", number="2")
    card = (await own_cards(night))[0]
    label = (await offered(operative))[card - 1]["name"]
    assert [choice["value"] for choice in await offered(operative, label.upper())] == [str(card)]
    await night.slash(operative, "codenames guess", card=label)
    assert [c["value"] for c in await offered(operative)] == [
        str(n) for n in range(1, 21) if n != card
    ]
    assert await offered(spymaster) == []
    numbers = await spymaster.autocomplete(night.channel, "codenames clue", "number", "un")
    assert [choice["value"] for choice in numbers] == ["unlimited"]


async def test_the_board_has_a_private_text_form(night):
    await night.deal_codenames()
    answer = await night.slash(night.crow, "codenames board", text=True)
    cards = (await night.state()).board.cards
    assert answer.private
    assert answer.text.splitlines()[1:21] == [
        f"{n}. {pictures()[c].en}" for n, c in enumerate(cards, 1)
    ]


class TestReview:
    @staticmethod
    def public(night):
        return repr([vars(seen) for seen in night.messages()])

    async def test_a_refused_clue_can_be_allowed_by_dm_even_after_a_restart(self, night):
        spymaster, operative, rival, _ = await night.deal_codenames()
        doubt = await night.slash(spymaster, "codenames clue", word="Big Ben", number="2")
        assert (doubt.private, (await night.state()).proposal) == (True, None)
        assert (await night.press(spymaster, "Ask the other spymaster", doubt)).private
        await night.restart()
        assert "Big Ben" not in self.public(night)
        question = night.dms(rival)[-1]
        assert "**Big Ben**" in question.text
        await night.press(rival, "Allow", question)
        assert f"{operative.mention}, which cards fit **Big Ben · 2**" in night.board.text

    async def test_with_closed_dms_it_is_reviewed_by_button_and_a_rejection_stays_secret(
        self, night
    ):
        spymaster, operative, rival, _ = await night.deal_codenames()
        night.close_dms(rival)
        answer = await night.slash(spymaster, "codenames clue", word="Zebra", number="2", ask=True)
        assert answer.private  # And no public follow-up, which could show the command's options.
        for player in (operative, spymaster):
            refusal = await night.refused(night.press(player, "Review clue"))
            assert "Zebra" not in refusal
        await night.press(rival, "Reject", await night.press(rival, "Review clue"))
        assert f"{spymaster.mention}, give your team a clue" in night.board.text
        assert night.pings()[-1] == {spymaster.id}
        assert "Zebra" not in self.public(night)

    async def test_an_answer_to_an_older_word_does_not_allow_a_newer_one(self, night):
        spymaster, _, rival, _ = await night.deal_codenames()
        for word in ("Zebra", "Big Ben"):
            await night.slash(spymaster, "codenames clue", word=word, number="2", ask=True)
        attempt = night.press(rival, "Allow", night.dms(rival)[1])
        assert "no longer waiting" in await night.refused(attempt)
