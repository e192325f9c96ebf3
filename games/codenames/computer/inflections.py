"""The base words that a word may be a form of."""

from collections.abc import Iterator

# Endings and what they replace, the likeliest first.
_ENDINGS = {
    "en": "s: ies:y es: men:man ed:e ed: ied:y ing:e ing: ier:y iest:y er:e er: est:e est:"
    " ily:y ly: iness:y ness: ish: y:",
    "de": "n: e: s: en: er: es: em: nen: ern: se: t:en st:en e:en te:en ten:en et:en end:en"
    " ende:en t:n te:n ste: sten: ere: eren: in: innen: chen: chen:e lein:",
}
_RULES = {
    language: [rule.split(":") for rule in rules.split()] for language, rules in _ENDINGS.items()
}
_WITHOUT_UMLAUTS = str.maketrans("äöü", "aou")


def _without_ending(word: str, language: str) -> Iterator[str]:
    for ending, plain in _RULES[language]:
        stem = word.removesuffix(ending)
        if stem != word and len(stem + plain) >= 3:
            yield stem + plain
            if language == "en" and not plain and stem[-1] == stem[-2]:  # As in "running".
                yield stem[:-1]


def bases(word: str, language: str) -> Iterator[str]:
    """Guess at the base forms of a word in lower case. Most of the guesses are no words."""
    yield from _without_ending(word, language)
    if language == "de":
        if (plain := word.translate(_WITHOUT_UMLAUTS)) != word:
            yield plain
            yield from _without_ending(plain, language)
        if word.startswith("ge"):
            yield from _without_ending(word[2:], language)
