"""Translations. English stands in the code; `cogs/locales/` holds the other catalogues."""

from collections.abc import Sequence
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files
from io import BytesIO

import discord
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from discord import app_commands

LANGUAGES = {"en": "English", "de": "Deutsch"}


def N_(message: str) -> str:
    """Mark a message that is translated where it is used."""
    return message


def T_(message: str) -> app_commands.locale_str:
    """Mark a command's description or choice, which Discord shows in each user's language."""
    return app_commands.locale_str(message, catalogued=True)


def _catalogue(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    compiled = BytesIO()
    with (files("cogs") / "locales" / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


class Language:
    """Translates messages. It is passed around as `_`, as in `_("{player} left.", player=name)`."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._catalogue = _catalogue(code)

    def __call__(self, message: str, /, **values: object) -> str:
        return self._catalogue.gettext(message).format(**values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        """Translate the form of a message that suits `count`."""
        return self._catalogue.ngettext(one, many, count).format(count=count, **values)

    def listing(self, items: Sequence[str]) -> str:
        """Join items as in “a, b and c”."""
        _ = self
        if len(items) < 2:
            return "".join(items)
        return _("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


@cache
def language(locale: str | discord.Locale | None) -> Language:
    """Return the language for a Discord locale, or English if the bot does not speak it."""
    code = str(locale).partition("-")[0]
    if code == locale and code in LANGUAGES:
        return Language(code)
    return language(code if code in LANGUAGES else "en")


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
