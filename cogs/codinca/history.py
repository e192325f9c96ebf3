"""What has happened in the last round, in words."""

from itertools import groupby

from cogs.codinca.names import EMOJI, key_name, name, steps_name
from cogs.codinca.types import PublicCodinca
from cogs.ui.language import Language
from cogs.ui.markup import lines, mention, small
from games.codinca.altar import Element
from games.codinca.game import Board, Ending, Turn
from matches.model.table import Event


def holder(public: PublicCodinca, element: Element) -> str:
    """The element with whoever holds it, or held it last."""
    player = [seat.player for seat in public.table.past if seat.place is element][-1]
    return f"{EMOJI[element]} {mention(player)}"


def _line(turn: Turn, _: Language) -> str:
    """Each action under the name of whoever made it. A key belongs to the element."""
    parts = [
        (f"{EMOJI[turn.element]} {mention(player)}" if player else name(turn.element, _))
        + f": {steps_name((done.action for done in actions), _)}"
        for player, actions in groupby(turn.done, lambda done: done.player)
    ]
    team = name(turn.element, _)
    if turn.laid and turn.done:
        parts.append(_("🔑 That lays the key **{key}**!", key=key_name(turn.laid, _)))
    elif turn.laid:
        text = _(
            "🔑 The key **{key}** of {team} already lay there, and that was its turn.",
            key=key_name(turn.laid, _),
            team=team,
        )
        parts.append(text)
    elif turn.ending is Ending.TIME_OUT:
        parts.append(_("Time ran out for {team}.", team=team))
    return " ".join(parts)


def last_round(board: Board) -> list[Turn]:
    """List the latest turns, back to the last one that each player has played."""
    turns, missing = list[Turn](), set(board.playing)
    for turn in reversed(board.finished or board.recent):
        if missing:
            turns.insert(0, turn)
        if turn.done or not turn.laid:
            missing.discard(turn.element)
    return turns


def finished_turns(public: PublicCodinca, _: Language) -> dict[int, str]:
    """Write a line for each turn of the last round, by its number."""
    told = {turn.number: _line(turn, _) for turn in last_round(public.view)}
    return {number: line for number, line in told.items() if line}


def news(public: PublicCodinca, _: Language) -> str:
    """The last turn that is over. The image shows this one, so no tap makes the text grow."""
    told = list(finished_turns(public, _).values())
    return told[-1] if told else _("The cards are dealt for {game}.", game="Codinca")


def before_the_news(public: PublicCodinca, _: Language) -> str:
    """Tell what the news does not of the last round. A key just laid is never in small print."""
    told = list(finished_turns(public, _).items())
    if public.table.news.event in (Event.MOVED, Event.TIMED_OUT):
        told = told[:-1]
    just_laid = [turn.number for turn in public.view.recent if turn.laid]
    return lines(*(line if number in just_laid else small(line) for number, line in told))
