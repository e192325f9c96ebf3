"""Playing in each language, and in one that has nothing but a few translated messages."""

from itertools import takewhile

import pytest

from cogs.ui.language import CATALOGUES, LANGUAGES, language
from games.codenames import words
from games.codenames.cards import word_of
from games.codenames.computer import picture_fit
from games.codenames.deck import descriptions
from games.codenames.missions import MISSIONS
from matches.codenames.missions import add_win
from tests.support import simulation

NEW = {"es": "es-419", "pt": "pt-BR", "zh": "zh-CN"} | {
    c: c for c in ["fr", "it", "pl", "tr", "ru", "ja", "ko"]
}


def speak(night, locale):
    night.locales.update({each.id: locale for each in (night.server, *night.people)})
    return language(locale)


@pytest.mark.parametrize(("code", "locale"), NEW.items())
async def test_one_person_plays_a_duet_with_a_computer(night, code, locale):
    _ = speak(night, locale)
    await night.slash(night.fox, "codenames start", mode="duet")
    assert "ℹ️" not in night.board.text
    await night.press(night.fox, _("Play with computers"))
    await night.wait(10)
    board = (await night.state()).board
    assert board.turn.clue.word in picture_fit.clues(code)
    assert descriptions(code)[board.cards[0]] in night.board.alt
    assert _("Computer") in night.board.text + (await night.press(night.fox, _("More"))).text


async def test_the_daily_puzzle_speaks_the_players_language(night):
    speak(night, "ja")
    text = (await night.slash(night.fox, "codenames daily")).text
    assert any(f"**{clue} · " in text for clue in picture_fit.clues("ja"))


async def test_the_computer_says_when_it_does_not_know_a_word(night):
    _ = speak(night, "es-ES")
    await night.slash(night.fox, "codenames start")
    await night.slash(night.fox, "codenames join", team="orange", role="spymaster")
    await night.press(night.fox, _("Play with computers"))
    while night.fox.id not in (await night.match()).waiting:
        await night.wait(5)
    warning = await night.slash(night.fox, "codenames clue", word="blorfnaglo", number="1")
    assert _("Give it anyway") in warning.labels
    await night.slash(night.fox, "codenames clue", word="Montañas", number=_("unlimited"))
    assert (await night.state()).board.turn.clue.number == "unlimited"


async def test_the_lobby_warns_of_computers_on_word_boards_and_they_play_all_the_same(night):
    _ = speak(night, "ko")
    warning = _("⚠️ In this language, computers play well only with pictures, not with words.")
    await night.slash(night.fox, "codenames start", mode="duet", cards="words")
    await night.slash(night.fox, "codenames computer")
    assert warning in night.board.text
    await night.press(night.fox, _("Begin"))
    await night.wait(10)
    board = (await night.state()).board
    assert {word_of(card) for card in board.cards} <= {*words.words("base", "ko")}
    assert board.turn.clue.word in picture_fit.clues("ko")


async def test_it_warns_of_the_words_in_the_groups_next_mission_too(night):
    _ = speak(night, "fr")
    with_words = next(name for name, mission in MISSIONS.items() if mission.cards != "pictures")
    for name in takewhile(with_words.__ne__, MISSIONS):
        await night.env.bot.services.database.transact(add_win, [night.fox.id], name, 9)
    await night.slash(night.fox, "codenames start", mode="missions")
    await night.slash(night.fox, "codenames computer")
    assert "⚠️" in night.board.text


async def test_a_pack_may_be_named_as_a_built_in_one_is_in_another_language(night):
    name = language("es")("Travel")
    form = await night.moderator.slash(night.channel, "keycard pack add", name=name)
    assert form.modal


class TestACatalogueAlone:
    @pytest.fixture
    def games(self, games, tmp_path, monkeypatch):
        """Adds the files before the bot is made."""
        for code, text in {"sv-SE": "Regler", "pt-BR": "Regras do Brasil"}.items():
            file = tmp_path / f"{code}.po"
            file.write_text(f'msgid "Rules"\nmsgstr "{text}"\n\nmsgid "More"\nmsgstr ""\n')
            monkeypatch.setitem(CATALOGUES, code, file)
            monkeypatch.setitem(LANGUAGES, code, code)
        language.cache_clear()
        yield games
        language.cache_clear()

    async def test_it_is_registered_and_falls_back_message_by_message(self, night):
        assert "'value': 'pt-BR'" in str(simulation.registered_commands(night.env))
        speak(night, "sv-SE")
        await night.slash(night.fox, "codinca start")
        assert night.board.labels[-3:] == ["Regler", "Options", "More"]

    async def test_the_lobby_says_what_is_english_and_the_game_works(self, night):
        speak(night, "sv-SE")
        await night.slash(night.fox, "codenames start", mode="duet", cards="mixed")
        await night.slash(night.fox, "codenames computer")
        for lack in ("the words are English", "described in English", "use English clues"):
            assert lack in night.board.text
        await night.press(night.fox, "Begin")
        await night.wait(10)
        assert (await night.state()).board.turn.clue

    async def test_a_region_takes_its_languages_cards_and_computer(self, night):
        await night.slash(
            night.fox, "codenames start", mode="duet", cards="words", language="pt-BR"
        )
        assert "Regras do Brasil" in night.board.labels
        assert "English" not in night.board.text
        await night.press(night.fox, "Play with computers")
        await night.wait(10)
        assert (await night.state()).board.turn.clue.word in picture_fit.clues("pt")
