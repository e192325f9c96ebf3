"""A pack page by page, and changing single cards on those pages."""

import asyncio
import math
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle, SelectOption, ui

from cogs.codenames.names import name as name_of
from cogs.codenames.packs import choosing, report
from cogs.codenames.packs.context import PackContext, pack_id
from cogs.codenames.packs.reading.found import Dropped
from cogs.codenames.packs.reading.lists import LONGEST_WORD, fault
from cogs.codenames.packs.refusals import Reason
from cogs.ui.components import Button, CustomId, Menu, Row
from cogs.ui.language import Language
from cogs.ui.markup import lines, plain, small
from cogs.ui.message import Message
from cogs.ui.modals import answers, modal
from games.codenames import words
from games.codenames.cards import describe, photo_card, photo_of, word_card
from games.codenames.spelling import bare, tidy
from games.refusal import Illegal, Malformed

_PAGE = 20


class Page(NamedTuple):
    """A pack's cards, and which page of them is open."""

    name: str
    cards: Sequence[str]
    number: int = 0
    editing: bool = False

    @property
    def last(self) -> int:
        """The number of the last page."""
        return max(0, math.ceil(len(self.cards) / _PAGE) - 1)

    def at(self, position: int) -> "Page":
        """Turn to the page that has the card at this position, or to the last."""
        return self._replace(number=min(position // _PAGE, self.last))


async def opened(ctx: PackContext, typed: str, *, editing: bool = False) -> Page:
    """Return the first page of a pack, which for reading may be a built-in one."""
    is_own = any(p.name == choosing.pack_name(typed) for p in await ctx.packs.of(ctx.server))
    if not (editing or is_own) and (pack := choosing.built_in(typed)):
        return Page(pack, [word_card(word) for word in words.words(pack, ctx.language.code)])
    name = await ctx.own(typed)
    return Page(name, await ctx.packs.cards(ctx.server, name), editing=editing)


def _reference(cards: Sequence[str], position: int) -> int:
    """A card's position, with a checksum that tells if another has taken its place."""
    return position << 32 | zlib.crc32(cards[position].encode())


def _position(cards: Sequence[str], reference: int) -> int:
    if (position := reference >> 32) >= len(cards) or _reference(cards, position) != reference:
        raise Illegal(Reason.CARD_IS_GONE)
    return position


def _rows(page: Page, positions: range, _: Language) -> list[Row]:
    name, action = page.name, "edit-page" if page.editing else "page"
    turning = [
        Button(label, pack_id(action, name, key, max(0, to)), enabled=0 <= to <= page.last)
        for key, (label, to) in enumerate(
            ((_("Previous"), page.number - 1), (_("Next"), page.number + 1))
        )
    ]
    find = Button(_("Find"), pack_id("find", name, int(page.editing)))
    if not page.editing:
        edit = (
            []
            if name in words.PACKS
            else [Button(_("Edit"), pack_id("edit-page", name, 2, page.number))]
        )
        return [
            [*turning, find],
            [Button(_("Download"), pack_id("download", name), ButtonStyle.primary), *edit],
        ]
    options = [
        SelectOption(
            label=f"{n}. {tidy(describe(page.cards[at], _.code))}",
            value=str(_reference(page.cards, at)),
        )
        for n, at in enumerate(positions, 1)
    ]
    return [
        [Menu(_("Rename or describe a card"), pack_id("rename", name), options)],
        [Menu(_("Remove a card"), pack_id("drop", name), options)],
        [*turning, find],
    ]


def message(page: Page, _: Language, news: str = "") -> Message:
    """Write a page: its cards by name and as they look, and the buttons."""
    positions = range(page.number * _PAGE, min(len(page.cards), (page.number + 1) * _PAGE))
    shown = [page.cards[position] for position in positions]
    where = _("Page {number} of {count}", number=page.number + 1, count=page.last + 1)
    text = lines(
        _.labelled(f"**{plain(name_of(page.name, _))}**", report.size_of(page.cards, _)),
        ", ".join(plain(describe(card, _.code)) for card in shown),
    )
    below = lines(
        news, small(lines(where, report.about_descriptions(shown, _) if page.editing else None))
    )
    return Message(text, report.sheet(shown, _), below, _rows(page, positions, _))


async def turn(ctx: PackContext) -> None:
    """Show another page in place of the pressed one."""
    assert ctx.custom_id
    await ctx.interaction.response.defer()
    page = await opened(ctx, ctx.argument, editing=ctx.custom_id.action == "edit-page")
    await ctx.edit(message(page.at((ctx.custom_id.turn or 0) * _PAGE), ctx.language))


def _one_line(title: str, label: str, custom_id: CustomId, default: str = "") -> ui.Modal:
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text", default=default or None, max_length=2 * LONGEST_WORD
    )
    return modal(title, custom_id, ui.Label(text=label, component=field))


async def ask_what_to_find(ctx: PackContext) -> None:
    """Open the form that finds a card."""
    assert ctx.custom_id
    _, custom_id = ctx.language, ctx.custom_id._replace(action="find-now")
    await ctx.interaction.response.send_modal(
        _one_line(_("Find"), _("A part of the card's name"), custom_id)
    )


async def find(ctx: PackContext) -> None:
    """Turn to the card of that name, or else to the first with that in its name."""
    assert ctx.custom_id
    _, typed = ctx.language, answers(ctx.data)["text"][0]
    await ctx.interaction.response.defer()
    page, wanted = await opened(ctx, ctx.argument, editing=bool(ctx.custom_id.match)), bare(typed)
    names = await asyncio.to_thread(lambda: [bare(describe(card, _.code)) for card in page.cards])
    if not (wanted and (found := [at for at, name in enumerate(names) if wanted in name])):
        raise Malformed(Reason.NO_SUCH_CARD, text=typed)
    at = min(found, key=lambda at: names[at] != wanted)
    news = _(
        "“{text}” is card {number} here.",
        text=plain(describe(page.cards[at], _.code)),
        number=at % _PAGE + 1,
    )
    await ctx.edit(message(page.at(at), _, news))


async def ask_for_the_name(ctx: PackContext) -> None:
    """Open the form that renames a word or describes a photo."""
    page, _ = await opened(ctx, ctx.argument, editing=True), ctx.language
    card = page.cards[_position(page.cards, reference := int(ctx.choice))]
    label = _("What does the picture show?") if photo_of(card) else _("The word")
    custom_id = pack_id("rename-now", page.name, reference)
    await ctx.interaction.response.send_modal(
        _one_line(_("Edit"), label, custom_id, describe(card, _.code))
    )


async def rename(ctx: PackContext) -> None:
    """Take that form. Running games keep the card as it was."""
    assert ctx.custom_id
    _, text = ctx.language, tidy(answers(ctx.data)["text"][0])
    await ctx.interaction.response.defer()
    async with ctx.changing:
        page = await opened(ctx, ctx.argument, editing=True)
        old = page.cards[at := _position(page.cards, ctx.custom_id.match)]
        photo, reason = photo_of(old), fault(text)
        if reason and not (photo and reason is Dropped.UNDRAWABLE):  # No description is drawn.
            raise Malformed(Reason.UNFIT_WORD, text=text, report=_(report.WHY[reason]))
        await ctx.packs.replace(
            ctx.server, page.name, old, photo_card(photo, text) if photo else word_card(text)
        )
    news = _("“{old}” is now “{new}”.", old=plain(describe(old, _.code)), new=plain(text))
    await ctx.edit(message((await opened(ctx, page.name, editing=True)).at(at), _, news))


async def ask_to_drop(ctx: PackContext) -> None:
    """Show the chosen card in place of its page, and ask whether it is to go."""
    await ctx.interaction.response.defer()
    page, _ = await opened(ctx, ctx.argument, editing=True), ctx.language
    card = page.cards[at := _position(page.cards, reference := int(ctx.choice))]
    yes = Button(_("Remove"), pack_id("drop-now", page.name, reference), ButtonStyle.danger)
    no = Button(_("Cancel"), pack_id("edit-page", page.name, 0, at // _PAGE))
    question = _(
        "Remove “{text}” from **{name}**?",
        text=plain(describe(card, _.code)),
        name=plain(page.name),
    )
    await ctx.edit(Message(question, report.sheet([card], _), rows=[[yes, no]]))


async def drop(ctx: PackContext) -> None:
    """Remove that card."""
    assert ctx.custom_id
    await ctx.interaction.response.defer()
    async with ctx.changing:
        page, _ = await opened(ctx, ctx.argument, editing=True), ctx.language
        card = page.cards[at := _position(page.cards, ctx.custom_id.match)]
        await ctx.packs.remove_card(ctx.server, page.name, card)
        await ctx.after_removing(page.name)
    news = _("Removed “{text}”.", text=plain(describe(card, _.code)))
    if cards := [each for each in page.cards if each != card]:
        await ctx.edit(message(page._replace(cards=cards).at(at), _, news))
    else:
        await ctx.edit(Message(lines(news, _("That was the last card, so the pack is gone."))))
