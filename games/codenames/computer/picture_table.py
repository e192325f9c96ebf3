"""How well English words fit the built-in pictures, by the table of their associations."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from games.codenames import associations
from games.codenames.associations import Grade, Graded
from games.codenames.computer.dictionary import LOADING, dictionary
from games.codenames.computer.english_terms import Term
from games.codenames.computer.packed import Floats, product, unit
from games.codenames.deck import pictures
from games.codenames.languages import ENGLISH

# Each of these has a number for each `Grade`.
# What a word's own grade adds to its fit, if it was checked against the deck, and if not.
_CHECKED = np.array([0, 2, 2.5, 4, 6.3, 6.3], np.float32)
_UNCHECKED = np.array([0, 0, 0, 0.7, 3.5, 4.2], np.float32)
# How much a word lends to the words that are near it.
_LENT = np.array([0, 3, 4.5, 5.5, 8, 9], np.float32)

_CHECKED_LENDS = 1.5  # Times what its grades in both directions add up to.
_NEAR = 2.5  # Added to a fit for each factor of e that a card is lent more than is usual.
_BACKGROUND = 0.5  # Of what is usual. It keeps the fit of an unrelated card near 0.
_FAINTEST = 3.5  # The most that a spymaster counts on, where the link is not seen at once.


class PictureTable:
    """The associations of a deck, as arrays by word and card."""

    def __init__(self, by_card: Mapping[str, Graded], by_clue: Mapping[str, Graded]) -> None:
        english = dictionary(ENGLISH)
        words = {*by_clue, *(word for graded in by_card.values() for word in graded)}
        terms = {word: tuple(english.lexicon.find(word)) for word in sorted(words)}
        self.clues = tuple(by_clue)
        self.columns = {card: column for column, card in enumerate(by_card)}
        self._rows = {term: row for row, term in enumerate(dict.fromkeys(terms.values()))}
        self._vectors = _vectors([*self._rows])
        # The last row stays empty, for the words that are not in the table.
        forward, backward = np.zeros((2, len(self._rows) + 1, len(by_card)), np.uint8)
        for card, graded in by_card.items():
            for word, grade in sorted(graded.items(), key=lambda item: item[1]):
                forward[self._rows[terms[word]], self.columns[card]] = grade
        for clue, graded in by_clue.items():
            columns = [self.columns[card] for card in graded]
            backward[self._rows[terms[clue]], columns] = [*graded.values()]
        # No clue was checked against a new card, so there its own words count.
        self._checked = np.asarray(backward.any(1))[:, None]
        backward = np.where(backward.any(0), backward, forward)
        self._grades = np.where(self._checked, backward, forward)
        both = _CHECKED_LENDS * (_LENT[forward] + _LENT[backward])
        self._lent = np.where(self._checked, both, _LENT[forward])[:-1]

    def _by_nearness(self, terms: Sequence[Term]) -> Floats:
        """Return what the grades of the words near each term say of it, by term and card."""
        near = np.maximum(product(_vectors(terms), self._vectors.T), 0)
        lent = product(near * near * near, self._lent)
        share = lent / lent.mean(1, keepdims=True)
        return np.asarray(_NEAR * np.log((share + _BACKGROUND) / (1 + _BACKGROUND)))

    def fits(self, terms: Sequence[Term], *, puns: bool) -> Floats:
        """Return two arrays by term and card: the fits, and as much of them as is seen at once.

        Without `puns`, links that hold only in English do not count.
        """
        rows = [self._rows.get(term, -1) for term in terms]
        grades, checked = self._grades[rows], self._checked[rows]
        if not puns:
            grades = np.where(grades == Grade.ENGLISH, Grade.NONE, grades)
        full = self._by_nearness(terms)
        full += np.where(checked, _CHECKED[grades], _UNCHECKED[grades])
        plain = grades >= np.where(checked, Grade.FAIR, Grade.STRONG)
        return np.array([full, np.where(plain, full, np.minimum(full, _FAINTEST))])


def _vectors(terms: Sequence[Term]) -> Floats:
    starts = np.cumsum([0, *map(len, terms[:-1])])
    words = dictionary(ENGLISH).vectors[[row for term in terms for row in term]]
    return unit(np.add.reduceat(words, starts))


@cache
def _read() -> PictureTable:
    return PictureTable(associations.words_by_card(pictures()), associations.cards_by_clue())


def picture_table() -> PictureTable:
    with LOADING:
        return _read()
