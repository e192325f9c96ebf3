import ast
import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from cogs.codenames.packs import refusals as pack_refusals
from cogs.codenames.packs.reading.found import Reason as FileReason
from cogs.interactions.refusals import REFUSALS
from cogs.registry import PRESENTERS
from cogs.ui.language import LANGUAGES, language
from games.codenames.refusals import Reason as CodenamesReason
from games.codinca.refusals import Reason as CodincaReason
from games.rules import Reason as SeatingReason
from matches.codenames.refusals import Reason as StorageReason
from matches.model.refusals import Reason
from tools.catalogues import COGS, messages_in_code


def forms(message):
    return [message] if isinstance(message, str) else list(message)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.fixture(params=sorted(LANGUAGES.keys() - {"en"}))
def catalogue(request):
    with (COGS / "locales" / f"{request.param}.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def test_every_message_is_translated_and_no_translation_is_left_over(catalogue):
    translated = {m.id for m in catalogue if all(forms(m.string)) and not m.fuzzy}
    assert translated == {message.id for message in messages_in_code() if message.id}


def test_translations_keep_their_placeholders(catalogue):
    for message in catalogue:
        for english, other in zip(forms(message.id), forms(message.string), strict=True):
            assert placeholders(english) == placeholders(other), english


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
    night.locales |= {night.server.id: "de", night.owl.id: "de", night.fox.id: "fr"}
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
