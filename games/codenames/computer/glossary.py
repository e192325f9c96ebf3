"""What the words of another language mean in English, which is how the computer reads them."""

import re
from functools import lru_cache

import regex

from games.codenames import associations
from games.codenames.languages import file_of
from games.codenames.spelling import fold, spellings

GLOSSARY = "computer/glossaries/{}.txt"
LANGUAGES_KEPT = 12  # At about 4 MB each, with their fits. Loading one would delay a move.
TEXTS_KEPT = 2  # Of the glossaries, at up to 3.5 MB each. They are quick to read again.

# These languages add more endings to a word than a list can hold, or join words without a space.
# So there a known start will do, if it has this many letters and is half of the word.
_SHORTEST_START = {"tr": 3, "ja": 2, "ko": 1, "zh": 2}


@lru_cache(TEXTS_KEPT)
def text_of(language: str) -> bytes:
    """Read a glossary. Searching it takes a fraction of the memory that a dict would."""
    file = file_of(GLOSSARY, language)
    return file.read_bytes() if file.is_file() else b""


class Glossary:
    """A language's translated associations, and its common words with their inflections."""

    def __init__(self, language: str) -> None:
        listed = associations.translated_words(language)
        self._language = language
        self.clues = tuple(associations.translated_clues(language))
        self._shortest_start = _SHORTEST_START.get(language)
        self._unaccented = {fold(word): meanings for word, meanings in listed.items()}
        self._listed = {each: listed[word] for word in listed for each in spellings(word)}
        if language == "ja":  # What is listed in katakana may be typed in hiragana.
            self._listed = self._unaccented | self._listed

    def _looked_up(self, spelling: str) -> list[str]:
        text, word = text_of(self._language), spelling.encode(errors="replace")
        if not word or word not in text:
            return []
        # A whole word before its line's colon. It stands first, which makes the search quick.
        form = rb"%s(?<=[ \n]%s)(?: [^\n:]*)?:(.*)" % (re.escape(word), re.escape(word))
        if not (found := re.search(form, text)):
            return []
        base = text[text.rfind(b"\n", 0, found.start()) + 1 : found.start(1) - 1].split()[0]
        return self._listed.get(base.decode()) or found[1].decode().split()

    def translation(self, word: str) -> list[str]:
        """Return the meanings of a word in any of its listed forms, the plainest first."""
        written = sorted(spellings(word))
        return (
            next((self._listed[each] for each in written if each in self._listed), None)
            or next(filter(None, map(self._looked_up, written)), None)
            or self._unaccented.get(fold(word))
            or self._looked_up(fold(word))
        )

    def _word(self, word: str) -> list[str]:
        if (whole := self.translation(word)) or self._shortest_start is None:
            return whole
        for cut in range(len(word) - 1, max(self._shortest_start, (len(word) + 1) // 2) - 1, -1):
            if start := self.translation(word[:cut]):
                rest = word[cut:]  # An ending, or the second word of a compound.
                is_word = len(rest) > self._shortest_start or regex.fullmatch(r"\p{Han}+", rest)
                return [*start, *(self.translation(rest) if is_word else ())]
        return []

    def meanings(self, text: str) -> list[str]:
        """Return the meanings of the known words in a text. An apostrophe parts l'eau."""
        words = regex.findall(r"[\p{L}\p{M}]+", text)
        # Among several, the shortest are articles and the like.
        words = [word for word in words if len(word) > 2 or not word.isascii()] or words
        return list(dict.fromkeys(meaning for word in words for meaning in self._word(word)))


glossary = lru_cache(LANGUAGES_KEPT)(Glossary)
