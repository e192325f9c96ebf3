"""A text of any language as English terms, and which language a computer speaks in a game."""

from games.codenames.associations import TRANSLATED_CLUES
from games.codenames.computer.dictionary import DICTIONARY, dictionary
from games.codenames.computer.glossary import glossary
from games.codenames.computer.meaning import meaning_of
from games.codenames.languages import ENGLISH, language_of

Term = tuple[int, ...]  # An English word or phrase, as rows of the lexicon.

_MEANINGS = 3  # Taken from a dictionary.
_LATER_MEANING = 0.85  # What each meaning in a glossary counts for, after the first.


def spoken(language: str) -> str:
    """Return the language in which a computer gives and reads clues: English if it has no other."""
    return language_of(TRANSLATED_CLUES, language)


def has_dictionary(language: str) -> bool:
    """Say whether a spoken language has word data of its own, as word cards need."""
    return language_of(DICTIONARY, language) == language


def _listed(words: list[str]) -> dict[Term, float]:
    terms = dict.fromkeys(filter(None, (tuple(dictionary(ENGLISH).lexicon.find(w)) for w in words)))
    return {term: _LATER_MEANING if place else 1 for place, term in enumerate(terms)}


def terms(text: str, language: str) -> dict[Term, float]:
    """Return what a text in a spoken language stands for and how fully, the plainest first."""
    if not has_dictionary(language):
        return _listed(glossary(language).meanings(text))
    lexicon = dictionary(language).lexicon
    rows = lexicon.find(text, typed=True)
    if language == ENGLISH:
        return {tuple(rows): 1} if rows else {}
    for spelling in (text, " ".join(lexicon.words[row] for row in rows)):
        if translated := glossary(language).translation(spelling):
            return _listed(translated)
    shares = meaning_of(rows, language).english_words if rows else {}
    heaviest = sorted(shares, key=lambda row: -shares[row])[:_MEANINGS]
    return {(row,): shares[row] / shares[heaviest[0]] for row in heaviest}
