"""After a game: a player's own turns, one at a time, with the keys that they could have laid."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from discord import ButtonStyle

from cogs.codinca.hints import way_in_words
from cogs.codinca.names import key_name, steps_name
from cogs.codinca.secrets import OwnView
from cogs.codinca.types import CodincaContext, CodincaMatch
from cogs.ui.components import Button, MatchIds
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Message, for_listening
from games.codinca import review
from games.codinca.altar import Element
from games.codinca.game import Done, Ending
from games.codinca.moves import Move
from games.codinca.refusals import Reason
from games.codinca.review import ReviewedTurn
from games.refusal import Illegal, Refusal
from matches.concurrency import computer_thread
from matches.model import flow
from matches.model.requests import Entry
from matches.model.table import Phase


def replayed(match: CodincaMatch, log: Sequence[Entry[Element, Move]]) -> list[CodincaMatch]:
    """Return the match after each entry, or nothing: after a change to the rules, it may differ."""
    with suppress(Refusal):
        course = flow.replay(match.rules, log)
        if course and course[-1].public().view.altar == match.public().view.altar:
            return course
    return []


def _turns(
    match: CodincaMatch, log: Sequence[Entry[Element, Move]], player: int
) -> list[ReviewedTurn]:
    if not (course := replayed(match, log)):
        raise Illegal(Reason.NO_REPLAY)
    seats = ((each.state, each.table.seat(player)) for each in course)
    return list(
        review.turns((state, seat.place if seat else None) for state, seat in seats if state)
    )


def _verdict(turn: ReviewedTurn, _: Language) -> str:
    if turn.played.laid:
        return _("🔑 That lays the key **{key}**!", key=key_name(turn.played.laid, _))
    if turn.missed:
        actions, key = way_in_words(turn.missed, _), key_name(turn.missed.key, _)
        return _("💡 You could have laid {key}: {actions}.", key=key, actions=actions)
    return _("No key was in reach.")


def _played(turn: ReviewedTurn, _: Language) -> str:
    actions = steps_name((done.action for done in turn.played.done), _)
    late = _("Your time ran out.") if turn.played.ending is Ending.TIME_OUT else None
    return lines(actions and _("You played: {actions}", actions=actions), late)


def _marked(turn: ReviewedTurn) -> OwnView:
    """The altar as the turn began, with the marks of the way to a key, or of what was played."""
    done = tuple(map(Done, turn.missed.steps)) if turn.missed else turn.played.done
    board = replace(turn.board, turn=replace(turn.board.turn, done=done, picked=None))
    return OwnView(board if done else replace(board, recent=()), turn.hand)


def _page(
    turns: Sequence[ReviewedTurn], index: int, ids: MatchIds, _: Language, *, in_words: bool
) -> Message:
    turn, missed = turns[index], [n for n, each in enumerate(turns) if each.missed]
    plain = sum(not each.missed.ghosts for each in turns if each.missed)
    summary = _(
        "Keys missed: {plain} without ghost cards, {ghosts} with them. Traps do not count, since"
        " nobody knows their patterns.",
        plain=plain,
        ghosts=len(missed) - plain,
    )
    heading = (
        N_("Turn {number} of {count}: what was possible")
        if turn.missed
        else N_("Turn {number} of {count}: what you played")
    )
    view, title = _marked(turn), _(heading, number=index + 1, count=len(turns))
    following = next((n for n in missed if n > index), None)

    def button(label: str, name: str, to: int | None) -> Button:
        there = to is not None and 0 <= to < len(turns)
        return Button(
            label, ids.any_turn("review", f"{to if there else index}:{name}"), enabled=there
        )

    row = [
        button(_("Previous"), "previous", index - 1),
        button(_("Next"), "next", index + 1)._replace(style=ButtonStyle.primary),
    ]
    rows = [row, [button(_("Next missed key"), "missed", following)]]
    message = Message(
        lines(_("**Review**"), small(lines(summary, _("The altar is shown as each turn began.")))),
        None,
        lines(_played(turn, _), _verdict(turn, _)),
        rows,
    )
    if in_words:
        return for_listening(replace(message, text=lines(message.text, title, view.in_words(_))))
    return replace(message, image=view.image(_, title))


async def show(ctx: CodincaContext) -> None:
    """Open the review of the pressed game, or turn to the page that a button of it names."""
    match = await ctx.match_meant()
    if not (match and match.dealt and match.table.phase is Phase.ENDED):
        raise Illegal(Reason.NO_REPLAY)
    page = ctx.argument.partition(":")[0]
    await (ctx.interaction.response.defer() if page else ctx.think())
    log = await ctx.services.store.log(match)
    if not (turns := await computer_thread.run(_turns, match, log, ctx.actor.id)):
        raise Illegal(Reason.NOTHING_TO_REVIEW)
    ids, in_words = ctx.presenter.ids(match.public()), await ctx.uses_screen_reader()
    await ctx.edit(_page(turns, int(page or 0), ids, ctx.language, in_words=in_words))
