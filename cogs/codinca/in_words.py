"""The board for a screen reader: sentences, and buttons that are named by their tiles."""

from collections.abc import Iterator
from dataclasses import replace

from cogs.codinca import board as boards
from cogs.codinca import images
from cogs.codinca.history import last_round
from cogs.codinca.names import ELEMENTS, action_name, key_in_words
from cogs.codinca.secrets import own_tiles
from cogs.codinca.types import PublicCodinca
from cogs.match.presenter import BoardParts
from cogs.ui.components import MatchIds
from cogs.ui.language import Language
from cogs.ui.markup import lines
from games.codinca.altar import Element
from games.codinca.game import Ending, Turn


def _sentences(turn: Turn, _: Language) -> Iterator[str]:
    team = _(ELEMENTS[turn.element])
    for done in turn.done:
        yield _.labelled(team, action_name(done.action, _)) + "."
    if turn.laid:
        yield _("{team} laid the key {key}.", team=team, key=key_in_words(turn.laid, _))
    elif turn.ending is Ending.TIME_OUT:
        yield _("Time ran out for {team}.", team=team)


def news(public: PublicCodinca, _: Language) -> list[str]:
    """Write a sentence for each action of the last round."""
    return [sentence for turn in last_round(public.view) for sentence in _sentences(turn, _)]


def board(public: PublicCodinca, own: Element | None, ids: MatchIds, _: Language) -> BoardParts:
    """Write the game's share of the board, for the player of that element."""
    view, seen = public.view, boards.board(public, ids, _)
    told = [*images.beside_the_altar(view, _), *news(public, _)]
    if own:
        told.append(own_tiles(view, own, _))
    if view.over:
        status, moves = lines(*images.altar_in_words(view, _), *told), []
    else:
        status, moves = lines(*told), boards.moves(public, ids, _, in_words=True)
    return replace(seen, image=None, status=status, moves=moves, tells_the_move=True)
