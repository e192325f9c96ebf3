"""Translations. English stands in the code, and each file in `cogs/locales/` adds a language."""

from collections.abc import Sequence
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

import discord
from babel import Locale
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from discord import app_commands

# By code. A file may be named as Discord does, pt-BR, or as gettext does, pt_BR.
CATALOGUES = {
    file.name.removesuffix(".po").replace("_", "-"): file
    for file in (files("cogs") / "locales").iterdir()
    if file.name.endswith(".po")
}


def _own_name(code: str) -> str:
    name = str(Locale.parse(code, sep="-").display_name)
    return name[0].upper() + name[1:]


LANGUAGES = {code: _own_name(code) for code in ("en", *sorted(CATALOGUES))}


def N_(message: str) -> str:
    """Mark a message that is translated where it is used."""
    return message


def T_(message: str) -> app_commands.locale_str:
    """Mark a command's description or choice, which Discord shows in each user's language."""
    return app_commands.locale_str(message, catalogued=True)


def _catalogue(code: str) -> NullTranslations:
    if code not in CATALOGUES:
        return NullTranslations()
    compiled = BytesIO()
    with CATALOGUES[code].open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


class Language:
    """Translates messages. It is passed around as `_`, as in `_("{player} left.", player=name)`.

    A message that its catalogue lacks stays English.
    """

    def __init__(self, code: str) -> None:
        self.code = code
        self._catalogue = _catalogue(code)

    def __call__(self, message: str, /, **values: object) -> str:
        return self._catalogue.gettext(message).format(**values)

    def in_context(self, context: str, message: str, /) -> str:
        """Translate a message whose English has another meaning elsewhere."""
        return self._catalogue.pgettext(context, message)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        """Translate the form of a message that suits `count`."""
        return self._catalogue.ngettext(one, many, count).format(count=count, **values)

    def labelled(self, label: str, value: str) -> str:
        """Put a label before a value, with the colon that this language uses."""
        _ = self
        return _("{label}: {value}", label=label, value=value)

    def listing(self, items: Sequence[str]) -> str:
        """Join items as in “a, b and c”."""
        locale = "en-GB" if self.code == "en" else self.code
        return format_list(items, locale=Locale.parse(locale, sep="-"))


@cache
def language(locale: str | discord.Locale | None) -> Language:
    """Return the language for a Discord locale: pt-BR's own, or else pt, or English."""
    exact = str(locale)
    code = next((each for each in (exact, exact.partition("-")[0]) if each in LANGUAGES), "en")
    return Language(code) if code == locale else language(code)


class CommandTranslator(app_commands.Translator):
    """Translates descriptions and choices; names stay English, so that everyone can quote them."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        _ = language(locale)
        return _(string.message) if string.extras.get("catalogued") and _.code != "en" else None
