"""A player's statistics, and the server's leaderboard."""

from collections.abc import Iterable, Sequence
from functools import partial

from cogs.interactions.context import Context
from cogs.match.presenter import Presenter
from cogs.ui.language import Language
from cogs.ui.markup import lines, mention, small
from cogs.ui.message import Message
from matches.storage.records import Record

_LEADERS = 10


def _score(record: Record, _: Language) -> str:
    if not record.played:
        return _("no finished games yet")
    return _("won {won} of {played}", won=record.won, played=record.played)


async def stats(ctx: Context, presenter: Presenter, player: int) -> Message:
    _, parts = ctx.language, [f"**{presenter.title}** · {mention(player)}"]
    for role, name in presenter.roles.items():
        of = partial(ctx.services.records.of, ctx.server, presenter.rules.name, role, player)
        parts.append(f"{_(name)}: {_score(await of(), _)}")
        if (practice := await of(computers=True)).played:
            parts.append(small(_("With computers: {score}", score=_score(practice, _))))
    return Message(lines(*parts))


async def leaderboard(
    ctx: Context, presenters: Iterable[Presenter], daily: Sequence[str], _: Language
) -> Message:
    parts = []
    for presenter in presenters:
        for role, name in presenter.roles.items():
            game = presenter.rules.name
            if leaders := await ctx.services.records.leaders(ctx.server, game, role, _LEADERS):
                parts.append(f"### {presenter.title} · {_(name)}")
            for rank, record in enumerate(leaders, 1):
                parts.append(f"{rank}. {mention(record.player)} · {_score(record, _)}")
    empty = _("No game among people has been played to its end on this server yet.")
    return Message(lines(_("## Leaderboard"), *parts or [empty], *daily))
