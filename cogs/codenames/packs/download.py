"""A pack as files that `add` reads back the same: JSON for words alone, and else ZIPs."""

import json
from collections.abc import AsyncIterator, Sequence
from io import BytesIO
from zipfile import ZipFile

import discord

from cogs.codenames.packs import pages
from cogs.codenames.packs.context import PackContext
from cogs.codenames.packs.reading.files import DESCRIPTIONS, WORDS
from cogs.ui.message import Message
from games.codenames.cards import describe, photo_of, word_of
from matches.codenames.photos import Photos

_PICTURES_A_FILE = 125  # Even the largest then stay below the 10 MB that Discord takes.


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, indent=1).encode()


async def _files(cards: Sequence[str], photos: Photos) -> AsyncIterator[tuple[str, bytes]]:
    """Yield the end of each file's name, with its content."""
    words = [word for card in cards if (word := word_of(card))]
    pictures = [(photo, describe(card, "")) for card in cards if (photo := photo_of(card))]
    if not pictures:
        yield ".json", _json(words)
    for part, start in enumerate(range(0, len(pictures), _PICTURES_A_FILE), 1):
        batch = {
            f"{start + n:03}.jpg": each
            for n, each in enumerate(pictures[start:][:_PICTURES_A_FILE], 1)
        }
        jpegs = await photos.load([photo for photo, _text in batch.values()])
        with ZipFile(file := BytesIO(), "w") as archive:
            if words and not start:
                archive.writestr(WORDS, _json(words))
            archive.writestr(
                DESCRIPTIONS, _json({name: text for name, (_id, text) in batch.items()})
            )
            for name, (photo, _text) in batch.items():
                archive.writestr(name, jpegs[photo])
        yield f"-{part}.zip" if len(pictures) > _PICTURES_A_FILE else ".zip", file.getvalue()


async def send(ctx: PackContext) -> None:
    """Hand the pressed pack out in private, one message to a file."""
    await ctx.think()
    async with ctx.changing:
        page, _ = await pages.opened(ctx, ctx.argument), ctx.language
        await ctx.reply(Message(_("Here is the pack. `/keycard pack add` reads it back as it is.")))
        stem = "".join(letter if letter.isalnum() else "-" for letter in page.name)
        async for ending, content in _files(page.cards, ctx.packs.photos):
            file = discord.File(BytesIO(content), stem + ending)
            await ctx.interaction.followup.send(file=file, ephemeral=True)
