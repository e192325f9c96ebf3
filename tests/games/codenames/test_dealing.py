from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.ui.language import LANGUAGES
from games.codenames import words
from games.codenames.cards import describe, photo_card, photo_of, word_card, word_of
from games.codenames.dealing import lay_out, pick
from games.codenames.options import Options
from games.codenames.rules import Codenames
from games.codenames.spelling import Words

RULES = Codenames()


def picked(own_cards=(), seen=(), **options):
    return lay_out(Options.read(options), own_cards, seen, Random(1))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_word_packs_are_large_enough_and_share_no_word(language):
    packs = [words.words(pack, language) for pack in words.PACKS]
    assert len(packs[0]) >= 400
    assert min(map(len, packs)) >= 100
    every, seen = [word for pack in packs for word in pack], Words()
    assert [word for word in every if not seen.add(word)] == []
    assert all(map(str.isalpha, every))


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ({}, [1, 4, 7, 8]),
        ({"cards": "mixed"}, [1, 4, 7, 8]),
        ({"cards": "words"}, [1, 7, 8, 9]),
        ({"cards": "words", "grid": "5x4"}, [1, 4, 7, 8]),
        ({"grid": "5x5"}, [1, 7, 8, 9]),
    ],
)
def test_each_grid_has_its_key(options, counts):
    game = RULES.deal(options, (), picked(**options).cards, Random(1))
    assert sorted(Counter(game.key).values()) == counts
    assert len(set(game.board.cards)) == sum(counts)
    assert game.key.count(game.board.turn.team.agent) == counts[-1]


@pytest.mark.parametrize("grid", ["5x4", "5x5"])
def test_a_mixed_board_is_a_chessboard(grid):
    cards = picked(cards="mixed", grid=grid).cards
    assert [bool(word_of(card)) for card in cards] == [
        (index // 5 + index % 5) % 2 == 1 for index in range(len(cards))
    ]


def test_words_come_in_the_games_language_from_the_packs_chosen():
    dealt = {
        word_of(card) for card in picked(cards="words", pack="film,travel", language="de").cards
    }
    film, travel = (set(words.words(pack, "de")) for pack in ("film", "travel"))
    assert (dealt <= film | travel, bool(dealt & film), bool(dealt & travel)) == (True, True, True)


def test_a_small_pack_is_all_dealt_and_topped_up_without_doubles():
    own_cards = [word_card(word.upper()) for word in words.words("base", "en")[:20]]
    draw = picked([*own_cards, word_card("Album")], cards="words", pack="ours")
    assert len({card.lower() for card in draw.cards}) == 25
    assert draw.stand_ins == 5
    assert {card.lower() for card in own_cards} <= {card.lower() for card in draw.cards}


@pytest.mark.parametrize(
    ("options", "stand_ins"),
    [
        ({"cards": "words"}, 0),
        ({"cards": "mixed", "pack": "film"}, 0),
        ({"cards": "pictures", "pack": "film"}, 20),
        ({"cards": "words", "pack": "removed"}, 25),
    ],
)
def test_only_cards_that_nobody_asked_for_count_as_stand_ins(options, stand_ins):
    assert picked(**options).stand_ins == stand_ins


def test_a_photo_in_two_packs_is_dealt_once():
    cards = picked([photo_card("ab", "cat"), photo_card("ab", "Tom")], pack="a,b").cards
    assert len(list(filter(photo_of, cards))) == 1


def test_a_card_id_carries_any_text():
    card = photo_card("ab12", "word: 10:30")
    assert (photo_of(card), word_of(card), describe(card, "de")) == ("ab12", None, "word: 10:30")
    assert describe(word_card("photo:x"), "en") == "photo:x"


def test_a_new_pass_through_one_deck_forgets_nothing_of_another():
    deck = [str(card) for card in range(30)]
    assert "other" in pick(deck, 20, ["other", *deck[:20]], Random(1)).seen


@given(size=st.integers(40, 300), rng=st.integers().map(Random))
def test_no_card_comes_again_until_the_deck_is_used_up(size, rng):
    deck, seen, boards = [str(card) for card in range(size)], (), []
    for _ in range(2 * size // 20 + 2):
        cards, seen, *_ = pick(deck, 20, seen, rng)
        boards.append(set(cards))
    assert {len(board) for board in boards} == {20}
    assert len(set().union(*boards[: size // 20])) == size // 20 * 20
    assert len(set().union(*boards[: size // 20 + 1])) == size
    assert all(one.isdisjoint(two) for one, two in pairwise(boards))
