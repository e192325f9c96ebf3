"""Which English words belong together, by definition, as a compound or by association."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import product

from games.codenames.computer.lexicon import FILLERS, Lexicon

from . import lists
from .sources import Sources

Bag = dict[int, float]

_LINK_WEIGHTS = {"@": 0.8, "@i": 0.8, "~": 0.4, "~i": 0.4, "!": 0.8}  # Kind, sort, opposite.
_OTHER_LINK, _DEFINITION, _EXAMPLE = 0.6, 0.7, 0.2
_MOST_SENSES, _SENSE_WORDS = 8, 9
_THEME = 0.8
_WEAKEST_RELATION = 0.14


def heaviest(bag: Bag, count: int, top: float) -> Bag:
    """The heaviest words of a bag, scaled so that the first weighs `top`."""
    rows = sorted(bag, key=lambda row: -bag[row])[:count]
    return {row: top * bag[row] / bag[rows[0]] for row in rows}


class Relations:
    """Each table has a bag of words for each word."""

    def __init__(self, sources: Sources, words: Sequence[str]) -> None:
        self._sources = sources
        self._words = words
        self._row = cache(Lexicon(words, sources.wordnet.irregular, "en").row)
        self._mentioned = cache(self._mentioned_in)

    def _rows_in(self, text: str) -> list[int]:
        words = (w for w in re.findall("[a-z]{2,}", text.lower()) if w not in FILLERS["en"])
        return [row for row in map(self._row, words) if row is not None]

    def _mentions(self, sense: str) -> Iterator[tuple[str, float]]:
        synsets = self._sources.wordnet.synsets
        synset = synsets[sense]
        yield " ".join(synset.names), 1
        yield synset.definition, _DEFINITION
        yield synset.examples, _EXAMPLE
        counts = Counter(symbol for symbol, _ in synset.links)
        for symbol, other in synset.links:
            weight = _LINK_WEIGHTS.get(symbol, _OTHER_LINK) / counts[symbol] ** 0.2
            yield " ".join(synsets[other].names[:3]), weight

    def _mentioned_in(self, sense: str) -> Bag:
        bag: Bag = {}
        for text, weight in self._mentions(sense):
            for row in self._rows_in(text):
                bag[row] = max(weight, bag.get(row, 0))
        return bag

    @cached_property
    def _defined_senses(self) -> list[list[tuple[Bag, float]]]:
        likely = self._sources.wordnet.likely_senses
        return [[(self._mentioned(s), w) for s, w in likely(word).items()] for word in self._words]

    @cached_property
    def _rarity(self) -> list[float]:
        spread = Counter(
            row for senses in self._defined_senses for row in {r for bag, _ in senses for r in bag}
        )
        return [math.log(len(self._words) / (spread[row] + 20)) for row in range(len(self._words))]

    @cached_property
    def _associated_senses(self) -> dict[int | None, list[Bag]]:
        return {
            self._row(word): [
                {
                    row: max(0.5, 1 - 0.06 * place - 0.1 * number)
                    for place, row in enumerate(self._rows_in(" ".join(sense)))
                }
                for number, sense in enumerate(senses)
            ]
            for word, senses in lists.meanings("associations-en").items()
        }

    @cached_property
    def defined(self) -> list[Bag]:
        """The words that WordNet mentions with a word. Those that it rarely uses weigh more."""
        table = []
        for row, senses in enumerate(self._defined_senses):
            total: Bag = defaultdict(float)
            for bag, likely in senses:
                for other, weight in bag.items():
                    total[other] += weight * likely**0.5
            table.append({o: min(w, 1.2) * self._rarity[o] for o, w in total.items() if o != row})
        return table

    @cached_property
    def associated(self) -> list[Bag]:
        """An association also holds backwards, if less firmly."""
        table: list[Bag] = [{} for _ in self._words]
        for row in range(len(self._words)):
            for bag in self._associated_senses.get(row, ()):
                for other, weight in bag.items():
                    table[row][other] = max(weight, table[row].get(other, 0))
                    table[other][row] = max(0.8 * weight, table[other].get(row, 0))
        for theme, (covered,) in lists.meanings("themes-en").items():
            for row, other in product(self._rows_in(theme), self._rows_in(" ".join(covered))):
                table[row][other] = max(_THEME, table[row].get(other, 0))
                table[other][row] = max(_THEME, table[other].get(row, 0))
        return table

    def _compounds(self) -> Iterator[tuple[str, str, float]]:
        spellings = self._sources.spellings
        for phrase in self._sources.wordnet.senses:
            if len(parts := re.split("[ -]", phrase)) == 2:
                yield parts[0], parts[1], 0.6
        for word in self._words:
            for cut in range(3, len(word) - 2):
                if all(spellings.get(half, 99) <= 35 for half in (word[:cut], word[cut:])):
                    yield word[:cut], word[cut:], 1

    def strengths(self) -> list[Bag]:
        """All three kinds of relation in one table, which reads the same both ways."""
        table = [{other: 0.55 * w for other, w in bag.items()} for bag in self.associated]
        compounds = {
            (min(rows), max(rows)): weight
            for first, second, weight in self._compounds()
            if len(set(rows := self._rows_in(f"{first} {second}"))) == 2
        }
        pairs = {pair: 0.3 * weight for pair, weight in compounds.items()}
        for row, bag in enumerate(self.defined):
            for other, weight in bag.items():
                both_ways = weight + self.defined[other].get(row, 0)
                pair = min(row, other), max(row, other)
                pairs[pair] = 0.3 * compounds.get(pair, 0) + 0.33 * min(both_ways / 8, 1)
        for (row, other), strength in pairs.items():
            if strength >= _WEAKEST_RELATION:
                table[row][other] = min(1, table[row].get(other, 0) + strength)
                table[other][row] = min(1, table[other].get(row, 0) + strength)
        return table

    def senses(self) -> list[list[Bag]]:
        """For each word, a bag of words for each of its meanings."""
        table = []
        for row, senses in enumerate(self._defined_senses):
            bags = [heaviest(bag, _SENSE_WORDS, 1) for bag in self._associated_senses.get(row, ())]
            for bag, likely in senses[:_MOST_SENSES]:
                with_news = {o: weight * self._rarity[o] for o, weight in bag.items() if o != row}
                bags.append(heaviest(with_news, _SENSE_WORDS, likely))
            table.append([bag for bag in bags if bag])
        return table
