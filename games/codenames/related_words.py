"""Whether a clue is a form or a part of a word on the table, and does not just share letters."""

import re
from functools import cache

import snowballstemmer
from spellchecker import SpellChecker

from games.codenames.notation import fold

_STEMMERS = {"en": "english", "de": "german"}
_LINKS = {"en": ("",), "de": ("", "s", "n", "e", "en", "er", "es")}  # As in Sonne-n-uhr.

# How many of the commonest words count. Rare short ones are mostly mere letters, such as "eng".
_COMMON_ENGLISH = 80_000
_COMMON_SHORT_ENGLISH = 10_000

# German coins compounds freely, so there any piece this long is taken for a word.
_SURELY_GERMAN = 4
_SHORT_GERMAN = (
    "amt arm art aus bad bär bau box bus ehe eis ei end erd fan fuß gas hai hof huf hut kuh mut"
    " not ohr öl ort rad rat reh rot see ski tag tal tat tee ton tor tür uhr vor wal weg weh wer"
    " zoo zug"
)

# Endings that the stemmers do not take off, and what they stand for.
_IRREGULAR = {
    "en": {
        "ives": "ife",
        "ves": "f",
        "men": "man",
        "mice": "mouse",
        "feet": "foot",
        "teeth": "tooth",
        "geese": "goose",
        "children": "child",
        "oxen": "ox",
    },
    "de": {"innen": "", "in": "", "se": "s"},
}


def _pieces(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


@cache
def vocabulary(language: str) -> frozenset[str]:
    """Return the words that count as a part of a compound.

    For German these are only the short ones, since any longer piece counts.
    """
    if language == "de":
        return frozenset(_SHORT_GERMAN.split())
    frequency = SpellChecker().word_frequency.dictionary
    common = sorted(frequency, key=frequency.__getitem__, reverse=True)[:_COMMON_ENGLISH]
    short = (word for word in common[:_COMMON_SHORT_ENGLISH] if len(word) == 3)
    return frozenset([*short, *(word for word in common if len(word) > 3)])


def _is_word(piece: str, language: str) -> bool:
    return piece in vocabulary(language) or (language == "de" and len(piece) >= _SURELY_GERMAN)


def _stems(word: str, language: str) -> set[str]:
    regular = [
        word.removesuffix(ending) + plain
        for ending, plain in _IRREGULAR[language].items()
        if word.endswith(ending)
    ]
    stemmer = snowballstemmer.stemmer(_STEMMERS[language])
    return {fold(stemmer.stemWord(form)) for form in (word, *regular)}


def _parts(word: str, language: str) -> set[str]:
    """Return the word, and both halves of each way in which it looks like a compound."""
    parts = {word}
    for cut in range(2, len(word) - 1):
        for link in _LINKS[language]:
            first, second = word[:cut], word[cut + len(link) :]
            if (
                word.startswith(link, cut)
                and _is_word(first, language)
                and _is_word(second, language)
            ):
                parts |= {first, second}
    return parts


def related(clue: str, word: str, language: str) -> bool:
    """Say whether a clue seems to be a form of this word, or of one of its parts."""
    parts = {part for piece in _pieces(word) for part in _parts(piece, language)}
    parts.add("".join(_pieces(word)))
    for piece in _pieces(clue):
        # Forms of a word start alike. This spares stemming nearly all of the parts.
        alike = (part for part in parts if fold(part[0]) == fold(piece[0]))
        if any(_stems(part, language) & _stems(piece, language) for part in alike):
            return True
    return False
