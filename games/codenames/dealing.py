"""Which cards a game gets."""

from collections.abc import Iterable, Sequence
from random import Random

from games.codenames import words
from games.codenames.cards import Kind, photo_of, word_card, word_of
from games.codenames.deck import pictures
from games.codenames.options import Options
from games.codenames.spelling import Words
from games.rules import PickedCards

_MEMORY = 20_000  # Cards that a channel remembers having seen.


def pick(deck: Sequence[str], count: int, seen: Sequence[str], rng: Random) -> PickedCards:
    """Deal cards that are not among those `seen`, oldest first, until the deck is used up."""
    in_deck = set(deck)
    fresh = sorted(in_deck - set(seen))
    if len(fresh) < count:
        # The last cards are topped up from those seen longest ago, and a new pass begins.
        old = [card for card in seen if card in in_deck]
        fresh += rng.sample(old[: max(count, len(old) // 2)], count - len(fresh))
        seen = [card for card in seen if card not in in_deck]
    cards = tuple(rng.sample(fresh, count))
    return PickedCards(cards, (*seen, *cards)[-_MEMORY:])


def _distinct(cards: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """List each card once, however it is written, and leave out those that are `taken`."""
    return list(filter(Words(taken).add, cards))


def _built_in(pack: str, language: str) -> list[str]:
    return [word_card(word) for word in words.words(pack, language)]


def _pick_kind(
    chosen: list[str], reserve: Iterable[str], count: int, seen: Sequence[str], rng: Random
) -> PickedCards:
    if len(chosen) >= count:
        return pick(chosen, count, seen, rng)
    extra = pick(_distinct(reserve, chosen), count - len(chosen), seen, rng)
    cards = tuple(rng.sample([*chosen, *extra.cards], count))
    return PickedCards(cards, extra.seen, stand_ins=len(extra.cards))


def usable(options: Options, own_cards: Sequence[str]) -> list[str]:
    """List those of a server's own cards that can be dealt with these options."""
    unwanted = {Kind.PICTURES: word_of, Kind.WORDS: photo_of}.get(options.cards)
    return [card for card in own_cards if not (unwanted and unwanted(card))]


def lay_out(
    options: Options, own_cards: Sequence[str], seen: Sequence[str], rng: Random
) -> PickedCards:
    """Pick the cards for a board, and fill up with built-in ones if the packs have too few.

    `own_cards` holds the cards of the server's own packs among those chosen.
    """
    size, language = options.grid.size, options.language
    themes = [_built_in(pack, language) for pack in options.packs if pack in words.PACKS]
    chosen = [*own_cards, *(card for theme in themes for card in theme)]
    chosen_words = _distinct(filter(word_of, chosen))
    chosen_photos = list({photo_of(card): card for card in chosen if photo_of(card)}.values())
    # With an odd number of columns, every second card makes a chessboard.
    is_word = [
        options.cards is Kind.WORDS or (options.cards is Kind.MIXED and index % 2 == 1)
        for index in range(size)
    ]
    base = _built_in(words.BASE, language)
    of_words = _pick_kind(chosen_words, base, sum(is_word), seen, rng)
    of_pictures = _pick_kind(chosen_photos, pictures(), size - sum(is_word), of_words.seen, rng)
    piles = {True: iter(of_words.cards), False: iter(of_pictures.cards)}
    # Pictures beside a pack of words, or the reverse, are what a mixed board asks for.
    expected = options.cards is Kind.MIXED
    stand_ins = sum(
        pile.stand_ins
        for pile, own in ((of_words, chosen_words), (of_pictures, chosen_photos))
        if options.packs and (own or not (expected and chosen))
    )
    return PickedCards(tuple(next(piles[word]) for word in is_word), of_pictures.seen, stand_ins)
