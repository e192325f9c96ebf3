"""Whether a clue is a form or a part of a word on the table, and does not just share letters."""

from functools import cache, lru_cache
from os.path import commonprefix

import numpy as np
import regex
import snowballstemmer
from babel import Locale
from numpy.typing import NDArray
from spellchecker import SpellChecker

from games.codenames.endings import DERIVING, IRREGULAR
from games.codenames.languages import ENGLISH, file_of, is_lacking
from games.codenames.spelling import fold, plain_spelling, turkish_lower
from games.codenames.words import BASE, pack_file

_CJK = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")
_WITH_VOCABULARY = ("en", "de")  # The others have cruder rules for compounds.
_LINKS = {"en": ("",), "de": ("", "s", "n", "e", "en", "er", "es")}  # As in Sonne-n-uhr.

# How many of the commonest words count. Rare short ones are mostly mere letters, such as "eng".
_COMMON_ENGLISH = 80_000
_COMMON_SHORT_ENGLISH = 10_000

# German coins compounds freely, so there any piece this long with a vowel is taken for a word.
_SURELY_GERMAN = 4
_SHORT_GERMAN = frozenset(
    """amt arm art aus bad bär bau box bus ehe eis ei end erd fan fuß gas hai hof huf hut kuh mut
    not ohr öl ort rad rat reh rot see ski tag tal tat tee ton tor tür uhr vor wal weg weh wer
    zoo zug""".split()  # noqa: SIM905
)

# Without a list of words to tell by, a compound is a word and a rest of at least these lengths.
_SHORTEST_PART, _SHORTEST_REST = 4, 3

# In these languages a stem itself changes, as from облако to облачный: a long shared start will do.
_CHANGING_STEMS = ("pl", "ru")
_VOWELS = "aeiouyаеиоуыэюя"


def _pieces(text: str, language: str) -> list[str]:
    # An apostrophe joins: the s of McDonald's is no word. Nor does a vowel sign end one.
    # Elsewhere it parts, as in l'eau and İzmir'de.
    word = r"\w+(?:'\w+)*" if language in _WITH_VOCABULARY else r"\w+"
    if language == "tr":  # Its stemmer needs the dotless i.
        return regex.findall(word, turkish_lower(text))
    return regex.findall(word, plain_spelling(text))


@cache
def english_parts() -> NDArray[np.bytes_]:
    """Return the English words that count as a part of a compound.

    They are in a sorted array, since a set of them takes 10 MB more.
    """
    frequency = SpellChecker().word_frequency.dictionary
    common = sorted(frequency, key=frequency.__getitem__, reverse=True)[:_COMMON_ENGLISH]
    short = (word for word in common[:_COMMON_SHORT_ENGLISH] if len(word) == 3)
    return np.sort([word.encode() for word in (*short, *(w for w in common if len(w) > 3))])


@cache
def _simple_words(language: str) -> frozenset[str]:
    """Return the words that only look as if they were built from others, as carpet does."""
    file = file_of("words/not-built-{}.txt", language)
    return frozenset(file.read_text(encoding="utf-8").split() if file.is_file() else ())


def _is_word(piece: str, language: str) -> bool:
    if language == ENGLISH:
        words, wanted = english_parts(), piece.encode()
        return wanted in words[words.searchsorted(wanted) :][:1]
    if language != "de":
        return len(piece) >= _SHORTEST_REST
    if len(piece) >= _SURELY_GERMAN:
        return not set(piece).isdisjoint("aeiouyäöü")
    return piece in _SHORT_GERMAN


@cache
def _stemmer_name(language: str) -> str | None:
    name = str(Locale.parse(language).english_name).lower()
    return name if name in snowballstemmer.algorithms() else None


def _root(word: str, language: str) -> str:
    """A second guess at a stem, since a stemmer may cut two forms of a word at different places."""
    if language in _CHANGING_STEMS:  # Later vowels come and go, as in żagiel and żagle.
        return regex.sub(f"(?<=[{_VOWELS}].*)[{_VOWELS}ь]", "", fold(word.replace("ą", "ę")))
    if language == "fr":  # Its accents are often left out.
        return fold(word)
    return word if language == "tr" else regex.sub(f"(?<=...)[{_VOWELS}]$", "", word)


@lru_cache(maxsize=4096)
def _stems(word: str, language: str) -> set[str]:
    regular = [
        word.removesuffix(ending) + plain
        for ending, plain in IRREGULAR.get(language, {}).items()
        if word.endswith(ending)
    ]
    if (name := _stemmer_name(language)) is None:
        return {word}
    stemmer = snowballstemmer.stemmer(name)
    stems = {stemmer.stemWord(form) for form in (word, *regular)}
    return stems if language in _WITH_VOCABULARY else stems | {_root(word, language)}


@lru_cache(maxsize=4096)
def _parts(word: str, language: str) -> set[str]:
    """Return the word, and both halves of each way in which it looks like a compound."""
    parts = {word}
    if word in _simple_words(language):
        return parts
    for cut in range(2, len(word) - 1):
        for link in _LINKS.get(language, ()):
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
    # Before an ending, a word may drop its last vowel or double its last letter.
    short = (
        word.removesuffix("e")
        if language in _WITH_VOCABULARY
        else regex.sub("[aeoаяоеь]$", "", word)
    )
    endings = DERIVING.get(language, "").split()
    if any(clue == root + ending for root in (word, short, word + word[-1]) for ending in endings):
        return True
    if language not in _WITH_VOCABULARY and len(word) < _SHORTEST_PART:
        return False
    others = [clue.removeprefix(word + link) for link in _LINKS.get(language, ("",))]
    others += [clue.removesuffix(word), clue.removesuffix(word + "s")]
    return any(other != clue and _is_word(other, language) for other in others)


def _is_form(one: str, other: str, language: str) -> bool:
    if language in _CHANGING_STEMS:
        shared = len(commonprefix([one, other]))  # noqa: RUF071
        if shared >= max(_SHORTEST_PART, len(other) - 2):
            return True
    # Forms of a word start alike. This spares stemming nearly all of the parts.
    alike = fold(one[0]) == fold(other[0])
    return alike and not _stems(one, language).isdisjoint(_stems(other, language))


def _related(clue: str, word: str, language: str) -> bool:
    if not (pieces := _pieces(word, language)):
        return False
    wholes = {*pieces, "".join(pieces)}
    parts = wholes.union(*(_parts(piece, language) for piece in pieces))
    return any(
        any(_is_form(piece, part, language) for part in parts)
        or any(_built_from(piece, whole, language) for whole in wholes)
        or (
            language not in _WITH_VOCABULARY
            and any(_built_from(w, piece, language) for w in wholes)
        )
        for piece in _pieces(clue, language)
    )


def related(clue: str, word: str, language: str) -> bool:
    """Say whether a clue seems to be a form of this word or of a part, or to be built from it."""
    if _CJK.search(word) and _CJK.search(clue):  # Each character is a part.
        short, long = sorted((plain_spelling(clue), plain_spelling(word)), key=len)
        return short in long
    english_cards = is_lacking(pack_file(BASE), language)
    languages = (language.partition("-")[0], *([ENGLISH] if english_cards else []))
    return any(_related(clue, word, each) for each in languages)
