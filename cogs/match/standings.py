"""A game's statistics in words: one player's, and a server's best."""

from functools import partial

from cogs.interactions.context import Context
from cogs.match.presenter import Presenter
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, mention, mentions, small
from cogs.ui.message import Message
from games.rules import M, P, Result, S, V, X
from matches.storage import ratings, results
from matches.storage.puzzles import day_of
from matches.storage.records import UNSCORED, LeadingGroup, Period, Record, Scope

_LEADERS, _GROUPS = 10, 5
_NAMED = 3  # Of a group. All of a leaderboard must fit into one message.
_FORM = 5  # Games.
_RESULTS = {Result.WIN: N_("won"), Result.LOSS: N_("lost"), Result.TIE: N_("tied")}


def _scope(ctx: Context, presenter: Presenter[P, S, M, V, X], period: Period) -> Scope:
    return Scope(ctx.server, presenter.rules.name, period.on(day_of(ctx.services.gate.now())))


def _score(record: Record, _: Language) -> str:
    if not record.played:
        return _("no finished games yet")
    if record.tied:
        return _("won {won} and tied {tied} of {played}", **record._asdict())
    return _("won {won} of {played}", won=record.won, played=record.played)


def _rating(rating: ratings.Rating, _: Language) -> str:
    if (missing := ratings.SETTLED_AFTER - rating.games) <= 0:
        return _("Rating: **{rating}**", rating=rating.points)
    return _.plural(
        "Rating: **{rating}** (provisional for {count} more game)",
        "Rating: **{rating}** (provisional for {count} more games)",
        missing,
        rating=rating.points,
    )


async def _lately(ctx: Context, scope: Scope, player: int) -> list[str]:
    """The rating, the recent form and the best partner, as far as the player has them."""
    database, _, parts = ctx.services.database, ctx.language, []
    if (rating := ratings.rating_of(database, scope.server, scope.game, player)).games:
        parts.append(_rating(rating, _))
    if form := await results.form(database, scope, player, _FORM):
        ends = ", ".join(_(_RESULTS[result]) for result in form)
        parts.append(_("Recent form, newest first: {results}", results=ends))
    if best := await results.best_partner(database, scope, player):
        together = _score(Record(best.played, best.won), _)
        parts.append(
            _("Best partner: {player} ({score})", player=mention(best.player), score=together)
        )
    return parts


async def stats(
    ctx: Context, presenter: Presenter[P, S, M, V, X], player: int, period: Period = Period.ALL
) -> Message:
    """Write a player's totals in each role, and how they have done lately."""
    _, parts = ctx.language, [f"**{presenter.title}** · {mention(player)}"]
    scope = _scope(ctx, presenter, period)
    for role, name in presenter.roles.items():
        of = partial(ctx.services.records.of, scope, role, player)
        among_people, practice = await of(), await of(computers=True)
        only_practice = practice.played and not among_people.played
        score = _("no games among people yet") if only_practice else _score(among_people, _)
        parts.append(_.labelled(_(name), score))
        if practice.played:
            parts.append(small(_("With computers: {score}", score=_score(practice, _))))
    return Message(lines(*parts, *await _lately(ctx, scope, player)))


def _group_line(group: LeadingGroup, _: Language) -> str:
    people = mentions(group.people[:_NAMED]) + (" …" if group.people[_NAMED:] else "")
    points = _.plural("{count} point", "{count} points", group.points)
    best = _("best score {score}", score=group.best)
    return f"{people} · **{points}** · {best} · {_score(Record(group.played, group.won), _)}"


async def _ranking(ctx: Context, scope: Scope, role: str, count: int, _: Language) -> list[str]:
    return [
        f"{mention(player)} · {_score(Record(played, won), _)}"
        for player, played, won in await ctx.services.records.leaders(scope, role, count)
    ]


async def leaders(
    ctx: Context, presenter: Presenter[P, S, M, V, X], period: Period, _: Language
) -> list[str]:
    """Write the game's lines of the leaderboard, with a heading for each role that has any."""
    parts, scope = [], _scope(ctx, presenter, period)
    for role, name in presenter.roles.items():
        if role != presenter.group_role:
            ranked, earlier = await _ranking(ctx, scope, role, _LEADERS, _), []
        else:
            groups = await ctx.services.records.leading_groups(scope, _GROUPS)
            ranked, unscored = [_group_line(g, _) for g in groups], scope._replace(period=UNSCORED)
            earlier = (
                await _ranking(ctx, unscored, role, _LEADERS, _) if period is Period.ALL else []
            )
        if ranked or earlier:
            parts.append(f"### {presenter.title} · {_(name)}")
        parts += (f"{rank}. {line}" for rank, line in enumerate(ranked, 1))
        if earlier:
            parts.append(small(lines(_("Before games had scores:"), *earlier)))
    return parts
