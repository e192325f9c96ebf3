"""What the buttons and menus of Codinca do."""

from collections.abc import Mapping, Sequence

from discord import SelectOption

from cogs.codinca.names import action_name
from cogs.shared.actions import submitting
from cogs.shared.controls import Menu
from cogs.shared.game_visit import GameVisit, Handler
from cogs.shared.post import Post
from games.codinca import legal
from games.codinca.altar import Element
from games.codinca.game import Board
from games.codinca.moves import Direction, End, Hold, Push, Rotate, Side, Touch, Trap, Undo
from matches.requests import Join, Play

_ARROWS = {Direction.LEFT: "⬅️", Direction.RIGHT: "➡️", Direction.UP: "⬆️", Direction.DOWN: "⬇️"}


async def _ghost_panel(visit: GameVisit) -> None:
    (match, element), _ = await visit.to_move(), visit.language
    scene = match.scene()
    board: Board = scene.view
    legal.check_turn(board, element)
    legal.check_ghosts_left(board)

    def option(
        action: Push | Rotate | Trap, value: str, emoji: str, note: str | None = None
    ) -> SelectOption:
        return SelectOption(
            label=action_name(action, _), value=value, emoji=emoji, description=note
        )

    def menu(placeholder: str, action: str, options: Sequence[SelectOption]) -> list[Menu]:
        return [Menu(placeholder, visit.presenter.controls(scene).now(action), options)]

    pushes = [
        option(push, f"{push.line}:{push.direction}", _ARROWS[push.direction])
        for push in legal.pushes(board)
    ]
    rotations = [
        option(rotation, f"{rotation.block}:{rotation.degrees}", "🔃", _("clockwise"))
        for rotation in legal.rotations(board)
    ]
    traps = [option(trap, trap.side, "👻", _("cannot be undone")) for trap in legal.traps(board)]
    await visit.tell(
        Post(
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


async def _push(visit: GameVisit) -> None:
    line, direction = visit.choice.split(":")
    await visit.play(Push(line, Direction(direction)))


async def _rotate(visit: GameVisit) -> None:
    block, degrees = visit.choice.split(":")
    await visit.play(Rotate(block, int(degrees)))


async def _touch(visit: GameVisit) -> None:
    tile, picked = visit.argument.split(":")
    await visit.play(Touch(tile or None, picked or None))


PRESSES: Mapping[str, Handler] = {
    "seat": lambda visit: visit.submit(Join((Element(visit.argument),))),
    "touch": _touch,
    "hold": submitting(Play(Hold())),
    "undo": lambda visit: visit.play(Undo(int(visit.argument))),
    "end": submitting(Play(End())),
    "ghosts": _ghost_panel,
    "push": _push,
    "rotate": _rotate,
    "trap": lambda visit: visit.play(Trap(Side(visit.choice))),
}
