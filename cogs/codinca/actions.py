"""What the buttons and menus of Codinca do."""

from collections.abc import Awaitable, Callable, Mapping, Sequence

from discord import SelectOption

from cogs.codinca.names import action_name
from cogs.codinca.types import CodincaContext
from cogs.ui.components import Menu
from cogs.ui.message import Message
from games.codinca import legal
from games.codinca.altar import Element
from games.codinca.moves import Direction, End, Hold, Push, Rotate, Side, Touch, Trap, Undo
from matches.model.requests import Join

_ARROWS = {Direction.LEFT: "⬅️", Direction.RIGHT: "➡️", Direction.UP: "⬆️", Direction.DOWN: "⬇️"}


async def _ghost_panel(ctx: CodincaContext) -> None:
    (match, element), _ = await ctx.match_and_place(), ctx.language
    public = match.public()
    board = public.view
    legal.check_turn(board, element)
    legal.check_ghosts_left(board)

    def option(
        action: Push | Rotate | Trap, value: str, emoji: str, note: str | None = None
    ) -> SelectOption:
        return SelectOption(
            label=action_name(action, _), value=value, emoji=emoji, description=note
        )

    def menu(placeholder: str, action: str, options: Sequence[SelectOption]) -> list[Menu]:
        return [Menu(placeholder, ctx.presenter.ids(public).this_turn(action), options)]

    pushes = [
        option(push, f"{push.line}:{push.direction}", _ARROWS[push.direction])
        for push in legal.pushes(board)
    ]
    rotations = [
        option(rotation, f"{rotation.block}:{rotation.degrees}", "🔃", _("clockwise"))
        for rotation in legal.rotations(board)
    ]
    traps = [option(trap, trap.side, "👻", _("cannot be undone")) for trap in legal.traps(board)]
    await ctx.reply(
        Message(
            _(
                "A ghost card is an extra action. A pushed tile that falls off comes back at the"
                " other end. A trap sets all faces to a pattern that even you don't know."
            ),
            rows=[
                menu(_("Push a row or column"), "push", pushes),
                menu(_("Rotate a block"), "rotate", rotations),
                menu(_("Play a trap"), "trap", traps),
            ],
        )
    )


async def _push(ctx: CodincaContext) -> None:
    line, direction = ctx.choice.split(":")
    await ctx.play(Push(line, Direction(direction)))


async def _rotate(ctx: CodincaContext) -> None:
    block, degrees = ctx.choice.split(":")
    await ctx.play(Rotate(block, int(degrees)))


async def _touch(ctx: CodincaContext) -> None:
    tile, picked = ctx.argument.split(":")
    await ctx.play(Touch(tile or None, picked or None))


PRESSES: Mapping[str, Callable[[CodincaContext], Awaitable[None]]] = {
    "seat": lambda ctx: ctx.submit(Join((Element(ctx.argument),))),
    "touch": _touch,
    "hold": lambda ctx: ctx.play(Hold()),
    "undo": lambda ctx: ctx.play(Undo(int(ctx.argument) if ctx.argument else None)),
    "end": lambda ctx: ctx.play(End()),
    "ghosts": _ghost_panel,
    "push": _push,
    "rotate": _rotate,
    "trap": lambda ctx: ctx.play(Trap(Side(ctx.choice))),
}
