import sqlite3
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image

from games.codenames import words
from games.codenames.cards import photo_of, word_of
from matches.codenames.packs import Packs
from tests.support.uploads import FILES, photo, stock, zipped

THIRTY = [f"gem{letter}{other}" for letter in "abcdef" for other in "vwxyz"]


async def add(night, name, file, data):
    return await night.slash(night.moderator, "keycard pack add", name=name, file=(file, data))


async def add_words(night, name, words):
    return await add(night, name, "words.txt", "\n".join(words).encode())


async def listed(night):
    return (await night.slash(night.moderator, "keycard pack list")).text


def stored_photos(tmp_path):
    with closing(sqlite3.connect(tmp_path / "keycard.db")) as database:
        return database.execute("SELECT COUNT(*) FROM photos").fetchone()[0]


async def test_a_pack_is_added_appended_to_shown_and_removed(night):
    answer = await add_words(night, " Our  Gems", ["ruby", "Jade", "தமிழ்", "jade"])
    assert (answer.private, bool(answer.images)) == (True, True)
    for part in (
        "Added 2 words to **our gems**",
        "ruby, Jade",
        "cannot draw its characters): தமிழ்",
    ):
        assert part in answer.text
    again = await add_words(night, "OUR GEMS", ["RUBY", "opal"])
    assert "Added 1 word to **our gems**, which now holds 3 words" in again.text
    assert "(there already): RUBY" in again.text
    await night.restart()
    assert "**our gems**: 3 words" in await listed(night)
    shown = await night.slash(night.moderator, "keycard pack show", name="our gems")
    assert "ruby, Jade, opal" in shown.text
    await night.confirmed(night.moderator, "keycard pack remove", name="Our Gems")
    assert "no packs of its own" in await listed(night)


async def test_without_a_file_a_form_takes_pasted_words_and_files(night):
    form = await night.moderator.slash(night.channel, "keycard pack add", name="both")
    await night.restart()
    files = [("cat.jpg", photo(1)), ("dog.png", photo(2, "PNG")), ("more.csv", b"opal;onyx")]
    result = await night.moderator.submit_modal(form, {"words": "ruby, jade", "files": files})
    assert "Added 4 words and 2 pictures" in night.answer(result).text
    form = await night.moderator.slash(night.channel, "keycard pack add", name="empty")
    assert "no words or pictures" in night.answer(await night.moderator.submit_modal(form, {})).text


@pytest.mark.parametrize("command", ["add", "list", "show", "edit", "remove"])
async def test_packs_are_for_managers(night, command):
    options = {} if command == "list" else {"name": "film"}
    attempt = night.slash(night.fox, f"keycard pack {command}", **options)
    assert "Manage Server" in await night.refused(attempt)


async def test_a_pack_is_visible_to_its_server_only(night):
    await stock(night, "gems", THIRTY)
    elsewhere = night.env.create_guild("elsewhere")
    stranger, channel = elsewhere.add_member(night.fox.user), elsewhere.create_text_channel("games")
    result = await stranger.slash(channel, "codenames start", pack="gems")
    assert "There is no pack" in night.answer(result).text
    assert await stranger.autocomplete(channel, "codenames start", "pack", "ge") == []
    offered = await night.fox.autocomplete(night.channel, "codenames start", "pack", "film, ge")
    assert [choice["value"] for choice in offered] == ["film, gems"]


async def test_a_failed_upload_stores_nothing(night, tmp_path):
    huge = Image.new("1", (7200, 7200))
    huge.save(png := BytesIO(), "PNG")
    for name, file, data, cause in (
        ("a,b", "a.txt", b"ruby", "no comma"),
        ("x" * 33, "a.txt", b"ruby", "1 to 32 characters"),
        ("Travel", "a.txt", b"ruby", "built-in"),
        ("new", "a.pdf", b"ruby", "not a TXT"),
        ("new", "a.zip", zipped({"a.jpg": photo(), "b.png": png.getvalue()}), "50 megapixels"),
    ):
        assert cause in (await add(night, name, file, data)).text
    assert ("no packs of its own" in await listed(night), stored_photos(tmp_path)) == (True, 0)


async def test_the_limits_hold_across_uploads(night):
    await stock(night, "pack 0", [f"w{number}" for number in range(9999)])
    assert "10000 words" in (await add_words(night, "pack 0", ["one", "two"])).text
    for number in range(1, 25):
        await stock(night, f"pack {number}", ["ruby"])
    assert "25 packs" in (await add_words(night, "one more", ["ruby"])).text
    assert "Added 1 word" in (await add_words(night, "pack 0", ["one"])).text
    assert (
        "1 of 500" in (await night.slash(night.moderator, "keycard pack show", name="pack 0")).text
    )
    await night.slash(night.fox, "codenames start")
    assert (
        len((await night.press(night.fox, "Options")).menu("This server's packs")["options"]) == 25
    )


async def test_packs_are_combined_by_name_in_any_language(night):
    await stock(night, "gems", THIRTY * 4 + [f"x{word}" for word in THIRTY])
    await night.deal_codenames(pack=" Geschichte; GEMS ")
    dealt = {word_of(card) for card in (await night.state()).board.cards}
    history = set(words.words("history", "en"))
    assert (len(dealt), bool(dealt & history)) == (25, True)
    assert dealt - history
    assert all("gem" in word for word in dealt - history)


async def test_packs_are_chosen_in_the_lobby(night):
    await add(night, "cats", "cat.jpg", photo())
    await night.slash(night.fox, "codenames start")
    panel = await night.choose(
        night.fox, await night.press(night.fox, "Options"), "Word packs", "Film"
    )
    assert "Cards: words" in night.board.text
    await night.choose(night.fox, panel, "This server's packs", "cats")
    assert ("Packs: Film, cats" in night.board.text, "Cards: mixed" in night.board.text) == (
        True,
        True,
    )


async def test_choosing_a_pack_keeps_a_mixed_board_and_forgets_a_removed_pack(night):
    await stock(night, "gems", THIRTY)
    await night.slash(night.fox, "codenames start", cards="mixed", pack="gems")
    await night.confirmed(night.moderator, "keycard pack remove", name="gems")
    await night.choose(night.fox, await night.press(night.fox, "Options"), "Word packs", "Film")
    assert (await night.match()).table.setup.options == {"cards": "mixed", "pack": "film"}


async def test_a_small_pack_is_topped_up_and_the_board_says_so(night):
    await stock(night, "gems", THIRTY[:7])
    await night.deal_codenames(pack="gems")
    assert "too small, so 18 are built-in cards" in night.board.text


async def test_a_packs_words_stay_text(night):
    await add_words(
        night,
        "tricks",
        ["@everyone", "a**b**c", "x `y` z", "<@1>z"]
        + ["a" + "_" * 38 + c for c in "abcdefghijklmnopqrstu"],
    )
    spymaster, *_ = await night.deal_codenames(pack="tricks")
    text_board = await night.slash(night.crow, "codenames board", text=True)
    for text in (text_board.text, night.dms(spymaster)[0].text):
        assert [trick for trick in ("@everyone", "**b**", "`y`", "<@1>") if trick in text] == []


async def test_a_game_of_photos_outlives_its_pack(night, tmp_path):
    await add(night, "trip", "trip.zip", zipped({f"day_{n}.jpg": photo(n) for n in range(30)}))
    spymaster, operative, *_ = await night.deal_codenames(pack="trip")
    game, before = await night.state(), night.board
    assert all(map(photo_of, game.board.cards))
    assert Image.open(BytesIO(before.images[0])).format == "JPEG"
    await night.confirmed(night.moderator, "keycard pack remove", name="trip")
    await night.restart()
    await night.slash(night.crow, "codenames board")
    assert (night.board.images, stored_photos(tmp_path)) == (before.images, 20)
    await night.slash(spymaster, "codenames clue", word="day", number="1")
    await night.slash(operative, "codenames guess", card=str(game.key.index("assassin") + 1))
    await night.restart()
    assert stored_photos(tmp_path) == 0
    await night.press(night.fox, "Rematch")
    assert "The chosen packs are gone" in night.board.text


async def test_an_ambiguous_list_is_asked_about_and_the_answer_can_be_undone(night):
    question = await add(night, "two", "two.csv", (FILES / "two-languages.csv").read_bytes())
    assert "no packs of its own" in await listed(night)
    await night.restart()
    menu = "Which words of two.csv?"
    added = await night.choose(night.moderator, question, menu, "The column below “Spanish”")
    assert "farol, puerto" in added.text
    assert "Took 2 words out" in (await night.press(night.moderator, "Undo", added)).text
    assert "no packs of its own" in await listed(night)
    await night.wait(25 * 3600)
    late = await night.choose(night.moderator, question, menu, "The column below “English”")
    assert "upload it again" in late.text


async def test_undo_takes_out_only_what_that_upload_added(night, tmp_path):
    await stock(night, "gems", ["ruby"])
    answer = await add(
        night, "gems", "a.zip", zipped({"words.json": '["RUBY", "jade"]', "IMG_1.jpg": photo()})
    )
    assert "1 picture has no description" in answer.text
    await night.press(night.moderator, "Undo", answer)
    assert "**gems**: 1 word" in await listed(night)
    assert stored_photos(tmp_path) == 0
    assert "no longer" in (await night.press_late(night.moderator, "Undo", answer)).text


async def test_a_server_has_a_quota_for_pictures_and_can_add_words_beyond_it(night):
    for number in range(4):
        await stock(night, f"trip {number}", photos=500)
    assert "2000 pictures in all" in (await add(night, "more", "cat.jpg", photo())).text
    await stock(night, "trip 0", ["ruby"])
    assert "1 word and 500 pictures" in await listed(night)


async def test_words_that_an_earlier_release_stored_are_known_again(night):
    await stock(night, "old", ["Straße", "ice-cream"])
    await night.env.bot.services.database.write("UPDATE pack_cards SET likeness = substr(card, 6)")
    await stock(night, "old", ["STRASSE", "Ice Cream", "new"])
    assert "**old**: 3 words" in await listed(night)


async def test_a_lobby_notices_at_once_that_its_pack_was_removed(night):
    await stock(night, "gems", THIRTY)
    await night.slash(night.fox, "codenames start", pack="gems")
    await night.confirmed(night.moderator, "keycard pack remove", name="gems")
    assert "The pack **gems** has been removed" in night.board.text


async def test_a_lobby_notices_a_pack_that_does_not_suit_its_cards(night):
    await stock(night, "gems", THIRTY)
    await night.slash(night.fox, "codenames start", pack="gems")
    await night.choose(
        night.fox, await night.press(night.fox, "Options"), "Cards", "Cards: pictures"
    )
    assert "**gems** has nothing for “Cards: pictures”" in night.board.text
    await night.press(night.fox, "Play with computers")
    assert "too small" not in night.board.text


async def test_a_lobby_with_a_computer_warns_of_pictures_without_descriptions(night):
    await stock(night, "trip", photos=20)
    await night.slash(night.fox, "codenames start", pack="trip")
    assert "without a description" not in night.board.text
    await night.slash(night.fox, "codenames computer")
    assert "100 percent of the cards are pictures without a description" in night.board.text


async def test_a_servers_default_packs_start_each_game_until_they_are_removed(night):
    async def lobby(**options):
        await night.slash(night.fox, "codenames start", **options)
        text = night.board.text
        await night.slash(night.fox, "codenames stop")
        return text

    await stock(night, "gems", THIRTY)
    panel = await night.slash(night.moderator, "keycard pack list")
    await night.choose(night.moderator, panel, "This server's packs", "gems")
    assert "Cards: words\n-# Packs: gems" in await lobby()
    assert "Packs: Film\n" in await lobby(pack="film") + "\n"
    assert "gems" not in await lobby(cards="pictures")
    await night.confirmed(night.moderator, "keycard pack remove", name="gems")
    assert "gems" not in await lobby()


async def test_many_large_packs_are_dealt_from_evenly(night):
    for name in "abc":
        await stock(night, name, [f"{name}{number}" for number in range(3000)])
    packs = Packs(night.env.bot.services.database)
    shares = [await packs.sample(night.server.id, list("abc"), 4000, which) for which in range(3)]
    assert [len(share) for share in shares] == [3000] * 3
    assert len(set().union(*shares)) == 9000
