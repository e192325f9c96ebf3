"""What has just happened, in words."""

from collections.abc import Iterator

from cogs.codinca.names import EMOJI, action_name, key_name, name
from cogs.codinca.types import PublicCodinca
from cogs.ui.language import Language
from cogs.ui.markup import lines, mention
from games.codinca.altar import Element
from games.codinca.game import Ending, Turn


def holder(public: PublicCodinca, element: Element) -> str:
    """The element with whoever holds it, or held it last."""
    player = [seat.player for seat in public.table.past if seat.place is element][-1]
    return f"{EMOJI[element]} {mention(player)}"


def _told(public: PublicCodinca, turn: Turn, _: Language) -> Iterator[str]:
    player = holder(public, turn.element)
    if turn.done:
        yield f"{player}: {' · '.join(action_name(done.action, _) for done in turn.done)}"
    if turn.laid and turn.done:
        yield _("🔑 That lays the key **{key}**!", key=key_name(turn.laid, _))
    elif turn.laid:
        yield _(
            "🔑 The key **{key}** of {player} already lay there, and that was their turn.",
            key=key_name(turn.laid, _),
            player=player,
        )
    elif turn.ending is Ending.TIME_OUT:
        yield _("Time ran out for {team}.", team=name(turn.element, _))
    elif turn.undone and not turn.ending:
        yield _("{player} took an action back.", player=player)


def news(public: PublicCodinca, _: Language) -> str:
    board = public.view
    under_way = not board.turn.ending and (board.turn.done or board.turn.undone)
    turns = [board.turn] if under_way else board.recent
    told = lines(*(line for turn in turns for line in _told(public, turn, _)))
    return told or _("{player} is choosing a move.", player=holder(public, board.turn.element))
