from random import Random

import pytest

from games.codenames.cards import photo_card, word_card
from games.codenames.computer import clue_fit, picture_fit, word_fit
from games.codenames.computer.fairness import is_fair
from games.codenames.computer.spymaster import give_clue
from games.codenames.deck import pictures
from games.codenames.game import key_card
from games.codenames.moves import GiveClue, Guess, Pass
from games.rules import Level
from tests.support.codenames import ORANGE, after, duet_position, position

# Orange has the first eight, and the last is the assassin.
WORDS = (
    "apple,banana,cherry,piano,ladder,horse,rocket,church,"
    "hammer,river,doctor,pencil,winter,castle,shoe,window,money,camera,pillow,{}"
)
OFFENSIVE = {
    "en": "abortion anal ass bastard bitch boob cock crap cripple damn dick fag faggot fart fuck"
    " gypsy hitler homo idiot jew midget moron nazi negro nigger nipple penis pimp piss porn"
    " prostitute pussy queer rape retard sex sexy shit slave slut suicide terrorist tit torture"
    " vagina whore",
    "de": "arsch ficken fotze führer hitler hure idiot jude kacke krüppel nazi neger nutte penis"
    " porno scheiße schlampe schwanz schwuchtel selbstmord sex sklave titte vergewaltigung"
    " wichser zigeuner",
}


def clue_for(game, level=Level.NORMAL, seed=0):
    return give_clue(key_card(game, ORANGE), level, Random(seed))


def test_it_joins_cards_that_belong_together():
    clue = clue_for(position(words=WORDS.format("spider")))
    assert {1, 2, 3} <= set(clue.meant)
    assert clue.number == len(clue.meant)


@pytest.mark.parametrize("level", Level)
def test_it_keeps_away_from_the_assassin(level):
    game = position(words=WORDS.format("peach"))
    fits = clue_fit.fits(clue_for(game, level).word, game.board.cards, "en")
    assert fits[-1] < 3 < fits[:8].max() - 3


def test_an_easy_spymaster_gives_plain_clues_for_two_cards_at_most():
    game = position(words=WORDS.format("spider"))
    clues = [clue_for(game, Level.EASY, seed) for seed in range(10)]
    assert max(clue.number for clue in clues) == 2
    assert all(word_fit.clue_list("en").words.index(clue.word) < 2000 for clue in clues)


def test_it_asks_for_more_when_duet_runs_out_of_turns():
    def number(turns, seed):
        """With four of its agents left."""
        game = duet_position(turns).with_board(cards=tuple(Random(seed).sample([*pictures()], 25)))
        game = after(game, GiveClue("xqzzyv", 5), *map(Guess, range(1, 6)), Pass())
        return clue_for(after(game, GiveClue("blorf", 1), Guess(10), Pass())).number

    hurried, calm = (sum(number(turns, seed) for seed in range(10)) for turns in (5, 11))
    assert hurried > calm


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("language", ["en", "de"])
def test_it_finds_a_legal_clue_for_cards_that_it_does_not_know(level, language):
    cards = (
        *(word_card(f"xq{n}zv") for n in range(10)),
        *(photo_card(f"{n}", "") for n in range(10)),
    )
    game = position(language=language).with_board(cards=cards)
    clue = clue_for(game, level)
    assert after(game, clue).board.turn.clue.word == clue.word
    assert clue.number == len(clue.meant) == 1


@pytest.mark.parametrize("word", ["snow", "snowman", "horse", "magical", "date", "foot"])
def test_it_shuns_whatever_looks_like_a_word_on_the_table(word):
    assert not is_fair(word, position(words="Snow,horseshoe,magician,dating,feet").board)


def test_a_covered_word_and_a_picture_restrict_nothing():
    game = after(position(words="snow", clue=("cold", 1)), Guess(1), Pass())
    assert is_fair("snowman", game.board)
    assert is_fair("kangaroo", game.board)


@pytest.mark.parametrize(("given", "word"), [("Mice", "mouse"), ("SWIMMING", "swim"), ("ox", "ox")])
def test_it_repeats_no_clue_in_any_form(given, word):
    assert is_fair(word, position().board)
    assert not is_fair(word, after(position(clue=(given, 1)), Guess(1), Pass()).board)


@pytest.mark.parametrize("language", ["en", "de"])
def test_its_clues_are_single_inoffensive_words_that_its_operative_knows(language):
    for_words, for_pictures = word_fit.clue_list(language).words, picture_fit.clues(language)
    assert len(for_words) == len({word.lower() for word in for_words}) > 2000
    words = {word.lower() for word in (*for_words, *for_pictures)}
    assert all(word.isalpha() and clue_fit.knows(word, language) for word in words)
    assert not set(OFFENSIVE[language].split()) & words
