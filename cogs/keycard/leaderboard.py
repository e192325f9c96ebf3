"""`/keycard leaderboard`."""

from collections.abc import Sequence

from cogs.interactions.context import Context
from cogs.match import standings
from cogs.match.cog import AnyGameCog
from cogs.ui.language import N_
from cogs.ui.markup import latest, lines
from cogs.ui.message import TEXT_LIMIT, Message, RenderedMessage
from matches.storage.records import Period

PERIODS = {Period.TODAY: N_("Today"), Period.MONTH: N_("This month"), Period.ALL: N_("All time")}


async def _of_a_server(ctx: Context, games: Sequence[AnyGameCog], period: Period) -> Message:
    _, leaders, puzzles = await ctx.server_language(), list[str](), list[str]()
    for game in games:
        leaders += await standings.leaders(ctx, game.presenter, period, _)
        puzzles += await game.puzzle.ranking(ctx.server, _) if game.puzzle else []
    if period is Period.ALL:
        empty = _("No game among people has been played to its end on this server yet.")
    else:
        empty = _("No game among people has been played to its end here in this time.")
    parts = [_("## Leaderboard") + f" · {_(PERIODS[period])}", *(leaders or [empty]), *puzzles]
    # If it is too long, its end goes.
    return Message(lines(*reversed(latest(parts[::-1], TEXT_LIMIT - 2))))


async def show(ctx: Context, games: Sequence[AnyGameCog], period: Period) -> None:
    """Post a server's leaderboard. Outside servers nobody is ranked, so show the user's totals."""
    if ctx.server:
        message = await _of_a_server(ctx, games, period)
        await ctx.interaction.response.send_message(**RenderedMessage(message).to_send())
        return
    player = ctx.interaction.user.id
    own = [await standings.stats(ctx, game.presenter, player, period) for game in games]
    await ctx.reply(Message(lines(f"## {ctx.language(PERIODS[period])}", *(m.text for m in own))))
