"""`/keycard forget-me`."""

from contextlib import suppress

from cogs.delivery.delivery import Delivery
from cogs.interactions.context import Context
from cogs.match.actions import confirm
from cogs.ui.components import Button, CustomId
from cogs.ui.message import Message
from games.refusal import Refusal
from matches.games import AnyMatch
from matches.gate import target_of
from matches.model.requests import Actor, Leave


async def ask(ctx: Context, custom_id: CustomId) -> None:
    _ = ctx.language
    text = _(
        "Delete all that I have stored about you, everywhere? You leave your games, and lose"
        " your statistics, your ratings, your puzzle streak and your blocks. The missions and Duet"
        " scores that you share with others go too. It cannot be undone."
    )
    await confirm(ctx, text, Button(_("Forget me"), custom_id))


def _counts_on(match: AnyMatch, player: int) -> bool:
    table = match.table
    return player in (*table.people, *(summons.successor for summons in table.summonses))


async def _to_leave(ctx: Context, player: int) -> list[AnyMatch]:
    matches = []
    for match_id in await ctx.services.privacy.open_matches(player):
        with suppress(Refusal):  # An unreadable match has no seat to leave.
            if (match := await ctx.services.store.by_id(match_id)) and _counts_on(match, player):
                matches.append(match)
    return matches


async def forget(ctx: Context, delivery: Delivery) -> None:
    _, services, player = ctx.language, ctx.services, ctx.interaction.user.id
    await ctx.interaction.response.defer()
    if search := await services.strangers.end_search(player):
        await delivery.dms.rewrite(search.channel, search.message, None)
    for match in await _to_leave(ctx, player):
        target = target_of(match)
        # Shown before it is deleted, if leaving has ended it.
        await delivery.show(await services.gate.submit(target, Actor(player), Leave()))
    await services.privacy.forget(player)
    text = _("Done: your data is deleted. Messages on Discord stay where they are.")
    if await services.privacy.open_matches(player):
        text += " " + _("A game that is still running keeps your id until it ends.")
    await ctx.reply_in_place(Message(text))
