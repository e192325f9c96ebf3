"""What the buttons of a match do."""

from collections.abc import Awaitable, Callable, Mapping

from cogs.codinca import buttons, ghosts, hints, recap, review
from cogs.codinca.secrets import own_view
from cogs.codinca.types import CodincaContext, hand_on_turn
from cogs.ui.components import Button
from games.codinca.altar import Element
from games.codinca.moves import End, Hold, Previewed, Undo
from matches.model.requests import Join


async def _choose_ghost_card(ctx: CodincaContext) -> None:
    (public, hand), _ = await hand_on_turn(ctx), ctx.language
    ids, in_words = ctx.presenter.ids(public), await ctx.uses_screen_reader()
    more = [Button(_("More"), ids.any_turn("more"))]
    await ctx.reply_on_own_board(
        ghosts.picker(own_view(public, hand), ids, ctx.argument, _, in_words=in_words, more=more)
    )


async def _play_ghost_card(ctx: CodincaContext) -> None:
    assert ctx.custom_id
    standing, _, chosen = ctx.argument.partition(":")
    if standing:
        await ctx.play(Previewed(ghosts.read(ctx.custom_id.action, chosen), int(standing)))
    else:  # A menu that an earlier release has posted.
        await ctx.play(ghosts.read(ctx.custom_id.action, ctx.choice))


PRESSES: Mapping[str, Callable[[CodincaContext], Awaitable[None]]] = {
    "seat": lambda ctx: ctx.submit(Join((Element(ctx.argument),))),
    "touch": lambda ctx: ctx.play(buttons.touch(ctx.argument)),
    "hold": lambda ctx: ctx.play(Hold()),
    "undo": lambda ctx: ctx.play(Undo(int(ctx.argument) if ctx.argument else None)),
    "end": lambda ctx: ctx.play(End()),
    "ghosts": _choose_ghost_card,
    "push": _play_ghost_card,
    "rotate": _play_ghost_card,
    "trap": _play_ghost_card,
    "back": lambda ctx: ctx.back_to_own_board(),
    "hint": hints.show,
    "review": review.show,
    "recap": recap.post,
}
