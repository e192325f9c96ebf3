"""Adding to a pack: the form, the answer with its questions, and Undo."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import discord
from discord import SelectOption, ui
from pydantic import TypeAdapter

from cogs.codenames.packs import choosing, report
from cogs.codenames.packs.context import PackContext, pack_id
from cogs.codenames.packs.reading.files import check_sizes
from cogs.codenames.packs.reading.found import Dropped, Reading, Way
from cogs.codenames.packs.refusals import Reason
from cogs.codenames.packs.upload import Upload, Uploads, announced
from cogs.ui.components import Button, Menu, Row
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, plain, small
from cogs.ui.message import Message
from cogs.ui.modals import answers, modal
from games.codenames.cards import describe, word_card
from games.codenames.spelling import tidy
from games.refusal import Illegal, Malformed
from matches.codenames.packs import check_room
from matches.codenames.readings import Readings

_LONGEST_NAME = 32
_SHOWN = 10
_READING = TypeAdapter(Reading)
_WAYS = {
    Way.EVERYTHING: N_("Everything"),
    Way.BELOW_FIRST_ROW: N_("Everything below “{title}”"),
    Way.COLUMN: N_("The column with “{title}”"),
    Way.COLUMN_BELOW_TITLE: N_("The column below “{title}”"),
    Way.SHEET: N_("The sheet “{title}”"),
    Way.WHOLE_LINES: N_("Each line is one card"),
    Way.SPLIT_AT_SPACES: N_("Each word is one card"),
}


async def checked_name(ctx: PackContext, typed: str) -> str:
    """Return the name of a pack that can be added to, or refuse it."""
    name = choosing.pack_name(typed)
    has_letter = any(character.isalnum() for character in name)
    if len(name) > _LONGEST_NAME or not has_letter or re.search(choosing.SEPARATORS, name):
        raise Malformed(Reason.BAD_NAME, limit=_LONGEST_NAME)
    own = await ctx.packs.of(ctx.server)
    # A word that means Travel in some other language is free, and so is a name that is in use.
    if choosing.built_in(name, ("en", ctx.language.code)) and all(p.name != name for p in own):
        raise Malformed(Reason.BUILT_IN_NAME, text=name)
    check_room(own, name)
    return name


def form(name: str, _: Language) -> ui.Modal:
    """Build the form that takes pasted words and files."""
    pasted: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="words", style=discord.TextStyle.paragraph, required=False
    )
    files = ui.FileUpload[ui.Modal](custom_id="files", required=False, min_values=0, max_values=10)
    return modal(
        _("Add to a pack"),
        pack_id("add", name),
        ui.Label(text=_("Words"), description=_("One a line, or with commas."), component=pasted),
        ui.Label(
            text=_("Files"),
            description=_("Lists of words, pictures, or ZIPs of pictures."),
            component=files,
        ),
    )


def _preview(reading: Reading, _: Language) -> str:
    text = f"{report.size(len(reading.words), 0, _)}: {', '.join(reading.words[:20])}"
    return text if len(text) <= 100 else text[:99] + "…"


def _menus(upload: Upload, name: str, number: int, _: Language) -> Iterator[Row]:
    """An option's value is its reading's position among all of the upload's."""
    position = 0
    for index, (file, readings) in enumerate(upload.questions):
        options = [
            SelectOption(
                label=_(_WAYS[reading.way], title=reading.title),
                description=_preview(reading, _),
                value=str(position + offset),
            )
            for offset, reading in enumerate(readings)
        ]
        position += len(readings)
        placeholder = (
            _("Which words of {file}?", file=tidy(file[:60]))
            if file
            else _("Which of the pasted words?")
        )
        yield [Menu(placeholder, pack_id("reading", name, number, index), options)]


async def _store(ctx: PackContext, name: str, upload: Upload) -> None:
    _, number = ctx.language, ctx.interaction.id
    if not (upload.cards or upload.questions):
        faults = report.left_out(upload.left_out, _)
        raise Malformed(Reason.NOTHING_USABLE if faults else Reason.NOTHING_GIVEN, report=faults)
    added = await ctx.packs.add(ctx.server, name, upload.cards, upload.jpegs, number)
    twice = Counter(upload.cards) - Counter(added)
    upload.left_out.add(Dropped.TWICE, (describe(card, _.code) for card in twice.elements()))
    text, rows = "", list(_menus(upload, name, number, _))
    if upload.cards:
        pack = next(each for each in await ctx.packs.of(ctx.server) if each.name == name)
        text = _(
            "Added {added} to **{name}**, which now holds {size}. Choose it with `pack` in"
            " `/codenames start`, or among the lobby's options.",
            added=report.size_of(added, _),
            name=plain(name),
            size=report.size(pack.words, pack.pictures, _),
        )
    question = _("**A list can be read in several ways.** Choose one below to add its words.")
    below = lines(
        report.left_out(upload.left_out, _),
        small(report.about_descriptions(added, _)),
        question if rows else None,
    )
    if added:
        undo = Button(_("Undo"), pack_id("undo", name, number))
        rows.append([undo, Button(_("Edit"), pack_id("edit", name))])
    names = report.first([describe(card, _.code) for card in added[:100]], len(added), 300, _)
    above, image = lines(text, names), report.sheet(added[:_SHOWN], _)
    await ctx.reply(Message(above, image, below, rows) if above else Message(below, rows=rows))


async def add(
    ctx: PackContext,
    uploads: Uploads,
    name: str,
    pasted: str,
    attachments: Sequence[discord.Attachment],
) -> None:
    """Add what can be read beyond doubt, and ask about the rest."""
    check_sizes([announced(attachment) for attachment in attachments])
    await ctx.think()
    async with ctx.changing:
        upload = await uploads.read(pasted, attachments)
        if upload.questions:
            stored = [
                _READING.dump_json(each).decode()
                for _file, ways in upload.questions
                for each in ways
            ]
            now = ctx.services.gate.now()
            await Readings(ctx.services.database).keep(ctx.server, ctx.interaction.id, stored, now)
        await _store(ctx, name, upload)


async def add_from_form(ctx: PackContext, uploads: Uploads) -> None:
    """Take the submitted form."""
    fields, uploaded = answers(ctx.data), ctx.data.get("resolved", {}).get("attachments", {})
    # discord.py builds these only for the forms that it keeps in memory.
    state = ctx.interaction._state
    files = [discord.Attachment(data=uploaded[n], state=state) for n in fields.get("files", ())]
    await add(ctx, uploads, ctx.argument, "".join(fields.get("words", ())), files)


async def add_chosen_reading(ctx: PackContext) -> None:
    """Take the answer to a question. The question stays, in case it was the wrong one."""
    assert ctx.custom_id
    await ctx.think()
    stored = await Readings(ctx.services.database).chosen(
        ctx.server, ctx.custom_id.match, int(ctx.choice)
    )
    reading = _READING.validate_json(stored)
    upload = Upload([word_card(word) for word in reading.words], left_out=reading.left_out)
    async with ctx.changing:
        await _store(ctx, ctx.argument, upload)


async def undo(ctx: PackContext) -> None:
    """Take an upload's cards out again."""
    assert ctx.custom_id
    _, name = ctx.language, ctx.argument
    await ctx.interaction.response.defer()
    async with ctx.changing:
        if not (cards := await ctx.packs.undo(ctx.server, name, ctx.custom_id.match)):
            raise Illegal(Reason.NOTHING_TO_UNDO)
        await ctx.after_removing(name)
    await ctx.edit(
        Message(
            _(
                "Took {size} out of **{name}** again.",
                size=report.size_of(cards, _),
                name=plain(name),
            )
        )
    )
