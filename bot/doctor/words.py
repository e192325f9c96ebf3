"""Whether the computer players have their word data."""

from bot.doctor.finding import Finding, failure, ok
from cogs.ui.language import LANGUAGES
from games.codenames.computer import clue_fit
from games.codenames.computer.english_terms import spoken
from games.codenames.words import BASE, words

_TRIED = 10  # Words of each language.


def check_words() -> Finding:
    understood = {code: name for code, name in LANGUAGES.items() if spoken(code) == code}
    for code, name in understood.items():
        if sum(clue_fit.knows(word, code) for word in words(BASE, code)[:_TRIED]) < _TRIED:
            return failure(f"Computers lack words in {name}. Reinstall Keycard.")
    return ok(f"Computers understand {len(understood)} languages.")
