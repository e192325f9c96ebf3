"""What the words of another language mean in English, which is how the computer reads them."""

from functools import lru_cache

import regex

from games.codenames import associations
from games.codenames.languages import file_of
from games.codenames.spelling import fold, spellings

GLOSSARY = "computer/glossaries/{}.txt"
LANGUAGES_KEPT = 8

# These languages add more endings to a word than a list can hold, or join words without a space.
# So there a known start will do, if it has this many letters and is half of the word.
_SHORTEST_START = {"tr": 3, "ja": 1, "ko": 1, "zh": 1}


class Glossary:
    """A language's translated associations, and its common words with their inflections."""

    def __init__(self, language: str) -> None:
        listed = associations.translated_words(language)
        common = associations.read_meanings(file_of(GLOSSARY, language))
        self.clues = tuple(associations.translated_clues(language))
        self._shortest_start = _SHORTEST_START.get(language)
        self._unaccented = {fold(word): meanings for word, meanings in listed.items()}
        self._listed = {each: listed[word] for word in listed for each in spellings(word)}
        # Searching one text takes a millisecond, and a tenth of the memory that a dict would.
        self._forms = "\n".join(f" {forms} " for forms in common)
        self._meanings = [" ".join(meanings) for meanings in common.values()]

    def _common(self, spelling: str) -> list[str]:
        if (found := self._forms.find(f" {spelling} ")) < 0:
            return []
        start = self._forms.rfind("\n", 0, found) + 2
        base = self._forms[start : self._forms.index(" ", start)]
        return self._listed.get(base) or self._meanings[self._forms.count("\n", 0, found)].split()

    def translation(self, word: str) -> list[str]:
        """Return the meanings of a word in any of its listed forms, the plainest first."""
        written = sorted(spellings(word))
        return (
            next((self._listed[each] for each in written if each in self._listed), None)
            or next(filter(None, map(self._common, written)), None)
            or self._unaccented.get(fold(word))
            or self._common(fold(word))
        )

    def _word(self, word: str) -> list[str]:
        if (whole := self.translation(word)) or self._shortest_start is None:
            return whole
        for cut in range(len(word) - 1, max(self._shortest_start, (len(word) + 1) // 2) - 1, -1):
            if start := self.translation(word[:cut]):
                joined = self._shortest_start == 1 and len(word) - cut > 1
                return [*start, *(self.translation(word[cut:]) if joined else ())]
        return []

    def meanings(self, text: str) -> list[str]:
        """Return the meanings of the known words in a text. An apostrophe parts l'eau."""
        words = regex.findall(r"[\p{L}\p{M}]+", text)
        # Among several, the shortest are articles and the like.
        words = [word for word in words if len(word) > 2 or not word.isascii()] or words
        return list(dict.fromkeys(meaning for word in words for meaning in self._word(word)))


glossary = lru_cache(LANGUAGES_KEPT)(Glossary)
