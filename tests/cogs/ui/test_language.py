import ast
import re
from functools import cache
from gettext import c2py
from string import Formatter

import discord
import pytest
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po

from cogs.codenames.packs import refusals as pack_refusals
from cogs.codenames.packs.reading.found import Reason as FileReason
from cogs.interactions.refusals import REFUSALS
from cogs.registry import PRESENTERS
from cogs.ui.language import CATALOGUES, LANGUAGES, language
from games.codenames.refusals import Reason as CodenamesReason
from games.codinca.refusals import Reason as CodincaReason
from games.rules import Reason as SeatingReason
from matches.codenames.refusals import Reason as StorageReason
from matches.model.refusals import Reason
from render.fonts import can_write
from tools.catalogues import COGS, forms, is_translated, messages_in_code
from tools.catalogues import limits as find_limits

limits = cache(find_limits)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@cache
def catalogue_of(code):
    with CATALOGUES[code].open("rb") as file:
        return read_po(file)


@pytest.fixture(params=sorted(CATALOGUES))
def catalogue(request):
    return catalogue_of(request.param)


def translations(catalogue):
    """Each form of each translation, with the English of its last form."""
    translated = (message for message in catalogue if message.id and is_translated(message))
    return [(forms(each.id)[-1], text) for each in translated for text in forms(each.string)]


def test_german_is_complete_and_has_nothing_left_over():
    translated = {(m.context, m.id) for m in catalogue_of("de") if m.id and is_translated(m)}
    assert translated == {(m.context, m.id) for m in messages_in_code() if m.id}


def test_translations_keep_their_placeholders(catalogue):
    for english, text in translations(catalogue):
        assert placeholders(text) == placeholders(english), text


def test_plurals_have_the_forms_of_their_language(catalogue):
    own, babels = c2py(catalogue.plural_expr), c2py(get_plural(catalogue.locale).plural_expr)
    # A catalogue may number its forms otherwise, but must part the same counts.
    assert len({(own(n), babels(n)) for n in range(200)}) == len({*map(own, range(200))})
    assert {len(m.string) for m in catalogue if m.pluralizable} <= {catalogue.num_plurals}


def test_translations_keep_to_discords_limits(catalogue):
    too_long = [
        text for english, text in translations(catalogue) if len(text) > limits().get(english, 2000)
    ]
    assert too_long == []


def test_every_letter_that_may_stand_in_an_image_has_a_font(catalogue):
    letters = {letter for _, text in translations(catalogue) for letter in text if letter.isalpha()}
    assert [letter for letter in letters if not can_write(letter)] == []


def test_the_languages_are_those_promised():
    assert LANGUAGES.keys() >= {"de", "es", "fr", "pt", "it", "pl", "tr", "ru", "ja", "ko", "zh"}


@pytest.mark.parametrize(
    ("locale", "code"),
    [
        ("pt-BR", "pt"),
        ("es-419", "es"),
        ("zh-CN", "zh"),
        ("en-GB", "en"),
        ("fi", "en"),
        (None, "en"),
    ],
)
def test_a_discord_locale_gets_the_nearest_language(locale, code):
    assert language(locale and discord.Locale(locale)).code == code


@pytest.mark.parametrize(
    ("code", "listed"), [("en", "1, 2 and 3"), ("de", "1, 2 und 3"), ("zh", "1、2和3")]
)
def test_lists_are_joined_as_the_language_does(code, listed):
    assert language(code).listing(["1", "2", "3"]) == listed


def test_russian_has_three_plurals():
    days = {
        language("ru").plural("{count} day", "{count} days", n).split()[1] for n in (21, 22, 25)
    }
    assert len(days) == 3


def test_a_word_with_two_meanings_has_two_translations():
    assert language("de").in_context("a person", "Block") != language("de")("Block")


def test_no_message_hides_in_an_f_string_where_it_would_not_be_extracted():
    hidden = [
        ast.unparse(call)
        for path in COGS.rglob("*.py")
        for string in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(string, ast.JoinedStr)
        for call in ast.walk(string)
        if isinstance(call, ast.Call) and re.match(r"_(\.plural)?\(['\"]", ast.unparse(call))
    ]
    assert hidden == []


def test_german_uses_the_rulebooks_terms():
    _ = language("de")
    english = ["Spymaster", "Operative", "Assassin", "Ghost card", "Push a line"]
    english += ["Rotate a block", "Trap"]
    german = "Agentenchef Ermittler Attentäter Geisterkarte Reihenschubs Blockdrehung Fallgrube"
    assert [_(term) for term in english] == german.split()


def test_every_refusal_has_words():
    never_shown = {Reason.NOTHING_DUE, Reason.ALREADY_DONE}
    assert set(REFUSALS) == {*Reason, *SeatingReason} - never_shown
    assert set(StorageReason) <= set(PRESENTERS["codenames"].refusals)
    assert set(pack_refusals.Reason) <= set(PRESENTERS["codenames"].refusals)
    assert set(FileReason) <= set(PRESENTERS["codenames"].refusals)
    assert set(CodenamesReason) <= set(PRESENTERS["codenames"].refusals)
    assert set(CodincaReason) <= set(PRESENTERS["codinca"].refusals)


async def test_public_messages_follow_the_game_and_private_ones_the_player(night):
    night.locales |= {night.server.id: "de", night.owl.id: "de", night.fox.id: "fi"}
    await night.deal_codenames()
    assert "gib deinem Team einen Hinweis" in night.board.text
    assert "Attentäter: " in night.dms(night.owl)[0].text
    assert "Assassin: " in night.dms(night.fox)[0].text
    assert "Nur die" not in (await night.slash(night.otter, "codenames key")).text
    assert "nur die Ermittler" in (await night.slash(night.owl, "codenames pass")).text


async def test_the_language_chosen_at_the_start_overrides_the_servers(night):
    night.locales[night.server.id] = "de"
    await night.deal_codinca(language="en")
    assert "2 actions" in night.board.text
