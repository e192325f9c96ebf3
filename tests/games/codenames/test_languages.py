"""What each language brings: its clue check, and the words that its computer knows."""

import zlib

import pytest

from benchmarks.codenames.picture_clues import measured
from games.codenames import associations, clues, rank, rank_pictures, words
from games.codenames.computer import clue_fit, picture_fit
from games.codenames.computer.glossary import (
    GLOSSARY,
    LANGUAGES_KEPT,
    TEXTS_KEPT,
    glossary,
    text_of,
)
from games.codenames.deck import DESCRIPTIONS
from games.codenames.languages import file_of
from games.codenames.refusals import Reason
from games.codenames.related_words import related
from games.codenames.sentences import is_sentence
from games.refusal import Refusal
from tests.support.codenames import position

NEW = ["es", "fr", "pt", "it", "pl", "tr", "ru", "ja", "ko", "zh"]
each_new = pytest.mark.parametrize("language", NEW)


def pairs(text):
    return [line.split() for line in text.strip().split(",")]


@pytest.mark.parametrize(
    ("language", "clue", "word"),
    pairs("""
    es gatos Gato, es gatito Gato, es flores Flor, es paraguas Agua, es agua Paraguas,
    fr chevaux Cheval, fr l'eau Eau, fr maisonnette Maison, pt gatinho Gato, pt flores Flor,
    it gatti Gatto, it casetta Casa, pl koty Kot, pl kotek Kot, pl domami Dom,
    tr KAPILAR Kapı, tr kitabı Kitap, tr balıkçı Balık, tr ayakkabı Ayak, tr İzmir'de İzmir,
    ru кошки Кошка, ru домик Дом, ru облачный Облако, ru досок Доска, it miniere Miniera,
    pl żagle Żagiel, pl zęby Ząb, pl rogi Róg, pt tubarões Tubarão, fr fenetre Fenêtre,
    ru ЕЛКИ Ёлка, ja 花火 花, ja 火 花火, ja ねこ ネコ,
    ko 눈사람 눈, ko 사과를 사과, zh 苹果汁 苹果, zh 车 火车, en 苹果汁 苹果, sv-SE cats cat"""),
)
def test_a_form_or_a_part_of_a_card_is_related(language, clue, word):
    assert related(clue, word, language)


@pytest.mark.parametrize(
    ("language", "clue", "word"),
    pairs("""
    es martillo Sol, es soldado Sol, es ventana Gato, fr château Chat, pt martelo Mar,
    it marito Sole, pl kotwica Kot, tr kardeş Kar, ru котлета Кот, ja 火山 花火, ja かき かぎ,
    ko 사람 사과, zh 火山 火车"""),
)
def test_shared_letters_are_not(language, clue, word):
    assert not related(clue, word, language)


@pytest.mark.parametrize(
    "text",
    [
        "我喜欢吃苹果",
        "我爱你",
        "红色的水果",
        "你好吗",
        "私は猫が好きです",
        "本を読む",
        "海の動物",
        "これはりんごです",
        "空に浮かぶ白いもの",
        "나는사과를좋아해요",
        "맛있습니다",
    ],
)
def test_a_sentence_without_spaces_is_not_one_word(text):
    board = position().board
    with pytest.raises(Refusal) as doubt:
        clues.check_beyond_doubt(text, board)
    assert doubt.value.reason is Reason.CLUE_IN_DOUBT


@pytest.mark.parametrize(
    "word",
    [
        "目的",
        "目的地",
        "那不勒斯",
        "天の川",
        "女の子",
        "吉他",
        "澳大利亚",
        "一石二鸟",
        "了解",
        "食べ物",
        "きのこ",
        "ありがとう",
        "アイスクリーム",
        "消しゴム",
        "아이스크림",
        "동요",
    ],
)
def test_a_word_is_no_sentence(word):
    assert not is_sentence(word)


@each_new
def test_the_computers_clues_are_words_that_it_knows_and_cover_the_table(language):
    translated = associations.translated_clues(language)
    assert all(word.isalpha() for word in translated)
    assert not any(map(is_sentence, translated))
    meanings = {meaning for some in translated.values() for meaning in some}
    assert [word for word in meanings if not clue_fit.knows(word, "en")] == []
    assert len(meanings & {*picture_fit.clues("en")}) > 1200


@each_new
def test_the_top_pick_is_right_for_four_in_five_fair_clues(language):
    assert measured(language).top_pick >= 0.8


@each_new
def test_a_language_has_15000_words_in_two_megabytes(language):
    assert len(associations.read_meanings(file_of(GLOSSARY, language))) >= 15_000
    own = [
        associations.TRANSLATED_WORDS,
        GLOSSARY,
        DESCRIPTIONS,
        associations.TRANSLATED_CLUES,
        *map(words.pack_file, words.PACKS),
    ]
    size = sum(len(zlib.compress(file_of(each, language).read_bytes(), 1)) for each in own)
    assert size < 1_900_000  # The rest is for its catalogue.


@pytest.mark.parametrize(
    ("language", "clue"),
    pairs("""
    es CARACOLES, fr l'escargot, pt caracóis, pt caracol, it lumache, pl ŚLIMAKA, pl slimak,
    tr SALYANGOZLARI, ru улитки, ja カタツムリ, ja かたつむり, ko 달팽이가, zh 蜗牛壳"""),
)
def test_it_reads_inflections_in_any_case_and_without_accents(language, clue):
    ids = ["pancake-siren", "garlic-bat", "snail-house", "ghost-sail"]
    assert rank_pictures(clue, ids, language)[0] == "snail-house"


@each_new
@pytest.mark.parametrize("clue", ["xqzzyv", "", "007", "🙂", "z" * 60, ": "])
def test_it_admits_to_what_it_does_not_know(clue, language):
    assert not clue_fit.knows(clue, language)


def test_word_cards_are_read_through_english():
    assert rank("jinete", ["Piano", "Caballo", "Río"], "es")[0] == "Caballo"


def test_only_a_few_glossaries_stay_loaded_and_no_language_is_loaded_twice():
    def use_all():
        for language in NEW:
            clue_fit.knows("xqzzyv", language)
        return glossary.cache_info().misses

    assert use_all() == use_all()
    assert text_of.cache_info().currsize == TEXTS_KEPT < len(NEW)
    assert glossary.cache_info().maxsize == LANGUAGES_KEPT


@each_new
def test_a_glossary_is_searched_for_whole_forms_only(language):
    entries = associations.read_meanings(file_of(GLOSSARY, language))
    forms = {form for line in entries for form in line.split()}
    first, *_, last = entries
    assert all(glossary(language).translation(w) for w in (*first.split(), *last.split()))
    english = [word for meanings in entries.values() for word in meanings if len(word) > 9]
    strays = [next(word for word in english if word not in forms), ".*", "LaBSE,", "wordfreq,"]
    assert [word for word in strays if glossary(language).translation(word)] == []


@pytest.mark.parametrize("language", ["en", "de", *NEW])
def test_half_an_emoji_is_just_an_unknown_clue(language):
    assert not clue_fit.knows("\ud83d", language)
