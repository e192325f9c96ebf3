"""`/keycard pack`."""

import asyncio
import re
from collections.abc import Sequence
from functools import partial
from pathlib import PurePosixPath
from threading import Event

import discord
from discord import app_commands, ui

from cogs.codenames.names import PACKS
from cogs.codenames.packs import choosing, report, upload
from cogs.codenames.packs.refusals import Reason
from cogs.failures import DISCORD_ERRORS
from cogs.interactions.context import Context
from cogs.interactions.refusals import Wording
from cogs.match.actions import confirm, never_mind
from cogs.ui.commands import suggestions
from cogs.ui.components import Button, CustomId
from cogs.ui.language import T_
from cogs.ui.markup import lines, plain
from cogs.ui.message import Message
from cogs.ui.modals import answers, modal
from games.codenames import words
from games.codenames.cards import describe, word_card
from games.refusal import Malformed
from matches.codenames.packs import Packs, check_room
from matches.codenames.refusals import Reason as StorageReason
from matches.concurrency import Worker
from matches.services import Services

NAME = "pack"

_LONGEST_NAME = 32
_NAME_HELP = T_("The pack's name")
_upload_thread = Worker("uploads")  # Not the one for images, so that no board waits.


def _as_file(attachment: discord.Attachment, data: bytes = b"") -> upload.File:
    # Discord takes spaces and accents out of a file's name, but keeps them in its title.
    name = attachment.filename
    if attachment.title and not attachment.title.endswith(suffix := PurePosixPath(name).suffix):
        name = attachment.title + suffix
    return upload.File(name, attachment.size, partial(bytes, data))


async def _fetched(attachment: discord.Attachment) -> upload.File:
    try:
        return _as_file(attachment, await attachment.read())
    except DISCORD_ERRORS:
        raise Malformed(Reason.DOWNLOAD_FAILED, text=attachment.filename) from None


class PackCommands(app_commands.Group):
    """The group `/keycard pack`."""

    def __init__(self, services: Services, wording: Wording) -> None:
        super().__init__(name=NAME, description=T_("This server's own words and pictures"))
        self._services = services
        self._wording = wording
        self._packs = Packs(services.database)
        self._one_upload = asyncio.Lock()  # Bounds the memory that uploads take.

    def _context(
        self, interaction: discord.Interaction, custom_id: CustomId | None = None
    ) -> Context:
        return Context(interaction, self._services, self._wording, custom_id)

    async def _names(self, server: int) -> list[str]:
        return [pack.name for pack in await self._packs.of(server)]

    async def _own(self, ctx: Context, typed: str) -> str:
        name, names = choosing.pack_name(typed), await self._names(ctx.server)
        if name not in names:
            if choosing.built_in(name):
                raise Malformed(Reason.BUILT_IN_STAYS, text=name)
            raise Malformed(StorageReason.NO_SUCH_PACK, text=name, names=(*PACKS, *names))
        return name

    @app_commands.command(description=T_("Make a pack, or add to one (Manage Server)"))
    @app_commands.describe(
        name=_NAME_HELP, file=T_("A list of words, a picture, or a ZIP of pictures")
    )
    async def add(
        self, interaction: discord.Interaction, name: str, file: discord.Attachment | None = None
    ) -> None:
        async with self._context(interaction) as ctx:
            ctx.require_manager()
            name, _ = choosing.pack_name(name), ctx.language
            has_letter = any(character.isalnum() for character in name)
            if len(name) > _LONGEST_NAME or not has_letter or re.search(choosing.SEPARATORS, name):
                raise Malformed(Reason.BAD_NAME, limit=_LONGEST_NAME)
            if choosing.built_in(name):
                raise Malformed(Reason.BUILT_IN_NAME, text=name)
            check_room(name, await self._names(ctx.server))
            if file:
                await self._add(ctx, name, "", [file])
                return
            pasted: ui.TextInput[ui.Modal] = ui.TextInput(
                custom_id="words", style=discord.TextStyle.paragraph, required=False
            )
            files = ui.FileUpload[ui.Modal](
                custom_id="files", required=False, min_values=0, max_values=10
            )
            form = modal(
                _("Add to a pack"),
                CustomId(NAME, 0, None, "add", name),
                ui.Label(
                    text=_("Words"), description=_("One a line, or with commas."), component=pasted
                ),
                ui.Label(
                    text=_("Files"),
                    description=_("Lists of words, pictures, or ZIPs of pictures."),
                    component=files,
                ),
            )
            await interaction.response.send_modal(form)

    async def _add(
        self, ctx: Context, name: str, pasted: str, attachments: Sequence[discord.Attachment]
    ) -> None:
        _, packs = ctx.language, self._packs
        upload.check_sizes([_as_file(attachment) for attachment in attachments])
        await ctx.think()
        async with self._one_upload:
            files = [await _fetched(attachment) for attachment in attachments]
            abandoned = Event()
            try:
                found = await _upload_thread.run(upload.read, pasted, files, abandoned)
            finally:
                abandoned.set()
        if not found.cards:
            faults = report.dropped(found.dropped, _)
            raise Malformed(
                Reason.NOTHING_USABLE if faults else Reason.NOTHING_GIVEN, report=faults
            )
        added = await packs.add(ctx.server, name, list(found.cards.values()))
        for card in added:
            del found.cards[card.fingerprint]
        found.drop(upload.Dropped.TWICE, *(describe(c.card, _.code) for c in found.cards.values()))
        cards = [card.card for card in added]
        title = _(
            "Added {added} to **{name}**, which now holds {size}. Choose it with `pack` in"
            " `/codenames start`, or among the lobby's options.",
            added=report.size_of(cards, _),
            name=plain(name),
            size=report.size_of(await packs.cards(ctx.server, name), _),
        )
        await ctx.reply(report.sample(title, cards, 300, report.dropped(found.dropped, _), _))

    @app_commands.command(name="list", description=T_("List the packs (Manage Server)"))
    async def list_packs(self, interaction: discord.Interaction) -> None:
        async with self._context(interaction) as ctx:
            ctx.require_manager()
            _ = ctx.language
            own = [
                f"- **{plain(pack.name)}**: {report.size(pack.words, pack.pictures, _)}"
                for pack in await self._packs.of(ctx.server)
            ]
            none = _("This server has no packs of its own yet. Make one with `/keycard pack add`.")
            built_in = _("Built in: {names}", names=", ".join(_(title) for title in PACKS.values()))
            await ctx.reply(Message(lines(*own or [none], "\n" + built_in)))

    @app_commands.command(description=T_("See what is in a pack (Manage Server)"))
    @app_commands.describe(name=_NAME_HELP)
    async def show(self, interaction: discord.Interaction, name: str) -> None:
        async with self._context(interaction) as ctx:
            ctx.require_manager()
            _ = ctx.language
            if pack := choosing.built_in(name):
                cards = [word_card(word) for word in words.words(pack, _.code)]
            else:
                cards = await self._packs.cards(ctx.server, await self._own(ctx, name))
            title = f"**{plain(name)}**: {report.size_of(cards, _)}"
            await ctx.reply(report.sample(title, cards, 3500, "", _))

    @app_commands.command(description=T_("Delete a pack (Manage Server)"))
    @app_commands.describe(name=_NAME_HELP)
    async def remove(self, interaction: discord.Interaction, name: str) -> None:
        async with self._context(interaction) as ctx:
            ctx.require_manager()
            name, _ = await self._own(ctx, name), ctx.language
            question = _("Delete **{name}**? It cannot be undone.", name=plain(name))
            await confirm(
                ctx, question, Button(_("Delete the pack"), CustomId(NAME, 0, None, "remove", name))
            )

    async def _remove(self, ctx: Context, name: str) -> None:
        name, _ = await self._own(ctx, name), ctx.language
        await self._packs.remove(ctx.server, name)
        text = _("Removed **{name}**. Running games keep their cards.", name=plain(name))
        await ctx.reply_in_place(Message(text))

    @add.autocomplete("name")
    @show.autocomplete("name")
    @remove.autocomplete("name")
    async def _suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        names = await self._names(interaction.guild_id or 0)
        return suggestions({name: name for name in names if choosing.pack_name(typed) in name})

    async def press(self, interaction: discord.Interaction, custom_id: CustomId) -> None:
        """Take the submitted form of `add`, or the answer to the question of `remove`."""
        async with self._context(interaction, custom_id) as ctx:
            ctx.require_manager()
            if custom_id.action == "never-mind":
                await never_mind(ctx)
                return
            if custom_id.action == "remove":
                await self._remove(ctx, custom_id.argument)
                return
            fields = answers(ctx.data)
            uploaded = ctx.data.get("resolved", {}).get("attachments", {})
            # discord.py builds these only for the forms that it keeps in memory.
            state = interaction._state
            files = [
                discord.Attachment(data=uploaded[n], state=state) for n in fields.get("files", ())
            ]
            await self._add(ctx, custom_id.argument, "".join(fields.get("words", ())), files)
