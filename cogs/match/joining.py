"""Taking a seat and giving it up: before a game, during it, and between two."""

from collections.abc import Mapping
from contextlib import suppress

from cogs.match.actions import confirm
from cogs.match.context import GameContext, SharedHandler
from cogs.match.opening import open_next
from cogs.ui.components import Button
from cogs.ui.markup import lines
from cogs.ui.message import Message
from games.refusal import Illegal
from games.rules import M, P, S, V, X
from matches.gate import Target, target_of
from matches.model import next_game, requests


async def place_at(ctx: GameContext[P, S, M, V, X], position: str) -> tuple[P, ...]:
    """Return the place at this position in a menu, or none if the options have changed since."""
    places = ctx.presenter.rules.places((await ctx.match()).table.setup.choices)
    return tuple(places[int(position) :][:1])


async def _just_ended(ctx: GameContext[P, S, M, V, X]) -> int | None:
    """The id of the game after which the players of this channel are between games."""
    if await ctx.open_match():
        return None
    last = await ctx.services.store.latest_in(ctx.location.channel)
    if not (last and last.rules.name == ctx.presenter.rules.name):
        return None
    return last.id if next_game.is_between_games(last.table, ctx.services.gate.now()) else None


async def join(ctx: GameContext[P, S, M, V, X], among: tuple[P, ...] = ()) -> None:
    """Seat the user; between games, in the lobby of the next one."""
    if last := await _just_ended(ctx):
        match = await open_next(ctx, last)
        with suppress(Illegal):  # They have a seat, if not the one that they asked for.
            target = target_of(match)
            request = requests.Join(among)
            match = await ctx.services.gate.submit(target, ctx.actor, request) if among else match
        await ctx.show(match)
        if not match.table.seat(ctx.actor.id):  # The table is full, and the refusal says so.
            ctx.services.gate.preview(match, ctx.actor, requests.Join(among))
        return
    before, after, _ = await ctx.match(), await ctx.preview(requests.Join(among)), ctx.language
    old = before.table.seat(ctx.actor.id)
    if not (before.dealt and old and old.place in after.vacancies):
        await ctx.submit(requests.Join(among))
        return
    new = after.seat_of(ctx.actor.id).place
    question = _(
        "Nobody else is {old}, so the game would wait for another player or a computer. Become"
        " {new} anyway? You cannot change back.",
        old=ctx.presenter.name(old.place, _),
        new=ctx.presenter.name(new, _),
    )
    position = ctx.presenter.rules.places(after.table.setup.choices).index(new)
    custom_id = ctx.presenter.ids(after.public()).any_turn("sit-now", position)
    await confirm(ctx, question, Button(_("Change seats"), custom_id))


async def _sit(ctx: GameContext[P, S, M, V, X]) -> None:
    await join(ctx, await place_at(ctx, ctx.argument or ctx.choice))


async def _sit_now(ctx: GameContext[P, S, M, V, X]) -> None:
    await ctx.submit(requests.Join(await place_at(ctx, ctx.argument)))


async def leave(ctx: GameContext[P, S, M, V, X]) -> None:
    """Unseat the user, and ask first if they are in a game that is under way."""
    _, match = ctx.language, None if await _just_ended(ctx) else await ctx.match()
    if not (match and match.dealt and match.table.seat(ctx.actor.id)):
        await _leave_now(ctx)
        return
    question = lines(_("Give up your seat?"), ctx.presenter.leaving and _(ctx.presenter.leaving))
    custom_id = ctx.presenter.ids(match.public()).any_turn("leave-now")
    await confirm(ctx, question, Button(_("Leave the game"), custom_id))


async def _leave_now(ctx: GameContext[P, S, M, V, X]) -> None:
    if (last := await _just_ended(ctx)) is None:
        await ctx.submit(requests.Leave())
        return
    _, target = ctx.language, Target(ctx.presenter.rules, ctx.location.channel, last)
    match = await ctx.services.gate.sit_out(target, ctx.actor, ctx.interaction.id)
    await ctx.show(match, Message(_("You will not be in the next game.")))


PRESSES: Mapping[str, SharedHandler] = {
    "join": join,
    "sit": _sit,
    "sit-now": _sit_now,
    "leave": leave,
    "leave-now": _leave_now,
}
