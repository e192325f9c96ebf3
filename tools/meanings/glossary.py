"""Builds the glossaries by which the computer reads clues for pictures in other languages."""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
import regex
import simplemma
import wordfreq

from games.codenames import associations
from games.codenames.computer.dictionary import dictionary
from games.codenames.computer.packed import Floats, unit
from games.codenames.deck import pictures
from games.codenames.languages import ENGLISH
from games.codenames.spelling import fold, spellings
from games.codenames.words import BASE
from games.codenames.words import words as built_in

from .encoder import LABSE, encode

_LEMMAS = 30_000
_FORMS = 300_000  # The commonest words as they are written, among which inflections are sought.
_COMMON_ENGLISH = 14_000  # With these, a word that fits no picture is not forced into the table.
_UNLEMMATISED = ("ja", "ko", "zh")  # wordfreq has split the endings off their words.
_SCRIPTS = {
    "ru": r"\p{Cyrillic}{2,}",
    "ja": r"[\p{Han}\p{Hiragana}\p{Katakana}ー]+",
    "ko": r"\p{Hangul}+",
    "zh": r"\p{Han}+",
}
_IN_TABLE = 0.02  # Added to the nearness of an English word that the pictures are known by.
_KEPT, _MARGIN = 3, 0.04  # Further meanings count if they are hardly less near than the first.


def _lemmas(language: str) -> dict[str, list[str]]:
    """Return the commonest base words and our own, each with its other forms."""
    letters, forms = _SCRIPTS.get(language, r"\p{Latin}{2,}"), defaultdict[str, list[str]](list)
    for word in wordfreq.top_n_list(language, _FORMS):
        if regex.fullmatch(letters, word):
            lemma = word if language in _UNLEMMATISED else simplemma.lemmatize(word, language)
            forms[lemma.lower() if regex.fullmatch(letters, lemma) else word].append(word)
    own = (*associations.translated_words(language), *built_in(BASE, language))
    chosen = [
        *list(forms)[:_LEMMAS],
        *(max(sorted(spellings(word)), key=forms.__contains__) for word in own),
    ]
    lemmas = {each: [w for w in forms.get(each, ()) if w not in forms] for each in chosen}
    taken = {*lemmas, *(form for others in lemmas.values() for form in others)}
    for lemma, others in lemmas.items():
        if fold(lemma) not in taken:  # As it is typed without its accents.
            others.append(fold(lemma))
            taken.add(fold(lemma))
    return lemmas


def _vectors(words: list[str], cache: Path) -> Floats:
    vectors = encode(LABSE, words, cache)
    return unit(vectors - vectors.mean(0))


def _meanings(words: list[str], cache: Path) -> list[list[str]]:
    by_card = associations.words_by_card(pictures()).values()
    table = {word for graded in by_card for word in graded} | {*associations.cards_by_clue()}
    common = filter(str.isalpha, dictionary(ENGLISH).lexicon.words[:_COMMON_ENGLISH])
    targets = sorted({*common, *table})
    own, english = _vectors(words, cache), _vectors(targets, cache)
    # An English word that lies near many foreign ones is a poor translation of each.
    crowding = np.partition(english @ own[::4].T, -5)[:, -5:].mean(1)
    bias = _IN_TABLE * np.array([word in table for word in targets]) - crowding / 2
    meanings = []
    for block in np.array_split(own, 20):
        for scores in block @ english.T + bias:
            best = sorted(np.argpartition(scores, -_KEPT)[-_KEPT:], key=lambda row: -scores[row])
            meanings.append([targets[r] for r in best if scores[r] > scores[best[0]] - _MARGIN])
    return meanings


def build(language: str, cache: Path, file: Path) -> None:
    lemmas = _lemmas(language)
    lines = (
        f"{' '.join([lemma, *forms])}: {' '.join(meanings)}\n"
        for (lemma, forms), meanings in zip(
            lemmas.items(), _meanings([*lemmas], cache), strict=True
        )
    )
    credit = "# From wordfreq, simplemma and LaBSE, under CC BY-SA 4.0. See ../data/NOTICE.md.\n"
    file.write_text(credit + "".join(lines), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="a folder for the encoder's results")
    parser.add_argument("files", type=Path, nargs="+", help="to write, each named for its language")
    arguments = parser.parse_args()
    for file in arguments.files:
        build(file.stem, arguments.cache, file)


if __name__ == "__main__":
    main()
