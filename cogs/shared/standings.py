"""A player's statistics, and the server's leaderboard."""

from collections.abc import Iterable, Sequence
from functools import partial

from cogs.shared.language import Language
from cogs.shared.markup import lines, mention, small
from cogs.shared.post import Post
from cogs.shared.presenter import Presenter
from cogs.shared.visit import Visit
from matches.records import Record

_LEADERS = 10


def _score(record: Record, _: Language) -> str:
    if not record.played:
        return _("no finished games yet")
    return _("won {won} of {played}", won=record.won, played=record.played)


async def stats(visit: Visit, presenter: Presenter, player: int) -> Post:
    _, parts = visit.language, [f"**{presenter.title}** · {mention(player)}"]
    for role, name in presenter.roles.items():
        of = partial(visit.services.records.of, visit.server, presenter.rules.name, role, player)
        parts.append(f"{_(name)}: {_score(await of(), _)}")
        if (practice := await of(computers=True)).played:
            parts.append(small(_("With computers: {score}", score=_score(practice, _))))
    return Post(lines(*parts))


async def leaderboard(
    visit: Visit, presenters: Iterable[Presenter], daily: Sequence[str], _: Language
) -> Post:
    parts = []
    for presenter in presenters:
        for role, name in presenter.roles.items():
            game = presenter.rules.name
            if leaders := await visit.services.records.leaders(visit.server, game, role, _LEADERS):
                parts.append(f"### {presenter.title} · {_(name)}")
            for rank, record in enumerate(leaders, 1):
                parts.append(f"{rank}. {mention(record.player)} · {_score(record, _)}")
    empty = _("No game among people has been played to its end on this server yet.")
    return Post(lines(_("## Leaderboard"), *parts or [empty], *daily))
