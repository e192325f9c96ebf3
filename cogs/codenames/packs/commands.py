"""`/keycard pack`."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from cogs.codenames.packs import adding, download, listing, pages
from cogs.codenames.packs.context import NAME, PackContext, pack_id
from cogs.codenames.packs.upload import Uploads
from cogs.delivery.delivery import Delivery
from cogs.interactions.refusals import Wording
from cogs.match.actions import confirm, never_mind
from cogs.ui.commands import suggestions
from cogs.ui.components import Button, CustomId
from cogs.ui.language import T_
from cogs.ui.markup import plain
from cogs.ui.message import Message
from games.codenames.spelling import fold
from matches.codenames.packs import Packs
from matches.services import Services

_NAME_HELP = T_("The pack's name")

_Handler = Callable[[PackContext], Awaitable[None]]


async def _show(ctx: PackContext, name: str, *, editing: bool = False) -> None:
    await ctx.reply(pages.message(await pages.opened(ctx, name, editing=editing), ctx.language))


async def _ask_to_remove(ctx: PackContext, typed: str) -> None:
    name, _ = await ctx.own(typed), ctx.language
    question = _("Delete **{name}**? It cannot be undone.", name=plain(name))
    await confirm(ctx, question, Button(_("Delete the pack"), pack_id("remove", name)))


async def _remove(ctx: PackContext) -> None:
    await ctx.interaction.response.defer()
    async with ctx.changing:
        name, _ = await ctx.own(ctx.argument), ctx.language
        await ctx.packs.remove(ctx.server, name)
        await ctx.after_removing(name)
    await ctx.edit(
        Message(_("Removed **{name}**. Running games keep their cards.", name=plain(name)))
    )


class PackCommands(app_commands.Group):
    """The group `/keycard pack`."""

    def __init__(self, services: Services, delivery: Delivery, wording: Wording) -> None:
        super().__init__(name=NAME, description=T_("This server's own words and pictures"))
        self._services = services
        self._delivery = delivery
        self._wording = wording
        self._uploads = Uploads()
        self._presses: dict[str, _Handler] = {
            "add": lambda ctx: adding.add_from_form(ctx, self._uploads),
            "reading": adding.add_chosen_reading,
            "undo": adding.undo,
            "page": pages.turn,
            "edit-page": pages.turn,
            "edit": lambda ctx: _show(ctx, ctx.argument, editing=True),
            "find": pages.ask_what_to_find,
            "find-now": pages.find,
            "rename": pages.ask_for_the_name,
            "rename-now": pages.rename,
            "drop": pages.ask_to_drop,
            "drop-now": pages.drop,
            "download": download.send,
            "defaults": listing.choose_defaults,
            "remove": _remove,
            "never-mind": never_mind,
        }

    async def _for_a_manager(
        self, interaction: discord.Interaction, handler: _Handler, pressed: CustomId | None = None
    ) -> None:
        async with PackContext(
            interaction, self._services, self._delivery, self._wording, pressed
        ) as ctx:
            ctx.require_manager()
            await handler(ctx)

    async def press(self, interaction: discord.Interaction, pressed: CustomId) -> None:
        """Answer a button, a menu or a form of these commands."""
        await self._for_a_manager(interaction, self._presses[pressed.action], pressed)

    @app_commands.command(description=T_("Make a pack, or add to one (Manage Server)"))
    @app_commands.describe(
        name=_NAME_HELP, file=T_("A list of words, a picture, or a ZIP of pictures")
    )
    async def add(
        self, interaction: discord.Interaction, name: str, file: discord.Attachment | None = None
    ) -> None:
        async def add(ctx: PackContext) -> None:
            checked = await adding.checked_name(ctx, name)
            if file:
                await adding.add(ctx, self._uploads, checked, "", [file])
            else:
                await interaction.response.send_modal(adding.form(checked, ctx.language))

        await self._for_a_manager(interaction, add)

    @app_commands.command(
        name="list", description=T_("List the packs, and choose the default ones (Manage Server)")
    )
    async def list_packs(self, interaction: discord.Interaction) -> None:
        await self._for_a_manager(interaction, listing.show)

    @app_commands.command(description=T_("See what is in a pack, or download it (Manage Server)"))
    @app_commands.describe(name=_NAME_HELP)
    async def show(self, interaction: discord.Interaction, name: str) -> None:
        await self._for_a_manager(interaction, lambda ctx: _show(ctx, name))

    @app_commands.command(description=T_("Rename, describe or remove single cards (Manage Server)"))
    @app_commands.describe(name=_NAME_HELP)
    async def edit(self, interaction: discord.Interaction, name: str) -> None:
        await self._for_a_manager(interaction, lambda ctx: _show(ctx, name, editing=True))

    @app_commands.command(description=T_("Delete a pack (Manage Server)"))
    @app_commands.describe(name=_NAME_HELP)
    async def remove(self, interaction: discord.Interaction, name: str) -> None:
        await self._for_a_manager(interaction, lambda ctx: _ask_to_remove(ctx, name))

    @add.autocomplete("name")
    @show.autocomplete("name")
    @edit.autocomplete("name")
    @remove.autocomplete("name")
    async def _suggest(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        packs = await Packs(self._services.database).of(interaction.guild_id or 0)
        return suggestions(
            {pack.name: pack.name for pack in packs if fold(typed) in fold(pack.name)}
        )
