"""Whether a text without spaces is more than a word, in Chinese, Japanese or Korean.

Only a dictionary could tell for sure. These signs make a clue a doubt, which people then decide.
"""

import regex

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
            r"^[我你您他她它这那]\p{Han}{2}",
            r"\p{Han}[的是了]\p{Han}",
            r"\p{Han}{2}[吗呢啊]$",
            # Japanese: a particle between two words, or a polite ending.
            rf"{_WORD}[のがはへとで]{_WORD}",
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


def is_sentence(text: str) -> bool:
    return bool(_SIGNS.search(text))
