"""The altar as the channel sees it."""

from collections.abc import Iterator
from functools import partial

from discord import ButtonStyle

from cogs.codinca.history import holder
from cogs.codinca.names import ELEMENTS, action_name, key_name
from cogs.codinca.types import PublicCodinca
from cogs.match.presenter import BoardParts
from cogs.ui.components import Button, MatchIds, disabled
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Image
from games.codinca import legal
from games.codinca.altar import CELLS, LINES, ROWS, Cell
from games.codinca.game import ACTIONS, Board
from games.codinca.keys import Shape
from games.codinca.moves import Flip
from render.codinca.board import Caption, board_image
from render.codinca.marks import last_actions


def _news_caption(board: Board, _: Language) -> Caption:
    if board.winner:
        return Caption(_("Game over"), _("{team} wins!", team=_(ELEMENTS[board.winner])))
    if board.over:
        return Caption(_("Game over"), _("Game stopped"))
    if not (done := last_actions(board)):
        return Caption(_("Next to play"), _(ELEMENTS[board.turn.element]))
    shown = next((step for step in reversed(done) if step.trap), done[-1])
    return Caption(_("Last move"), action_name(shown.action, _))


def captions(board: Board, _: Language) -> tuple[Caption, Caption | None]:
    """Write the lines below the altar: the last move, and any ban."""
    ban = Caption(_("Banned this turn"), action_name(board.banned, _)) if board.banned else None
    return _news_caption(board, _), ban


def _image(board: Board, _: Language, match: int | None = None) -> Image:
    legend = _(
        "Rows 1 to 4 from the top, columns A to D. E earth, A air, F fire, W water; g gold,"
        " s stone."
    )
    laid = [
        f"{_(ELEMENTS[element])}: 🔑 {', '.join(key_name(key, _) for key in player.laid)}"
        for element, player in board.players.items()
        if player.laid
    ]
    altar = str(board.altar)
    return Image(
        "altar.png",
        partial(board_image, board, *captions(board, _), match=match),
        _("The altar: {rows}. {legend}", rows=altar.replace("\n", "; "), legend=legend),
        lines(f"```\n{altar}\n```", small(legend), *laid),
    )


def _options(board: Board, _: Language) -> str:
    """What the player may still do."""
    turn = board.turn
    if turn.picked:
        swap, flip = legal.partners(board, turn.picked), legal.allows(board, Flip(turn.picked))
        if swap and flip:
            text = N_("tap a neighbour to swap it with **{tile}**, or press **Flip**.")
        elif swap:
            text = N_("tap a neighbour to swap it with **{tile}**.")
        else:
            text = N_("press **Flip** to turn **{tile}** over.")
        return _(text, tile=turn.picked)
    if turn.actions_left == ACTIONS:
        return _("you have two actions: swap and flip, swap twice, or flip twice. Tap a tile.")
    if not turn.actions_left:
        return _("both actions are made. Press **End turn** when you are ready.")
    if (flipped := legal.flipped_first(board)) is None:
        return _("one action is left: swap or flip.")
    if flipped in board.own_cells:
        return _("one action is left: flip another tile.")
    return _("one action is left: flip one of your own tiles.")


def _warnings(board: Board, _: Language) -> Iterator[str]:
    if board.turn.actions_left == 1 and not board.turn.held:
        yield _("⚠️ The next swap or flip ends your turn, unless you press **Hold** first.")
    if ghosts := board.players[board.turn.element].ghosts:
        yield small(
            _.plural(
                "You also have {count} ghost card.",
                "You also have {count} ghost cards.",
                ghosts,
            )
        )
    if banned := board.banned:
        yield small(_("🚫 Banned this turn: {action}", action=action_name(banned, _)))


def _targets(board: Board) -> list[Cell]:
    """The tiles that can be tapped next."""
    if picked := board.turn.picked:
        return legal.partners(board, picked)
    return [cell for cell in CELLS if legal.movable(board, cell)]


def _tile(board: Board, cell: Cell, targets: list[Cell], ids: MatchIds, _: Language) -> Button:
    picked = board.turn.picked
    custom_id = ids.this_turn("touch", f"{cell}:{picked or ''}")
    if cell == picked:
        return Button(
            _("Flip"), custom_id, ButtonStyle.success, enabled=legal.allows(board, Flip(cell))
        )
    own = board.altar[cell].element is board.turn.element
    enabled = cell in targets
    style = ButtonStyle.primary if own else ButtonStyle.secondary
    return Button(cell, custom_id, style, enabled=enabled)


def _turn_buttons(board: Board, ids: MatchIds, _: Language) -> Iterator[Button]:
    turn = board.turn
    if turn.picked:
        yield Button(_("Cancel"), ids.this_turn("touch", f":{turn.picked}"))
    else:
        yield Button(
            _("Undo"), ids.this_turn("undo", len(turn.done)), enabled=legal.can_undo(board)
        )
    if turn.held:
        ready = not turn.actions_left
        yield Button(_("End turn"), ids.this_turn("end"), ButtonStyle.success, enabled=ready)
    else:
        yield Button(_("Hold"), ids.this_turn("hold"))
    ghosts = board.players[turn.element].ghosts
    yield Button(_("Ghost card"), ids.this_turn("ghosts"), enabled=bool(ghosts))


def board(public: PublicCodinca, ids: MatchIds, _: Language) -> BoardParts:
    view = public.view
    players = small(
        lines(
            *(
                f"{holder(public, element)} · 🔑 {len(own.laid)}/{len(Shape)} · 👻 {own.ghosts}"
                for element, own in view.players.items()
                if not own.gone
            )
        )
    )
    if view.over:
        prompt = ""
        if view.winner:
            if len(view.playing) == 1:
                why = N_("{player} is the last one left.")
            else:
                why = N_("{player} laid all four keys, and the temple opens.")
            title = _("{team} wins!", team=_(ELEMENTS[view.winner]))
            prompt = f"## 🏆 {title}\n{_(why, player=holder(public, view.winner))}"
        return BoardParts(_image(view, _), prompt, players)
    targets = _targets(view)
    rows = [[_tile(view, cell, targets, ids, _) for cell in LINES[row]] for row in ROWS]
    moves = [*rows, list(_turn_buttons(view, ids, _))]
    player = holder(public, view.turn.element)
    if public.computers_turn:
        prompt = _("{player} is thinking…", player=player)
    else:
        prompt = lines(f"{player}, {_options(view, _)}", *_warnings(view, _))
    return BoardParts(
        _image(view, _, public.id),
        prompt,
        players,
        disabled(moves) if public.computers_turn else moves,
    )
