"""A game's statistics in words: one player's, and a server's best."""

from functools import partial

from cogs.interactions.context import Context
from cogs.match.presenter import Presenter
from cogs.ui.language import Language
from cogs.ui.markup import lines, mention, small
from cogs.ui.message import Message
from games.rules import M, P, S, V, X
from matches.storage.records import Record

_LEADERS = 10


def _score(record: Record, _: Language) -> str:
    if not record.played:
        return _("no finished games yet")
    if record.tied:
        return _("won {won} and tied {tied} of {played}", **record._asdict())
    return _("won {won} of {played}", won=record.won, played=record.played)


async def stats(ctx: Context, presenter: Presenter[P, S, M, V, X], player: int) -> Message:
    """Write a player's totals in each role."""
    _, parts = ctx.language, [f"**{presenter.title}** · {mention(player)}"]
    for role, name in presenter.roles.items():
        of = partial(ctx.services.records.of, ctx.server, presenter.rules.name, role, player)
        among_people, practice = await of(), await of(computers=True)
        only_practice = practice.played and not among_people.played
        score = _("no games among people yet") if only_practice else _score(among_people, _)
        parts.append(f"{_(name)}: {score}")
        if practice.played:
            parts.append(small(_("With computers: {score}", score=_score(practice, _))))
    return Message(lines(*parts))


async def leaders(ctx: Context, presenter: Presenter[P, S, M, V, X], _: Language) -> list[str]:
    """Write the game's lines of the leaderboard, with a heading for each role that has any."""
    parts, game = [], presenter.rules.name
    for role, name in presenter.roles.items():
        if best := await ctx.services.records.leaders(ctx.server, game, role, _LEADERS):
            parts.append(f"### {presenter.title} · {_(name)}")
        for rank, (player, played, won) in enumerate(best, 1):
            parts.append(f"{rank}. {mention(player)} · {_score(Record(played, won), _)}")
    return parts
