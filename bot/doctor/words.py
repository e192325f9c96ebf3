"""Whether the computer players have their word data."""

from bot.doctor.finding import Finding, failure, ok
from cogs.ui.language import LANGUAGES
from games.codenames.computer import clue_fit
from games.codenames.words import BASE, words


def check_words() -> Finding:
    for code, name in LANGUAGES.items():
        if not clue_fit.knows(word := words(BASE, code)[0], code):
            return failure(f"Computers do not know {word} in {name}. Reinstall Keycard.")
    return ok(f"Computers understand {' and '.join(LANGUAGES.values())}.")
