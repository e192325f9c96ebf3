"""Files as people really save them, read in this process."""

import unicodedata
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_STORED

import pytest
from PIL import Image

from cogs.codenames.packs.reading import files, lists
from cogs.codenames.packs.reading.files import File, check_sizes
from cogs.codenames.packs.reading.found import Dropped, Reason
from games.refusal import Refusal
from matches.codenames.refusals import Reason as StorageReason
from tests.support.refusals import refused
from tests.support.uploads import FILES, photo, saved, zipped

WORDS = ["Käse", "ice cream", "Öl", "7 dwarfs"]


def on_disk(name, data):
    Path("upload").write_bytes(data)
    return File(name, len(data), Path("upload"))


def sample(name):
    return files.read(on_disk(name, (FILES / name).read_bytes()))


def words(text):
    [reading] = lists.of_text(text)
    return reading.words


def choices(readings):
    return [", ".join(reading.words) for reading in readings]


@pytest.mark.parametrize(
    "text",
    [
        "Käse\nice cream\nÖl\n7 dwarfs",
        "Käse, ice cream, Öl, 7 dwarfs,",
        "Käse;ice cream;Öl;;\r\n\r\n7 dwarfs;;\r\n",
        "Käse\tice cream\t\tÖl\t7 dwarfs",
        'sep=;\n"Käse";"ice cream";"";"Öl";"7 dwarfs"',
        "1. Käse\n2) ice  cream\n3 - Öl\n(4) 7 dwarfs",
        "1 Käse\n2 ice cream\n3 Öl\n4 7 dwarfs",
        "1,Käse\n2,ice cream\n3,Öl\n4,7 dwarfs",
        "- Käse\n* ice cream\n• Öl\n  – 7 dwarfs",
        "„Käse“, “ice\u00a0cream”, 'Öl', 7 dwarfs",
        "Wörter\rKäse\rice cream\rKÄSE\rÖl\r7 dwarfs\rÖl",
        '```csv\n**Käse**\n"ice\ncream"\nÖl\n7 dwarfs\n```',
        "a) Käse\n+ ice cream\no\tÖl\n> 7 dwarfs",
        "1. Käse 2. ice cream, 3. Öl 4. 7 dwarfs",
        '["Käse", "ice cream", "Öl", "7 dwarfs"]',
        "['Käse', 'ice cream', 'Öl', '7 dwarfs']",
        '{"1": "Käse", "2": "ice cream", "3": "Öl", "4": "7 dwarfs"}',
        ",word,level\n,Käse,easy\nx,ice cream,\n,Öl,hard\n,7 dwarfs",
        "Nr.;Name\n1;Käse\n2;ice cream\n3;Öl\n4;7 dwarfs",
        "Rank,Thing\n10,Käse\n20,ice cream\n5,Öl\n1,7 dwarfs",
        "#,Word\n1,Käse\n2,ice cream\n3,Öl\n4,7 dwarfs",
        "| Word | Note |\n|---|---|\n| Käse | a |\n| ice cream | b |\n| Öl | c |\n| 7 dwarfs | d |",
        "# Food\nKäse  # smelly\nice cream // cold\nOther things:\nÖl\n7 dwarfs",
        "Our list\n========\nKäse\nice cream\nÖl\n7 dwarfs",
        "Our list\n\nKäse\nice cream\nÖl\n7 dwarfs\n\n\n",
        "Food: Käse, ice cream\nOther: Öl, 7 dwarfs, Käse",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_gives_the_same_words_however_it_was_written_and_saved(text, encoding):
    [reading] = files.read(on_disk("list.csv", text.encode(encoding)))
    assert reading.words == WORDS


@pytest.mark.parametrize(
    ("name", "first", "count"),
    [
        ("turkish-cp1254.csv", "kapı, şeker, yağmur", 25),
        ("german-macroman.csv", "Bär, Löwe, Brücke", 25),
        ("polish-cp1250.csv", "żaba, łódka, książka", 25),
        ("russian-cp1251.csv", "фонарь, гавань", 25),
        ("japanese-sjis.csv", "灯台, みなと", 25),
        ("title-row.csv", "lantern, harbour", 2),
        ("comment-above-header.csv", "lantern, harbour", 2),
        ("header-codename.csv", "LANTERN, HARBOUR", 2),
        ("slash-comments.txt", "lantern, harbour, walnut", 3),
        ("hash-comment-with-comma.txt", "lantern, harbour", 2),
        ("numbers-in-titles.txt", "12 Monkeys, 28 Days Later, 101 Dalmatians, 8 Mile", 6),
        ("label-before-list.txt", "dog, cat, mouse", 3),
        ("not-a-header.txt", "No, Yes, Maybe, Red", 6),
        ("flat.json", "lantern, harbour, ice cream", 3),
        ("nested.json", "lantern, harbour, ice cream", 3),
        ("nested-json.txt", "lantern, harbour, ice cream", 3),
        ("words.xlsx", "lantern, harbour, walnut", 3),
        ("same-word-twice.txt", "Straße, King's Cross, ice cream, KAPI", 4),
        ("hebrew.txt", "כלב", 3),
        ("arabic.txt", "قمر", 3),
        ("thai.txt", "แมว", 3),
        ("hindi.txt", "बिल्ली", 3),
        ("bengali.txt", "বিড়াল", 3),
        ("emoji.txt", "🦊", 3),
        ("vietnamese-capitals.txt", "SỔ, SỐ", 7),
        ("turkish-lowercase.txt", "inek, iğne, ısı", 3),
    ],
)
def test_files_that_once_went_wrong(name, first, count):
    [reading] = sample(name)
    assert ", ".join(reading.words).startswith(unicodedata.normalize("NFC", first))
    assert len(reading.words) == count


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("English,Spanish\nlantern,farol\nharbour,puerto", {"lantern, harbour", "farol, puerto"}),
        ("Tiere;Obst\nHund;Apfel\nMaus;Birne", {"Hund, Maus", "Tiere, Hund, Maus", "Apfel, Birne"}),
        ("a,b,c\nd,e,f", {"a, b, c, d, e, f", "b, e"}),
        ('{"en": ["dog", "cat"], "de": ["Hund", "Katze"]}', {"dog, cat", "Hund, Katze"}),
        ("one two three four\nsix ten two nine", {"one, two, three, four, six, ten, nine"}),
        ("Our list\nWord\ndog\ncat", {"dog, cat"}),
        ("Animals\nDOG\nCAT", {"DOG, CAT", "Animals, DOG, CAT"}),
        ("Rome\nOslo\nParis, Texas\nBern\nRiga", {"Rome, Oslo, Paris, Texas, Bern, Riga"}),
    ],
)
def test_an_ambiguous_list_gives_each_way_to_read_it(text, wanted):
    readings = lists.of_text(text)
    assert len(readings) > 1
    assert wanted <= set(choices(readings))


@pytest.mark.parametrize("number", ["1234567.0", "1e21", "0.00001"])
def test_a_large_or_tiny_number_is_no_word(number):
    assert words(f'["ruby", {number}]') == ["ruby"]


def test_json_records_give_their_words():
    assert words('[{"id": 1, "word": "Käse"}, {"id": 2, "word": "Öl"}]') == ["Käse", "Öl"]


def test_json_may_have_a_fence_comments_and_last_commas_but_must_be_whole():
    assert words('```json\n// Ours\n{"words": ["a // b", "c, ]",],}\n```') == ["a // b", "c, ]"]
    [reading] = lists.of_text('{"words": ["ruby", "jade"')
    assert (reading.words, list(reading.left_out.names)) == ([], [Dropped.BAD_JSON])


@pytest.mark.parametrize("text", ["Word", "Word,Category", "Word,Category\n,Things\n,Places"])
def test_a_header_without_words_gives_no_card(text):
    assert words(text) == []


def test_no_word_is_changed_by_what_only_looks_like_markup():
    kept = [
        "C#",
        "#1 fan",
        "-ology",
        "*NSYNC",
        "Star Wars: A New Hope",
        "AC/DC",
        "3.14 pie",
        "'tis",
    ]
    assert words("\n".join(kept)) == kept
    assert words('"Paris, Texas","the ""Boss""",o\'clock') == [
        "Paris, Texas",
        'the "Boss"',
        "o'clock",
    ]
    assert words("1. FC Köln\nBall\nTor\n2. Liga") == ["1. FC Köln", "Ball", "Tor", "2. Liga"]


def test_what_is_left_out_is_named_with_its_reason():
    [reading] = lists.of_text(f"word\n# hm\nморе\nதமிழ்\n1234\n{'x' * 41}\n{'x' * 40}\nМоре")
    assert reading.words == ["море", "x" * 40]
    assert reading.left_out.names == {
        Dropped.HEADING: ["word"],
        Dropped.COMMENT: ["# hm"],
        Dropped.UNDRAWABLE: ["தமிழ்"],
        Dropped.NO_LETTER: ["1234"],
        Dropped.TOO_LONG: ["x" * 41],
        Dropped.TWICE: ["Море"],
    }
    assert lists.of_text("1 Ball\n2 Tor")[0].left_out.names == {Dropped.NUMBERING: ["1", "2"]}


def test_a_text_past_the_limit_is_never_normalised():
    marks = "a" + "\u0301" * 300 + "\u0316" * 300
    [reading] = lists.of_text(marks)
    assert reading.left_out.names == {Dropped.TOO_LONG: [marks[:60]]}


def test_one_very_long_line_is_named_as_too_long():
    [reading] = lists.of_text("a" * 200_000)
    assert list(reading.left_out.names) == [Dropped.TOO_LONG]


@pytest.mark.parametrize("name", ["disc.gif", "disc.avif", "disc.bmp", "disc.tif", "disc.heic"])
def test_a_picture_is_read_in_any_format(name):
    card = Image.open(BytesIO(sample(name).jpeg))
    red, green, blue = card.getpixel((card.width // 2, card.height // 2))
    assert red > 150 > max(green, blue)


@pytest.mark.parametrize(
    ("name", "description"), [("5.jfif", "5.jfif"), ("\u202e123.jpg", "123.jpg")]
)
def test_a_picture_is_never_called_by_a_bare_number_nor_from_the_right(name, description):
    assert files.read(on_disk(name, photo())).description == description


def test_a_zip_from_a_mac_gives_its_pictures_named_after_their_files():
    archive = zipped(
        {
            "Holiday/": b"",
            "Holiday/Oma_im_Garten.JPG": photo(1),
            "Holiday/day 2/KaXXse.png": photo(2, "PNG"),
            "Holiday/broken.jpg": photo(4)[:200],
            "Holiday/README.txt": b"Have fun",
            "Holiday/.DS_Store": b"...",
            "__MACOSX/Holiday/._cat.webp": b"...",
        }
    ).replace(b"KaXXse", "Ka\u0308se".encode())  # Decomposed, and not flagged as UTF-8.
    inside, left_out = files.unzipped(on_disk("holiday.zip", archive))
    *pictures, broken = map(files.read, inside)
    assert [picture.description for picture in pictures] == ["Oma im Garten", "Käse"]
    assert broken is Dropped.UNREADABLE
    assert left_out.names == {Dropped.NOT_A_PICTURE: ["README.txt"]}


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("words.pdf", b"ruby", Dropped.OTHER_TYPE),
        ("figure.eps", b"%!PS-Adobe-3.0 EPSF-3.0", Dropped.OTHER_TYPE),
        ("figure.png", b"%!PS-Adobe-3.0 EPSF-3.0", Dropped.UNREADABLE),
        ("words.xlsx", zipped({"a": "b"}), Dropped.UNREADABLE),
        ("picture.txt", photo(), Dropped.NOT_TEXT),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_no_use_is_left_out(name, data, reason):
    assert files.read(on_disk(name, data)) is reason


@pytest.mark.parametrize("method", [ZIP_STORED, ZIP_DEFLATED, ZIP_BZIP2, ZIP_LZMA])
def test_a_zip_with_damaged_bytes_is_read_or_refused_and_never_an_error(method):
    tiny, rng, reasons = saved(Image.new("RGB", (4, 4)), "PNG"), Random(method), set()
    whole = zipped({"ä/ö.png": tiny, "descriptions.json": "{}", "words.json": '["a"]'}, method)
    for _ in range(150):
        damaged = bytearray(whole)
        for _ in range(rng.randint(1, 6)):
            damaged[rng.randrange(len(damaged))] = rng.choice([0, 255, rng.randrange(256)])
        try:
            inside, _left_out = files.unzipped(
                on_disk("a.zip", damaged[: rng.choice([999] * 9 + [99])])
            )
            check_sizes(inside)
            for file in inside:
                files.read(file)
            reasons.add(None)
        except Refusal as refusal:
            reasons.add(refusal.reason)
    assert {None, Reason.BAD_ZIP} <= reasons


def test_the_limit_on_words():
    def many(count):
        return ",".join(f"w{number}" for number in range(count))

    assert len(words(many(10_000))) == 10_000
    with refused(StorageReason.TOO_MANY_WORDS):
        words(many(10_001))


def test_the_limits_on_files_need_only_their_names_and_sizes():
    with refused(Reason.TEXT_TOO_LARGE):
        check_sizes([File("a.txt", 2**21 + 1)])
    with refused(Reason.UPLOAD_TOO_LARGE):
        check_sizes([File("a.zip", 150 * 2**20)] * 2)
    with refused(StorageReason.TOO_MANY_PICTURES):
        check_sizes([File("a.png", 1)] * 501)
    with refused(Reason.TOO_MANY_FILES):
        files.unzipped(
            on_disk("a.zip", zipped(dict.fromkeys(map(str, range(5001)), b""), ZIP_STORED))
        )


@pytest.mark.parametrize("side", [7200, 14_000])
def test_a_picture_of_too_many_pixels_is_refused_from_its_header(side):
    header = saved(Image.new("1", (side, side)), "PNG")[:100]
    with refused(Reason.PICTURE_TOO_LARGE, text="huge.png"):
        files.read(on_disk("huge.png", header))
