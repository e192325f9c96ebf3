"""The altar as an image, with its text forms."""

from collections.abc import Iterator
from functools import partial

from cogs.codinca.names import ELEMENTS, action_name, key_in_words, key_name, steps_name, tile_name
from cogs.ui.language import Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Image
from games.codinca.altar import LINES, ROWS
from games.codinca.game import Board
from render.codinca.board import Captions, board_image
from render.codinca.marks import last_actions


def _news(board: Board, _: Language) -> str:
    if board.winner:
        return _("{team} wins!", team=_(ELEMENTS[board.winner]))
    if board.over:
        return _("Game over")
    if (turn := board.just_laid) and turn.laid:
        team = _(ELEMENTS[turn.element])
        return _("{team} laid {key}", team=team, key=key_name(turn.laid, _))
    if not (done := last_actions(board)):
        return _("Next to play: {players}", players=_(ELEMENTS[board.turn.element]))
    shown = next((step for step in reversed(done) if step.trap), done[-1])
    return _("Last move: {action}", action=action_name(shown.action, _))


def captions(board: Board, _: Language, news: str = "") -> Captions:
    """Write the lines below the altar: the last move unless there is other `news`, and any ban."""
    ban = _("Banned: {action}", action=action_name(board.banned, _)) if board.banned else ""
    return Captions(news or _news(board, _), ban)


def beside_the_altar(board: Board, _: Language) -> Iterator[str]:
    """Say in sentences what the image shows of the players, this turn and the ban."""
    for element in board.playing:
        own = board.players[element]
        yield _(
            "{element}: {keys} of 4 keys laid, {ghosts} of 3 ghost cards left.",
            element=_(ELEMENTS[element]),
            keys=len(own.laid),
            ghosts=own.ghosts,
        ) + (f" ({'; '.join(key_in_words(key, _) for key in own.laid)})" if own.laid else "")
    if board.turn.done and not board.over:
        actions = steps_name((done.action for done in board.turn.done), _)
        yield _("So far this turn: {actions}.", actions=actions)
    if board.banned:
        yield _.labelled(_("Banned this turn"), action_name(board.banned, _)) + "."


def altar_in_words(board: Board, _: Language) -> list[str]:
    """Name each tile, row by row."""
    return ["; ".join(tile_name(board, cell, _) for cell in LINES[row]) + "." for row in ROWS]


def altar(board: Board, _: Language, match: int | None = None) -> Image:
    """Return the image that everyone sees."""
    details = list(beside_the_altar(board, _))
    if last := next((turn.done for turn in board.recent if turn.done), None):
        actions = steps_name((done.action for done in last), _)
        details.insert(0, _("Last move: {action}", action=actions) + ".")
    legend = _(
        "Rows 1 to 4 from the top, columns A to D. E earth, A air, F fire, W water; g gold,"
        " s stone."
    )
    return Image(
        "altar.png",
        partial(board_image, board, captions(board, _), match=None if board.over else match),
        " ".join([_("The altar."), *altar_in_words(board, _), *details]),
        lines(f"```\n{board.altar}\n```", small(legend), *details),
    )
