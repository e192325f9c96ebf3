"""Whether a clue is a form or a part of a word on the table, and does not just share letters."""

from functools import cache, lru_cache
from importlib.resources import files

import regex
import snowballstemmer
from spellchecker import SpellChecker

from games.codenames.spelling import fold, plain_spelling

_STEMMERS = {"en": "english", "de": "german"}
_LINKS = {"en": ("",), "de": ("", "s", "n", "e", "en", "er", "es")}  # As in Sonne-n-uhr.

# How many of the commonest words count. Rare short ones are mostly mere letters, such as "eng".
_COMMON_ENGLISH = 80_000
_COMMON_SHORT_ENGLISH = 10_000

# German coins compounds freely, so there any piece this long with a vowel is taken for a word.
_SURELY_GERMAN = 4
_SHORT_GERMAN = (
    "amt arm art aus bad bär bau box bus ehe eis ei end erd fan fuß gas hai hof huf hut kuh mut"
    " not ohr öl ort rad rat reh rot see ski tag tal tat tee ton tor tür uhr vor wal weg weh wer"
    " zoo zug"
)

# Endings that make one word of another, as in sunny, golden and farmer.
_DERIVING = {
    "en": "y ier iest en er ers ish ly less like hood dom ship let ling",
    "de": "chen lein ig isch lich los bar haft er ler",
}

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
    # An apostrophe joins: the s of McDonald's is no word. Nor does a vowel sign end one.
    return regex.findall(r"\w+(?:'\w+)*", plain_spelling(text))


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


@cache
def _simple_words(language: str) -> frozenset[str]:
    """Return the words that only look as if they were built from others, as carpet does."""
    file = files(__package__) / "words" / f"not-built-{language}.txt"
    return frozenset(file.read_text(encoding="utf-8").split())


def _is_word(piece: str, language: str) -> bool:
    if language == "de" and len(piece) >= _SURELY_GERMAN:
        return not set(piece).isdisjoint("aeiouyäöü")
    return piece in vocabulary(language)


@lru_cache(maxsize=4096)
def _stems(word: str, language: str) -> set[str]:
    regular = [
        word.removesuffix(ending) + plain
        for ending, plain in _IRREGULAR[language].items()
        if word.endswith(ending)
    ]
    stemmer = snowballstemmer.stemmer(_STEMMERS[language])
    return {stemmer.stemWord(form) for form in (word, *regular)}


@lru_cache(maxsize=4096)
def _parts(word: str, language: str) -> set[str]:
    """Return the word, and both halves of each way in which it looks like a compound."""
    parts = {word}
    if word in _simple_words(language):
        return parts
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


def _built_from(clue: str, word: str, language: str) -> bool:
    """Say whether a clue is this word with an ending, or joined to another word."""
    if len(word) < 2 or clue in _simple_words(language):
        return False
    # Before an ending, a word may drop its e or double its last letter.
    roots = (word, word.removesuffix("e"), word + word[-1])
    if any(clue == root + ending for root in roots for ending in _DERIVING[language].split()):
        return True
    others = [clue.removeprefix(word + link) for link in _LINKS[language]]
    others += [clue.removesuffix(word), clue.removesuffix(word + "s")]
    return any(other != clue and _is_word(other, language) for other in others)


def _is_form(one: str, other: str, language: str) -> bool:
    # Forms of a word start alike. This spares stemming nearly all of the parts.
    alike = fold(one[0]) == fold(other[0])
    return alike and not _stems(one, language).isdisjoint(_stems(other, language))


def related(clue: str, word: str, language: str) -> bool:
    """Say whether a clue seems to be a form of this word or of a part, or to be built from it."""
    if not (pieces := _pieces(word)):
        return False
    wholes = {*pieces, "".join(pieces)}
    parts = wholes.union(*(_parts(piece, language) for piece in pieces))
    return any(
        any(_is_form(piece, part, language) for part in parts)
        or any(_built_from(piece, whole, language) for whole in wholes)
        for piece in _pieces(clue)
    )
