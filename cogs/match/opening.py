"""Opening a match: here, in a thread, in the bot's DM, or after the last one."""

from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode

import discord

from cogs.delivery import origin
from cogs.failures import is_temporary, log_failure
from cogs.match import offers
from cogs.match.access import say_what_is_missing
from cogs.match.context import GameContext, SharedHandler
from cogs.ui.commands import Given
from cogs.ui.components import Link
from cogs.ui.message import Message
from cogs.ui.options import LANGUAGE, TIMER
from games.refusal import Illegal
from games.rules import Level, M, P, S, V, X
from matches.gate import Target
from matches.model import hosting, requests
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.table import Location, Setup


async def _server_defaults(ctx: GameContext[P, S, M, V, X]) -> dict[str, str]:
    if not ctx.server:
        return {}
    preferred = await ctx.services.preferences.of(ctx.server, ctx.presenter.rules.name)
    accepts = ctx.presenter.rules.accepts
    chosen = {
        name: value
        for name, value in preferred.items()
        if name == TIMER.name or accepts(name, value)
    }
    return chosen | {LANGUAGE.name: (await ctx.server_language()).code}


async def _setup(ctx: GameContext[P, S, M, V, X], given: Given) -> Setup:
    defaults = await _server_defaults(ctx)
    setup = Setup(ctx.language.code, defaults=defaults)
    return hosting.configured(ctx.presenter.rules, setup, defaults | dict(given))


async def start(
    ctx: GameContext[P, S, M, V, X], given: Given, against: Level | None = None
) -> None:
    """Open a lobby with these options and the server's others, or deal `against` computers."""
    setup, (server, channel, reader) = await _setup(ctx, given), ctx.location
    if origin.forces_private(ctx.interaction):
        raise Illegal(Reason.PRIVATE_ANSWERS_ONLY)
    dms = ((reader, channel),) if reader else ()
    request = requests.Open[P](server, channel, setup, dms=dms)
    try:
        await ctx.submit(
            replace(request, deal=True, fill=True, level=against) if against else request
        )
    except Illegal as refusal:
        if refusal.reason is Reason.CHANNEL_BUSY and _has_threads(ctx.interaction):
            refusal.details["thread"] = urlencode(given)  # The button that offers one carries them.
        raise
    await say_what_is_missing(ctx)


def _has_threads(interaction: discord.Interaction) -> bool:
    in_text_channel = isinstance(interaction.channel, discord.TextChannel)
    return in_text_channel and not origin.is_brought_along(interaction)


async def _start_in_a_thread(ctx: GameContext[P, S, M, V, X]) -> None:
    channel, _ = ctx.interaction.channel, ctx.language
    setup = await _setup(ctx, dict(parse_qsl(ctx.argument)))
    rights = ctx.interaction.app_permissions & ctx.interaction.permissions
    if not (isinstance(channel, discord.TextChannel) and rights.create_public_threads):
        raise Illegal(Reason.NO_THREAD)
    await ctx.interaction.response.defer()
    try:
        kind = discord.ChannelType.public_thread
        thread = await channel.create_thread(name=ctx.presenter.title, type=kind)
    except discord.HTTPException as error:
        if is_temporary(error):
            raise
        log_failure(f"open a thread in channel {channel.id}", error)
        raise Illegal(Reason.NO_THREAD) from None
    match = await ctx.commit(requests.Open(ctx.server, thread.id, setup))
    link = Link(_("Go to the table"), origin.link_to(Location(ctx.server, thread.id)))
    await ctx.show(
        match, Message(_("Your table is in {thread}.", thread=thread.mention), rows=[[link]])
    )


async def _close_lobby(ctx: GameContext[P, S, M, V, X], dm: int) -> None:
    """A lobby in the bot's DM holds nobody else, so it gives way to a game."""
    if (match := await ctx.services.store.open_in(dm)) and not match.dealt:
        target = Target(match.rules, dm, match.id, revision=match.revision)
        await ctx.delivery.show(await ctx.services.gate.submit(target, ctx.actor, requests.Leave()))


async def _play_alone(ctx: GameContext[P, S, M, V, X]) -> None:
    """Deal the game for two at once, with a computer, in the bot's DM."""
    _, player, here = ctx.language, ctx.actor.id, ctx.location.reader is not None
    if not here:
        await ctx.think()
    channel = ctx.location.channel if here else await ctx.delivery.dms.channel_with(player)
    await _close_lobby(ctx, channel)
    rules = ctx.presenter.rules
    options = {k: v for k, v in (rules.for_strangers or {}).items() if rules.accepts(k, v)}
    setup, dms = Setup(_.code, options=options), ((player, channel),)
    level = Level(ctx.argument or Level.NORMAL)
    match = await ctx.commit(
        requests.Open(0, channel, setup, deal=True, dms=dms, fill=True, level=level)
    )
    if here:
        await ctx.show(match)
    elif await ctx.delivery.show(match):
        link = offers.to_the_dm(channel, _)
        await ctx.reply(Message(_("The board is in your DMs."), rows=[[link]]))
    else:
        await ctx.services.store.delete(match.id)
        raise Illegal(Reason.CLOSED_DMS)


async def _play_here(ctx: GameContext[P, S, M, V, X]) -> None:
    """Seat a computer in the lobby that is open here, or else deal a game with computers."""
    level, match = Level(ctx.argument), await ctx.open_match()
    if match and not match.dealt:
        await ctx.submit(requests.AddComputer(level))
    else:
        await start(ctx, {}, against=level)


async def open_next(
    ctx: GameContext[P, S, M, V, X], last: int | None = None, *, deal: bool = False
) -> Match[P, S, M, V, X]:
    """Open the game after the pressed one, or after the `last` in this channel."""
    target = Target(ctx.presenter.rules, ctx.location.channel, last) if last else await ctx.target()
    gate, defaults = ctx.services.gate, await _server_defaults(ctx)
    return await gate.open_next(target, ctx.actor, ctx.interaction.id, defaults, deal=deal)


async def _next_game(ctx: GameContext[P, S, M, V, X]) -> None:
    await ctx.show(await open_next(ctx))


async def _rematch(ctx: GameContext[P, S, M, V, X]) -> None:
    await ctx.show(await open_next(ctx, deal=True))


PRESSES: Mapping[str, SharedHandler] = {
    "start": lambda ctx: start(ctx, {}),
    "thread": _start_in_a_thread,
    "alone": _play_alone,
    "computer-here": _play_here,
    "next": _next_game,
    "rematch": _rematch,
}
