"""Reading a pack page by page, changing single cards, and downloading it."""

from games.codenames.cards import word_card
from matches.codenames.packs import Packs
from tests.support import simulation
from tests.support.uploads import photo, stock, zipped

WORDS = [f"gem{letter}{other}" for letter in "abcdefghi" for other in "vwxyz"]
RENAME = "Rename or describe a card"


async def cards(night, name):
    return await Packs(night.env.bot.services.database).cards(night.server.id, name)


async def opened(night, command="edit"):
    return await night.slash(night.moderator, f"keycard pack {command}", name="gems")


async def renamed(night, page, label, text):
    menu = page.menu(RENAME)
    value = next(option["value"] for option in menu["options"] if option["label"] == label)
    form = await night.moderator.select(page.message, [value], custom_id=menu["custom_id"])
    return night.answer(await night.moderator.submit_modal(form, {"text": text}))


async def test_show_pages_through_every_card_and_finds_one(night):
    await stock(night, "gems", WORDS)
    page, seen = await opened(night, "show"), []
    assert "Previous" not in page.labels
    while seen.append(page.alt) or "Next" in page.labels:
        page = await night.press(night.moderator, "Next", page)
    assert ", ".join(seen) == ", ".join(WORDS)
    found = await night.fill(night.moderator, "Find", page, text=" GEMEW")
    assert "“gemew” is card 2 here.\n-# Page 2 of 3" in found.text
    assert "No card" in (await night.fill(night.moderator, "Find", page, text="ruby")).text


async def test_a_word_is_renamed_in_its_place(night):
    await stock(night, "gems", ["rubby", "jade"])
    page = await renamed(night, await opened(night), "1. rubby", " ruby ")
    assert "“rubby” is now “ruby”" in page.text
    for text, cause in (
        ("JADE", "has “JADE” already"),
        ("1234", "no letter"),
        ("x" * 41, "over 40"),
    ):
        assert cause in (await renamed(night, page, "1. ruby", text)).text
    await renamed(night, page, "1. ruby", "Ruby")
    assert await cards(night, "gems") == [word_card("Ruby"), word_card("jade")]


async def test_a_photo_is_described(night):
    await stock(night, "gems", photos=1)
    page = await opened(night)
    assert "1 picture has no description" in page.text
    page = await renamed(night, page, "1. IMG 4100", "Oma: im Garten")
    assert page.alt == "Oma: im Garten"
    assert "no description" not in page.text


async def test_removing_a_card_asks_first_and_never_hits_another(night):
    await stock(night, "gems", ["ruby", "jade"])
    question = await night.choose(night.moderator, await opened(night), "Remove a card", "1. ruby")
    assert len(await cards(night, "gems")) == 2
    page = await night.press(night.moderator, "Remove", question)
    assert "has changed" in (await night.press_late(night.moderator, "Remove", question)).text
    assert await cards(night, "gems") == [word_card("jade")]
    question = await night.choose(night.moderator, page, "Remove a card", "1. jade")
    assert "the pack is gone" in (await night.press(night.moderator, "Remove", question)).text


async def read_back(night):
    page = await opened(night, "show")
    sent = await night.moderator.click(page.message, label="Download")
    for message in sent.followups:
        assert message.message.flags.ephemeral
        for file in message.message.attachments:
            upload = file.filename, simulation.file_bytes(night.env, file)
            await night.slash(night.moderator, "keycard pack add", name="copy", file=upload)
    return await cards(night, "copy")


async def test_a_pack_of_words_is_read_back_the_same(night):
    await stock(
        night, "gems", ["word", "# hash", '"quoted"', "1. FC", "a, b", "Title:", "قمر", "🦊"]
    )
    assert await read_back(night) == await cards(night, "gems")


async def test_so_is_one_with_pictures(night):
    archive = zipped({"words.json": '["ruby"]', **{f"{n}.png": photo(n, "PNG") for n in range(3)}})
    await night.slash(night.moderator, "keycard pack add", name="gems", file=("a.zip", archive))
    await renamed(night, await opened(night), "2. 0.png", "AC/DC_live?")
    assert await read_back(night) == await cards(night, "gems")


async def test_a_built_in_pack_can_be_read_but_not_edited(night):
    page = await night.slash(night.moderator, "keycard pack show", name="Reise")
    assert "Page 2 of 6" in (await night.press(night.moderator, "Next", page)).text
    assert "Edit" not in page.labels
    assert "built-in" in (await night.slash(night.moderator, "keycard pack edit", name="film")).text
