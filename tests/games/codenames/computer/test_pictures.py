from dataclasses import replace
from random import Random

import pytest

from benchmarks.codenames.table import clues_given
from games.codenames import associations, rank_pictures
from games.codenames.associations import Grade
from games.codenames.cards import word_card
from games.codenames.computer import clue_fit, english_terms
from games.codenames.computer.picture_table import PictureTable
from games.codenames.computer.spymaster import give_clue
from games.codenames.deck import pictures
from games.codenames.game import key_card
from games.codenames.moves import GiveClue, Guess, Pass
from games.rules import Level
from tests.support.codenames import ORANGE, VIOLET, after, duet_position, position

IDS = ["snail-house", "pancake-siren", "garlic-bat", "koala-tower", "ghost-sail", "windup-car"]


@pytest.mark.parametrize(
    ("clue", "language", "best"),
    [
        ("breakfast", "en", "pancake-siren"),
        ("MORTGAGES", "en", "snail-house"),
        ("Transylvanian", "en", "garlic-bat"),
        ("Eiffel Tower", "en", "koala-tower"),
        ("Frühstück", "de", "pancake-siren"),
        ("SCHIFFBRÜCHIGER", "de", "ghost-sail"),
        ("Vampiren", "de", "garlic-bat"),
        ("Eukalyptus", "de", "koala-tower"),
    ],
)
def test_rank_pictures_puts_the_best_fit_first(clue, language, best):
    ranked = rank_pictures(clue, iter(IDS), language)
    assert ranked[0] == best
    assert sorted(ranked) == sorted(IDS)


def test_an_unknown_clue_leaves_the_pictures_in_their_order():
    assert rank_pictures("xqzzyv", IDS) == IDS
    assert rank_pictures("sea", []) == []


def test_an_id_that_is_no_pictures_is_named():
    with pytest.raises(ValueError, match="'snail'"):
        rank_pictures("slow", ["snail-house", "snail"])


def test_an_english_pun_does_not_carry_into_german():
    english = clue_fit.fits("acrobat", ["garlic-bat"], "en")
    assert clue_fit.fits("Akrobat", ["garlic-bat"], "de") < english - 2


def test_a_new_card_plays_by_its_tags_until_it_has_associations():
    new = replace(pictures()["snail-house"], tags=("igloo", "saxophone", "winter", "jazz"))
    table = PictureTable(
        associations.words_by_card({**pictures(), "new": new}), associations.cards_by_clue()
    )
    terms = [
        term for word in ("winter", "igloo", "farm") for term in english_terms.terms(word, "en")
    ]
    winter, igloo, farm = table.fits(terms, puns=True)[1][:, table.columns["new"]]
    assert min(winter, igloo) > 6
    assert farm < 0


def test_it_joins_pictures_by_links_that_are_seen_at_once():
    table = associations.cards_by_clue()
    calm = [
        (game.board, clue)
        for seed in range(15)
        for game, clue in clues_given({"cards": "pictures"}, Level.NORMAL, seed)
        if game.board.left(game.board.turn.team.other.agent) > 2
    ]
    grades = [table[c.word].get(board.cards[n - 1], 0) for board, c in calm for n in c.meant]
    assert min(grades) >= Grade.FAIR
    assert sum(clue.number == 1 for _, clue in calm) < len(calm) / 5


def four_against_one(words, level):
    """Return the cards of a board with so many words, and the clue given there."""
    rng = Random(words)
    written = "hammer river doctor pencil winter castle shoe window money camera apple piano"
    written += " ladder horse rocket church pillow spider bread cloud"
    cards = [*map(word_card, written.split()[:words]), *rng.sample([*pictures()], 20 - words)]
    game = position(clue=("xqzzyv", 4)).with_board(cards=tuple(rng.sample(cards, 20)))
    game = after(game, *map(Guess, range(1, 5)), Pass())
    game = after(game, GiveClue("blorf", 6), *map(Guess, range(9, 15)), Pass())
    return game.board.cards, give_clue(key_card(game, ORANGE), level, rng)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
@pytest.mark.parametrize("words", [0, 10], ids=["pictures", "mixed"])
def test_with_four_agents_against_one_it_goes_for_all(level, words):
    _, clue = four_against_one(words, level)
    assert clue.meant == (5, 6, 7, 8)


def test_among_words_alone_it_means_no_card_that_nobody_would_pick():
    cards, clue = four_against_one(20, Level.NORMAL)
    assert clue_fit.fits(clue.word, [cards[n - 1] for n in clue.meant], "en").min() > 2


def test_its_last_clue_of_a_duet_is_for_all_its_agents():
    game = after(duet_position(turns=3), GiveClue("xqzzyv", 1), Guess(4), Pass())
    game = after(game, GiveClue("blorf", 5), *map(Guess, range(10, 15)), Pass())
    game = game.with_board(turns=(*game.board.turns[:-1], replace(game.board.turn, team=VIOLET)))
    assert give_clue(key_card(game, VIOLET), Level.NORMAL, Random(0)).meant == (1, 2, 3, 23)


def test_on_a_mixed_board_it_joins_a_word_and_a_picture():
    others = ["hammer", "doctor", "pencil", "shoe", "money", "camera", "pillow", "ladder"]
    cards = ["garlic-bat", word_card("vampire"), *map(word_card, others), *IDS[:2], *IDS[3:]]
    cards += map(word_card, ["river", "window", "piano", "bread", "cloud"])
    game = position("o o v v v / v v v v v / b b b b b / b b b b a").with_board(cards=tuple(cards))
    assert give_clue(key_card(game, ORANGE), Level.NORMAL, Random(0)).meant == (1, 2)
