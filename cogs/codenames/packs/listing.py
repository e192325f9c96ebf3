"""The list of a server's packs, with the menus that choose those that its games start with."""

from cogs.codenames.names import PACKS
from cogs.codenames.options import CARDS
from cogs.codenames.packs import choosing, report
from cogs.codenames.packs.context import PackContext, pack_id
from cogs.ui.markup import lines, plain
from cogs.ui.message import Message
from games.codenames.rules import Codenames


async def show(ctx: PackContext) -> None:
    """Answer with the list, in place of the one that was pressed if any was."""
    _, own = ctx.language, await ctx.packs.of(ctx.server)
    preferred = await ctx.services.preferences.of(ctx.server, Codenames.name)
    listed = [
        _.labelled(f"- **{plain(pack.name)}**", report.size(pack.words, pack.pictures, _))
        for pack in own
    ]
    none = _("This server has no packs of its own yet. Make one with `/keycard pack add`.")
    text = lines(
        *listed or [none],
        "\n" + _("Built in: {names}", names=", ".join(_(title) for title in PACKS.values())),
        "\n" + _("**New games start with the packs that you choose below.**"),
        CARDS.label(preferred.get(CARDS.name, CARDS.default), _),
    )
    rows = choosing.menus_of(await ctx.defaults(), own, lambda menu: pack_id("defaults", menu), _)
    await ctx.reply_in_place(Message(text, rows=rows))


async def choose_defaults(ctx: PackContext) -> None:
    """Take what was chosen in one of the menus, with the kind of cards that suits it."""
    preferences, own = ctx.services.preferences, await ctx.packs.of(ctx.server)
    before = await preferences.of(ctx.server, Codenames.name)
    for name, value in choosing.after_choice(before, own, ctx.argument, ctx.data["values"]).items():
        await preferences.choose(ctx.server, name, value, Codenames.name)
    await show(ctx)
