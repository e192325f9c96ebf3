"""Looking for a stranger, and what can be done in a game with one."""

from collections.abc import Mapping

from cogs.delivery.delivery import Delivery
from cogs.match import offers
from cogs.match.actions import confirm
from cogs.match.context import GameContext, SharedHandler
from cogs.match.presenter import AnyPresenter, Presenter
from cogs.ui.components import Button
from cogs.ui.language import Language, language
from cogs.ui.markup import lines, relative, small
from cogs.ui.message import Message
from games.refusal import Illegal
from games.rules import M, P, S, V, X
from matches.games import AnyMatch
from matches.gate import target_of
from matches.model import requests, strangers, timeouts
from matches.model.refusals import Reason
from matches.services import Services
from matches.storage.strangers import Search


def search_message(presenter: Presenter[P, S, M, V, X], search: Search, _: Language) -> Message:
    """Write what a player sees of their search."""
    text = _(
        "🎭 **Looking for a partner for {game}.** The board will come to your DMs. The search ends"
        " {time}.",
        game=presenter.title,
        time=relative(search.until),
    )
    how = _("You both stay anonymous, and each turn may take a day.")
    cancel = Button(_("Cancel the search"), presenter.command_id("cancel-search"))
    return Message(lines(text, small(how)), rows=[offers.computer(presenter, _), [cancel]])


def _ended_search(presenter: AnyPresenter, text: str, _: Language) -> Message:
    return Message(text, rows=[offers.find(presenter, _), offers.computer(presenter, _)])


async def _pair(player: int, services: Services, delivery: Delivery) -> None:
    if (pairing := await services.matchmaking.pair(player)) is None:
        return
    await delivery.show(pairing.match)
    for search in pairing.searches:
        await delivery.dms.rewrite(search.channel, search.message, None)


async def tend_searches(
    services: Services, delivery: Delivery, presenters: Mapping[str, AnyPresenter]
) -> None:
    """End the searches that have run out, and pair any that a crash has left side by side."""
    now = services.gate.now()
    for search in await services.strangers.end_old_searches(now):
        _ = language(search.language)
        ended = _ended_search(presenters[search.game], _("Nobody was found within a day."), _)
        await delivery.dms.rewrite(search.channel, search.message, ended)
    for search in await services.strangers.searches(now):
        await _pair(search.player, services, delivery)


async def find(ctx: GameContext[P, S, M, V, X]) -> None:
    """Look for a stranger, or show the search that is under way."""
    services, dms, player, _ = ctx.services, ctx.delivery.dms, ctx.actor.id, ctx.language
    game, now = ctx.presenter.rules.name, services.gate.now()
    search = await services.strangers.search_of(player, now)
    if search and search.game == game:
        await ctx.reply(search_message(ctx.presenter, search, _))
        return
    if search:
        raise Illegal(Reason.ALREADY_SEARCHING, game=search.game)
    await services.matchmaking.require_free(player)
    await ctx.think()
    # Only a message shows whether the bot may send any. So this comes before the search.
    channel = await dms.channel_with(player)
    line = await dms.notify(
        channel, _("Looking for a partner for {game}", game=ctx.presenter.title)
    )
    search = Search(player, game, ctx.argument or _.code, channel, line, now + timeouts.SEARCH)
    shown = search_message(ctx.presenter, search, _)
    await dms.rewrite(channel, line, shown)
    await services.strangers.add_search(search)
    await _pair(player, services, ctx.delivery)
    if ctx.location.reader:
        await ctx.interaction.delete_original_response()
    elif await services.matchmaking.game_of(player):
        found = _("🎭 Found a partner! The board is in your DMs.")
        await ctx.reply(Message(found, rows=[[offers.to_the_dm(channel, _)]]))
    else:
        await ctx.reply(shown)


async def _cancel(ctx: GameContext[P, S, M, V, X]) -> None:
    _, pressed = ctx.language, ctx.interaction.message
    if (search := await ctx.services.strangers.end_search(ctx.actor.id)) is None:
        raise Illegal(Reason.NOT_SEARCHING)
    ended = _ended_search(ctx.presenter, _("The search is cancelled."), _)
    if pressed and pressed.id == search.message:
        await ctx.interaction.response.defer()
    else:
        await ctx.reply_in_place(ended)
    await ctx.delivery.dms.rewrite(search.channel, search.message, ended)


async def _play_again(ctx: GameContext[P, S, M, V, X]) -> None:
    if (last := await ctx.match_meant()) is None:
        raise Illegal(Reason.GAME_ENDED)
    services, other = ctx.services, strangers.other_than(last.table, ctx.actor.id)
    await services.matchmaking.require_both_free(last.table, ctx.actor.id)
    now = services.gate.now()
    searches = [await services.strangers.search_of(each, now) for each in (ctx.actor.id, other)]
    match = await services.gate.open_next(
        await ctx.target(), ctx.actor, ctx.interaction.id, deal=True
    )
    await ctx.show(match)
    for search in filter(None, searches) if match.id != last.id else ():  # The deal has ended them.
        await ctx.delivery.dms.rewrite(search.channel, search.message, None)


async def _to_block(ctx: GameContext[P, S, M, V, X]) -> tuple[str, AnyMatch | None]:
    """The stranger of the pressed board, and any running game with them, even a later one."""
    store, player = ctx.services.strangers, ctx.actor.id
    assert ctx.custom_id
    if (stranger := await store.stranger_in(ctx.custom_id.match, player)) is None:
        raise Illegal(Reason.GAME_ENDED)
    game = await ctx.services.matchmaking.game_of(player)
    return stranger, game if game and await store.stranger_in(game.id, player) == stranger else None


async def _ask_to_block(ctx: GameContext[P, S, M, V, X]) -> None:
    (_stranger, running), _ = await _to_block(ctx), ctx.language
    question = _("Block the other player? You will never be paired again, and they are not told.")
    if running:
        question += " " + _("This game ends.")
    assert ctx.custom_id
    await confirm(
        ctx,
        question,
        Button(_.in_context("a person", "Block"), ctx.custom_id._replace(action="block-now")),
    )


async def _block(ctx: GameContext[P, S, M, V, X]) -> None:
    (stranger, running), gate, _ = await _to_block(ctx), ctx.services.gate, ctx.language
    await ctx.services.strangers.block(ctx.actor.id, stranger, gate.now())
    done = Message(_("Blocked. You will never be paired with that player again."))
    if running:
        target = target_of(running)
        ended = await gate.submit(target, ctx.actor, requests.Block(), ctx.interaction.id)
        await ctx.show(ended, privately=done)
    else:
        await ctx.reply_in_place(done)


PRESSES: Mapping[str, SharedHandler] = {
    "find": find,
    "cancel-search": _cancel,
    "replace-stranger": lambda ctx: ctx.submit(requests.ReplaceStranger()),
    "play-again": _play_again,
    "block": _ask_to_block,
    "block-now": _block,
}
