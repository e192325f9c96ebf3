"""Posting a finished game as one image, which each game draws in its own way."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import discord

from cogs.delivery import origin
from cogs.failures import DISCORD_ERRORS
from cogs.match.context import GameContext
from cogs.match.naming import text_as_shown_to
from cogs.ui.components import Button, MatchIds
from cogs.ui.language import Language, language
from cogs.ui.markup import lines, mention
from cogs.ui.message import Image, Message, drawn, for_listening
from games.refusal import Illegal
from games.rules import M, P, S, V, X, is_computer
from matches.concurrency import Worker
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.table import Phase, Table
from render.fonts import can_write

_LONGEST_LOOK_UP = 5  # Seconds.

_Part = TypeVar("_Part")

Names = Mapping[int, str]  # By player.

recap_thread = Worker("recaps")  # For the slow work that needs no fonts.


class Recap(NamedTuple, Generic[_Part]):
    """An image in parts, each drawn so quickly that boards can be drawn in between."""

    name: str
    parts: Sequence[Callable[[], _Part]]
    join: Callable[[Sequence[_Part]], bytes]
    alt: str
    text: str


def recap_button(ids: MatchIds, _: Language) -> Button:
    """Offer the recap on a last board."""
    return Button(_("Recap"), ids.any_turn("recap"))


async def _user(interaction: discord.Interaction, player: int) -> discord.abc.User:
    if player == interaction.user.id:
        return interaction.user
    if interaction.guild and not origin.is_brought_along(interaction):
        with suppress(discord.NotFound):  # They have left the server.
            return await interaction.guild.fetch_member(player)
    return await interaction.client.fetch_user(player)


async def _name(
    ctx: GameContext[P, S, M, V, X], match: Match[P, S, M, V, X], player: int, _: Language
) -> str:
    """Ask Discord what a player is called now. Nothing keeps the answer."""
    if is_computer(player):
        return text_as_shown_to(mention(player), None, _)
    if match.table.strangers and player != ctx.actor.id:
        return _("Stranger")
    if player in await ctx.services.privacy.forgotten_in(match.id):
        return _("Player")
    with suppress(*DISCORD_ERRORS):
        user = await asyncio.wait_for(_user(ctx.interaction, player), _LONGEST_LOOK_UP)
        return user.display_name if can_write(user.display_name) else user.name
    return _("Player")


async def post_recap(
    ctx: GameContext[P, S, M, V, X],
    shown: Callable[[Table[P]], Collection[int]],
    write: Callable[
        [GameContext[P, S, M, V, X], Match[P, S, M, V, X], Names, Language], Awaitable[Recap[_Part]]
    ],
) -> None:
    """Answer in public with the recap of the pressed game, which names the players `shown`."""
    match = await ctx.match_meant()
    if not (match and match.dealt and match.table.phase is Phase.ENDED):
        raise Illegal(Reason.GAME_PRUNED)
    await ctx.target()  # Now the answer knows whether it is for a stranger.
    await ctx.interaction.response.defer(thinking=True)
    table, players = match.table, list(shown(match.table))
    _ = ctx.language if table.strangers else language(table.setup.language)
    names = await asyncio.gather(*(_name(ctx, match, player, _) for player in players))
    async with ctx.services.recaps:
        recap = await write(ctx, match, dict(zip(players, names, strict=True)), _)
        file = await recap_thread.run(recap.join, [await drawn(part) for part in recap.parts])
    title = _("**{game}**: a recap", game=ctx.presenter.title)
    message = Message(title, Image(recap.name, partial(bytes, file), recap.alt, recap.text))
    if await ctx.uses_screen_reader():
        message = for_listening(Message(lines(title, recap.text), message.image))
    await ctx.edit(message)
