"""The recap of a game: the altar after each turn, as an animation."""

from collections.abc import Sequence
from functools import partial

from cogs.codinca import board as boards
from cogs.codinca import images
from cogs.codinca.history import holder
from cogs.codinca.names import key_in_words
from cogs.codinca.review import replayed
from cogs.codinca.types import CodincaContext, CodincaMatch, PublicCodinca
from cogs.match.recap import Names, Recap, post_recap, recap_thread
from cogs.ui.language import Language
from cogs.ui.markup import lines
from games.codinca.altar import Element
from games.codinca.game import Board
from matches.model.table import Table
from render.codinca import recap as drawing


def _holders(table: Table[Element]) -> dict[Element, int]:
    """Whoever held each element last."""
    return {seat.place: seat.player for seat in table.past}


def _moments(course: Sequence[CodincaMatch], last: Board) -> list[Board]:
    """The deal, each key that is laid, the end, and as many turns between as there is room for."""
    boards = {each.turn: each.dealt_state.board for each in reversed(course) if each.dealt}
    turns = [board for _, board in sorted(boards.items()) if not board.over]
    kept = [n for n, board in enumerate(turns) if board.just_laid or not n]
    others = [n for n in range(len(turns)) if n not in kept]
    room = min(len(others), drawing.MOST_FRAMES - len(kept) - 1)
    kept += (others[step * len(others) // room] for step in range(room))
    return [*(turns[n] for n in sorted(kept)), last]


def _keys(public: PublicCodinca, element: Element, _: Language) -> str:
    laid = "; ".join(key_in_words(key, _) for key in public.view.players[element].laid)
    return _.labelled(holder(public, element), laid or "–")


async def _write(
    ctx: CodincaContext, match: CodincaMatch, names: Names, _: Language
) -> Recap[drawing.Frame]:
    public, log = match.public(), await ctx.services.store.log(match)
    moments = _moments(await recap_thread.run(replayed, match, log), public.view)
    players = {element: names[player] for element, player in _holders(match.table).items()}
    parts, story = [], [_("An animation of the game")]
    for board in moments:
        captions, turn = images.captions(board, _), _("Turn {number}", number=board.turn.number)
        parts.append(partial(drawing.frame, board, captions, players, turn))
        story += [captions.news] if board.just_laid or board.over else []
    keys = (_keys(public, element, _) for element in public.view.players)
    text = lines(boards.ending(public, _), _("Keys laid:"), *keys)
    return Recap("recap.gif", parts, drawing.animation, "; ".join(story), text)


async def post(ctx: CodincaContext) -> None:
    await post_recap(ctx, lambda table: _holders(table).values(), _write)
