from threading import Event

import pytest
from PIL import Image

from cogs.codenames.packs import upload
from cogs.codenames.packs.refusals import Reason
from cogs.codenames.packs.upload import Dropped, File, check_sizes
from games.codenames.cards import describe
from matches.codenames.refusals import Reason as StorageReason
from tests.support.refusals import refused
from tests.support.uploads import photo, saved, zipped

WORDS = ["Käse", "ice cream", "Öl", "7 dwarfs"]


def taken(**files):
    named = {name.replace("_", "."): data for name, data in files.items()}
    return upload.read(
        "", [File(name, len(data), lambda data=data: data) for name, data in named.items()]
    )


def names(found):
    return [describe(card.card, "en") for card in found.cards.values()]


@pytest.mark.parametrize(
    "text",
    [
        "Käse\nice cream\nÖl\n7 dwarfs",
        "Käse, ice cream, Öl, 7 dwarfs,",
        "Käse;ice cream;;\r\n\r\nÖl;7 dwarfs;;\r\n",
        "Käse\tice cream\t\tÖl\t7 dwarfs",
        'sep=;\n"Käse";"ice cream";""\n"Öl" ; "7 dwarfs"',
        "1. Käse\n2) ice  cream\n3 - Öl\n(4) 7 dwarfs",
        "1 Käse\n2 ice cream\n3 Öl\n4 7 dwarfs",
        "1,Käse\n2,ice cream\n3,Öl\n4,7 dwarfs",
        "- Käse\n* ice cream\n• Öl\n  – 7 dwarfs",
        "„Käse“, “ice\u00a0cream”, 'Öl', 7 dwarfs",
        "Wörter\rKäse\rice cream\rKÄSE\rÖl\r7 dwarfs\rÖl",
        '```csv\n**Käse**\n"ice cream\nÖl"\n7 dwarfs\0\n```',
        "a) Käse\n+ ice cream\no\tÖl\n> 7 dwarfs",
        "1. Käse 2. ice cream, 3. Öl 4. 7 dwarfs",
        '["Käse", "ice cream", "Öl", "7 dwarfs"]',
        ",word,level\n,Käse,easy\nx,ice cream,\n,Öl,hard\n,7 dwarfs",
        "Nr.;Name\n1;Käse\n2;ice cream\n3;Öl\n4;7 dwarfs",
        "# Food\nKäse\nice cream\nOther things:\nÖl\n7 dwarfs",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_list_gives_the_same_words_however_it_was_written_and_saved(text, encoding):
    assert names(taken(list_csv=text.encode(encoding))) == WORDS


def test_a_quoted_cell_keeps_its_commas_and_quotes():
    found = upload.read('"Paris, Texas","the ""Boss""",o\'clock,3.14 pie,T-shirt', [])
    assert names(found) == ["Paris, Texas", 'the "Boss"', "o'clock", "3.14 pie", "T-shirt"]


def test_a_number_is_only_numbering_if_most_lines_have_one():
    assert names(upload.read("1. FC Köln\nBall\nTor\n2. Liga", [])) == [
        "1. FC Köln",
        "Ball",
        "Tor",
        "2. Liga",
    ]
    assert names(upload.read("1 Ball\n2 Tor\n3 Netz\n➢ Thanks", [])) == [
        "Ball",
        "Tor",
        "Netz",
        "Thanks",
    ]


def test_a_picture_is_never_called_by_a_bare_number():
    assert names(taken(**{"5_jfif": photo()})) == ["5.jfif"]


def test_what_is_left_out_is_named_with_its_reason():
    found = upload.read(
        f"word\nморе\n海\nθάλασσα\nبحر\nsea 🌊\n1234\n{'x' * 41}\n{'x' * 40}\nМоре", []
    )
    assert names(found) == ["море", "海", "θάλασσα", "x" * 40]
    assert found.dropped == {
        Dropped.HEADING: ["word"],
        Dropped.UNDRAWABLE: ["بحر", "sea 🌊"],
        Dropped.NO_LETTER: ["1234"],
        Dropped.TOO_LONG: ["x" * 41],
        Dropped.TWICE: ["Море"],
    }


def test_a_zip_from_a_mac_gives_its_pictures_named_after_their_files():
    archive = zipped(
        {
            "Holiday/": b"",
            "Holiday/Oma_im_Garten.JPG": photo(1),
            "Holiday/day 2/KaXXse.png": photo(2, "PNG"),
            "Holiday/cat.webp": photo(3, "WEBP"),
            "Holiday/cat copy.webp": photo(3, "WEBP"),
            "Holiday/broken.jpg": photo(4)[:200],
            "Holiday/IMG_1.HEIC": b"...",
            "Holiday/.DS_Store": b"...",
            "__MACOSX/Holiday/._cat.webp": b"...",
        }
    ).replace(b"KaXXse", "Ka\u0308se".encode())  # Decomposed, and not flagged as UTF-8.
    found = taken(holiday_zip=archive)
    assert names(found) == ["Oma im Garten", "Käse", "cat"]
    assert found.dropped == {
        Dropped.TWICE: ["cat copy.webp"],
        Dropped.UNREADABLE: ["broken.jpg"],
        Dropped.NOT_A_PICTURE: ["IMG_1.HEIC"],
    }


def test_a_file_of_another_type_is_left_out_by_name():
    found = taken(words_xlsx=zipped({"a": "b"}), picture_txt=photo())
    assert found.dropped == {
        Dropped.OTHER_TYPE: ["words.xlsx"],
        Dropped.NOT_TEXT: ["picture.txt"],
    }


def test_a_damaged_zip_is_refused():
    archive = zipped({"a.png": photo(1, "PNG")})
    for damaged in (archive[:100], archive[:60] + b"\0" * 20 + archive[80:]):
        with refused(Reason.BAD_ZIP, text="a.zip"):
            taken(a_zip=damaged)


def test_the_limit_on_words():
    def many(count):
        return ",".join(f"w{number}" for number in range(count))

    assert len(upload.read(many(10_000), []).cards) == 10_000
    with refused(StorageReason.TOO_MANY_WORDS):
        upload.read(many(10_001), [])


def test_the_limits_on_files_need_only_their_names_and_sizes():
    with refused(Reason.TEXT_TOO_LARGE):
        check_sizes([File("a.txt", 2**21 + 1, None)])
    with refused(Reason.UPLOAD_TOO_LARGE):
        check_sizes([File("a.zip", 150 * 2**20, None)] * 2)


def test_a_zip_past_a_limit_is_refused_from_its_directory():
    with refused(StorageReason.TOO_MANY_PICTURES):
        taken(a_zip=zipped({f"{number}.png": b"" for number in range(501)}))
    with refused(Reason.UPLOAD_TOO_LARGE):
        taken(a_zip=zipped({f"{number}.png": bytes(2**20) for number in range(201)}))


@pytest.mark.parametrize("side", [7200, 14_000])
def test_a_picture_of_too_many_pixels_is_refused_from_its_header(side):
    header = saved(Image.new("1", (side, side)), "PNG")[:100]
    with refused(Reason.PICTURE_TOO_LARGE, text="huge.png"):
        taken(huge_png=header)


def test_an_abandoned_upload_opens_no_more_pictures():
    abandoned = Event()

    def first():
        abandoned.set()
        return photo(1)

    files = [File("first.jpg", 1, first), File("second.jpg", 1, lambda: photo(2))]
    assert names(upload.read("", files, abandoned)) == ["first"]
