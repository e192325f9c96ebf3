"""Whether a text without spaces is more than a word, in Chinese, Japanese or Korean.

Only a dictionary could tell for sure. These signs make a clue a doubt, which people then decide,
though between strangers nobody can. So the words that the game itself knows are exempt.
"""

from functools import cache

import regex

from games.codenames.associations import translated_words
from games.codenames.words import PACKS, words

_WORD = r"[\p{Han}\p{Katakana}ー]"
_SIGNS = regex.compile(
    "|".join(
        [
            # Longer than nearly any word.
            r"\p{Han}{6}",
            r"\p{Hangul}{8}",
            r"(?:[\p{Han}\p{Hiragana}][\p{Katakana}ー]*){9}",
            r"[\p{Katakana}ー]{13}",
            # Chinese: a pronoun first, a particle inside, or one that ends a sentence.
            r"^(?:[我你您他她它]\p{Han}|[这那][是个些里])\p{Han}",
            r"\p{Han}(?:是|[的了]\p{Han})\p{Han}|\p{Han}{2}[的了]\p{Han}",
            r"\p{Han}{2}[吗呢啊]$",
            # Japanese: a particle between two words, or a polite ending.
            rf"{_WORD}[がはへとで]{_WORD}",
            rf"{_WORD}{{2}}の{_WORD}|{_WORD}の{_WORD}{{2}}",  # Not 天の川.
            rf"{_WORD}(?:には|では|から|まで|[がはへ]\p{{Hiragana}}{{3}})",
            "を",
            r".(?:です|でした|ました|ません|ください)$",
            rf"{_WORD}\p{{Hiragana}}+ます$",
            # Korean: a polite ending, or the particle of an object before more.
            r"\p{Hangul}(?:니다|니까|세요|[어아해에예]요)$",
            r"\p{Hangul}를\p{Hangul}",
        ]
    )
)


@cache
def _exempt() -> frozenset[str]:
    codes = ("ja", "ko", "zh")
    lists = [*map(translated_words, codes), *(words(p, code) for p in PACKS for code in codes)]
    return frozenset(word for known in lists for word in known if _SIGNS.search(word))


def is_sentence(text: str) -> bool:
    return bool(_SIGNS.search(text)) and text not in _exempt()
