"""The board for a screen reader: sentences, and buttons that are named by their tiles."""

from collections.abc import Iterator

from cogs.codinca import board as boards
from cogs.codinca.history import last_round
from cogs.codinca.names import ELEMENTS, action_name, key_in_words, tile_name
from cogs.codinca.types import PublicCodinca
from cogs.match.presenter import BoardParts
from cogs.ui.components import MatchIds
from cogs.ui.language import Language
from cogs.ui.markup import lines
from games.codinca import legal
from games.codinca.altar import CELLS, Cell, Element
from games.codinca.game import Ending, Turn


def _sentences(turn: Turn, _: Language) -> Iterator[str]:
    team = _(ELEMENTS[turn.element])
    for done in turn.done:
        yield f"{team}: {action_name(done.action, _)}."
    if turn.laid:
        yield _("{team} laid the key {key}.", team=team, key=key_in_words(turn.laid, _))
    elif turn.ending is Ending.TIME_OUT:
        yield _("Time ran out for {team}.", team=team)


def news(public: PublicCodinca, _: Language) -> list[str]:
    """Write a sentence for each action of the last round."""
    return [sentence for turn in last_round(public.view) for sentence in _sentences(turn, _)]


def board(public: PublicCodinca, own: Element | None, ids: MatchIds, _: Language) -> BoardParts:
    view, prompt = public.view, boards.board(public, ids, _).prompt
    told = [*boards.beside_the_altar(public, _), *news(public, _)]
    if own:
        tiles = (tile_name(view, cell, _) for cell in CELLS if view.altar[cell].element is own)
        told.append(_("Your tiles: {tiles}.", tiles="; ".join(tiles)))
    if view.over:
        return BoardParts(
            None, prompt, lines(*boards.altar_in_words(view, _), *told), tells_the_move=True
        )

    def label(cell: Cell) -> str:
        name = tile_name(view, cell, _)
        if picked := view.turn.picked:
            if cell == picked:
                return _("Flip {tile}", tile=name)
            if cell in legal.partners(view, picked):
                return _("Swap {first} and {second}", first=picked, second=name)
        return name

    moves = [*boards.tile_buttons(view, ids, label), *boards.turn_buttons(view, ids, _)]
    return BoardParts(None, prompt, lines(*told), moves, tells_the_move=True)
