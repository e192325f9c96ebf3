"""The altar as the channel sees it."""

from collections.abc import Callable, Iterator
from functools import partial

from discord import ButtonStyle

from cogs.codinca.history import before_the_news, holder
from cogs.codinca.names import ELEMENTS, action_name, key_in_words, tile_name
from cogs.codinca.types import PublicCodinca
from cogs.match.presenter import BoardParts
from cogs.ui.components import Button, MatchIds, disabled
from cogs.ui.language import Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Image
from games.codinca import legal
from games.codinca.altar import CELLS, LINES, ROWS, Cell
from games.codinca.game import ACTIONS, Board
from games.codinca.moves import Flip
from matches.model.table import Event
from render.codinca.board import Caption, board_image
from render.codinca.marks import last_actions


def _news_caption(public: PublicCodinca, _: Language) -> Caption:
    board = public.view
    if board.winner:
        return Caption(_("Game over"), _("{team} wins!", team=_(ELEMENTS[board.winner])))
    if board.over:
        given_up = public.table.news.event is Event.LEFT
        return Caption(_("Game over"), _("Given up") if given_up else _("Game stopped"))
    if not (done := last_actions(board)):
        return Caption(_("Next to play"), _(ELEMENTS[board.turn.element]))
    shown = next((step for step in reversed(done) if step.trap), done[-1])
    return Caption(_("Last move"), action_name(shown.action, _))


def captions(public: PublicCodinca, _: Language) -> tuple[Caption, Caption | None]:
    """Write the lines below the altar: the last move, and any ban."""
    banned = public.view.banned
    ban = Caption(_("Banned this turn"), action_name(banned, _)) if banned else None
    return _news_caption(public, _), ban


def beside_the_altar(public: PublicCodinca, _: Language) -> Iterator[str]:
    """Say in sentences what the image shows of the players, this turn and the ban."""
    board = public.view
    for element in board.playing:
        own = board.players[element]
        yield _(
            "{element}: {keys} of 4 keys laid, {ghosts} of 3 ghost cards left.",
            element=_(ELEMENTS[element]),
            keys=len(own.laid),
            ghosts=own.ghosts,
        ) + (f" ({'; '.join(key_in_words(key, _) for key in own.laid)})" if own.laid else "")
    if board.turn.done and not board.over:
        actions = ", ".join(action_name(done.action, _) for done in board.turn.done)
        yield _("So far this turn: {actions}.", actions=actions)
    if board.banned:
        yield _("Banned this turn") + f": {action_name(board.banned, _)}."


def altar_in_words(board: Board, _: Language) -> list[str]:
    """Name each tile, row by row."""
    return ["; ".join(tile_name(board, cell, _) for cell in LINES[row]) + "." for row in ROWS]


def _image(public: PublicCodinca, _: Language) -> Image:
    board, details = public.view, list(beside_the_altar(public, _))
    legend = _(
        "Rows 1 to 4 from the top, columns A to D. E earth, A air, F fire, W water; g gold,"
        " s stone."
    )
    return Image(
        "altar.png",
        partial(board_image, board, *captions(public, _), match=None if board.over else public.id),
        " ".join([_("The altar."), *altar_in_words(board, _), *details]),
        lines(f"```\n{board.altar}\n```", small(legend), *details),
    )


def what_is_left(board: Board, _: Language) -> str:
    """Each of these fits one line of a phone, so that the buttons stay where they are."""
    turn = board.turn
    if turn.actions_left == ACTIONS:
        return _("2 actions. Swap before you flip.")
    if not turn.actions_left:
        return _("Both are made. End your turn.")
    if (flipped := legal.flipped_first(board)) is None:
        return _("1 action left: swap or flip.")
    if flipped in board.own_cells:
        return _("1 action left: flip another tile.")
    return _("1 action left: flip a tile of yours.")


def tile_buttons(board: Board, ids: MatchIds, label: Callable[[Cell], str]) -> list[list[Button]]:
    """Lay out a button for each tile. Picking one changes colours, and never a width."""
    picked = board.turn.picked
    if picked:
        targets = legal.partners(board, picked) + [picked] * legal.allows(board, Flip(picked))
    else:
        targets = [cell for cell in CELLS if legal.movable(board, cell)]

    def button(cell: Cell) -> Button:
        style = ButtonStyle.primary if cell in board.own_cells else ButtonStyle.secondary
        style = ButtonStyle.success if cell == picked else style
        custom_id = ids.this_turn("touch", f"{cell}:{picked or ''}")
        return Button(label(cell), custom_id, style, enabled=cell in targets)

    return [[button(cell) for cell in LINES[row]] for row in ROWS]


def turn_buttons(board: Board, ids: MatchIds, _: Language) -> list[list[Button]]:
    """Offer the rest of a turn. Undo also puts a picked tile back."""
    turn = board.turn
    undo = (
        ids.this_turn("touch", f":{turn.picked}")
        if turn.picked
        else ids.this_turn("undo", len(turn.done))
    )
    ready = turn.held and not turn.actions_left
    ghosts = board.players[turn.element].ghosts
    return [
        [
            Button(_("Undo"), undo, enabled=bool(turn.picked) or legal.can_undo(board)),
            Button(_("Hold"), ids.this_turn("hold"), enabled=not turn.held),
            Button(_("End turn"), ids.this_turn("end"), ButtonStyle.success, enabled=ready),
        ],
        [Button(_("Ghost card"), ids.this_turn("ghosts"), enabled=bool(ghosts))],
    ]


def _ending(public: PublicCodinca, _: Language) -> str:
    if (winner := public.view.winner) is None:
        return ""
    if len(public.view.playing) == 1:
        why = _("The last one left is {player}.", player=holder(public, winner))
    else:
        why = _(
            "All four keys are laid, and the temple opens for {player}.",
            player=holder(public, winner),
        )
    title = _("{team} wins!", team=_(ELEMENTS[winner]))
    return f"### 🏆 {title}\n{why}"


def board(public: PublicCodinca, ids: MatchIds, _: Language) -> BoardParts:
    view, earlier = public.view, small(lines(*before_the_news(public, _)))
    if view.over:
        return BoardParts(_image(public, _), _ending(public, _), earlier)
    moves = [*tile_buttons(view, ids, str), *turn_buttons(view, ids, _)]
    player = holder(public, view.turn.element)
    if public.computers_turn:
        prompt = _("{player} is thinking…", player=player)
        return BoardParts(_image(public, _), prompt, earlier, disabled(moves))
    how = _(
        "{player}, tap a tile.",
        player=player,
    )
    then = _("Tap again to flip, a neighbour to swap.")
    return BoardParts(
        _image(public, _), lines(how, small(lines(then, what_is_left(view, _)))), earlier, moves
    )
