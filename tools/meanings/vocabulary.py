"""Which words the computer knows, commonest first."""

import re
from collections.abc import Iterable

from spellchecker import SpellChecker

from games.codenames import words
from games.codenames.computer.inflections import bases
from games.codenames.deck import pictures

from . import lists
from .sources import Sources

_ENGLISH_WORDS = 50_000
_ENGLISH_PHRASES = 2_000
_GERMAN_WORDS = 60_000

# This high in the frequency list, a word needs no dictionary: Pokemon, Hogwarts, selfie.
_SURELY_ENGLISH = 40_000
_SURELY_GERMAN = 30_000
# This high, a German form keeps a meaning of its own, since "Reifen" is no form of "reif".
_OWN_GERMAN_FORMS = 12_000


def built_in(language: str) -> list[str]:
    cards = [word for pack in words.PACKS for word in words.words(pack, language)]
    tags = [tag for picture in pictures().values() for tag in picture.tags]
    return list(dict.fromkeys([*cards, *tags] if language == "en" else cards))


def _by_frequency(spellings: Iterable[str], letters: str) -> dict[str, str]:
    """Each word in lower case, with its commonest spelling."""
    found: dict[str, str] = {}
    for spelling in spellings:
        if re.fullmatch(f"[{letters}]{{2,24}}", spelling.lower()):
            found.setdefault(spelling.lower(), spelling)
    return found


def _phrases(sources: Sources) -> list[str]:
    """Those such as "ice cream" that mean more than their words."""
    senses, pairs = sources.wordnet.senses, sources.word_pairs
    nouns = [
        pair
        for pair in pairs
        if senses.get(" ".join(pair), [" "])[0][0] == "n" and min(map(len, pair)) > 2
    ]
    return [" ".join(pair) for pair in sorted(nouns, key=lambda p: -pairs[p])[:_ENGLISH_PHRASES]]


def english(sources: Sources) -> list[str]:
    wordnet = sources.wordnet
    spelt = {word.lower() for word in sources.spellings}

    def is_form(word: str) -> bool:
        regular = word.endswith(("s", "ed", "ing", "est")) and any(
            base in wordnet.senses for base in bases(word, "en")
        )
        return word not in wordnet.senses and (regular or word in wordnet.irregular)

    common = [
        word
        for rank, word in enumerate(_by_frequency(sources.english.rows, "a-z"))
        if (word in spelt or (rank < _SURELY_ENGLISH and len(word) > 2)) and not is_form(word)
    ]
    cards = (word.lower() for word in built_in("en"))
    return list(dict.fromkeys([*common[:_ENGLISH_WORDS], *_phrases(sources), *cards]))


def german(sources: Sources) -> list[str]:
    """Nouns keep their capital, which helps the models."""
    spelt = SpellChecker(language="de").word_frequency.dictionary
    spellings = _by_frequency(sources.german.rows, "a-zäöüß")
    common: dict[str, str] = {}
    for rank, (word, spelling) in enumerate(spellings.items()):
        is_form = rank > _OWN_GERMAN_FORMS and any(
            base in common and common[base].istitle() == spelling.istitle()
            for base in bases(word, "de")
        )
        if (rank < _SURELY_GERMAN or word in spelt or spelling.istitle()) and not is_form:
            common[word] = spelling if spelling.islower() else spelling.title()
        if len(common) == _GERMAN_WORDS:
            break
    listed = (*built_in("de"), *lists.meanings("translations-de"))
    return list((common | {word.lower(): word for word in listed}).values())
