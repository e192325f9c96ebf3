"""A key card and a turn timer for a game on a real table. Nothing of it is stored."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

import discord
from discord import ButtonStyle

from cogs.codenames.names import EMOJI, by_identity, name
from cogs.codenames.types import CodenamesContext, CodenamesHandler
from cogs.failures import DISCORD_ERRORS
from cogs.ui.components import Button, CustomId, People
from cogs.ui.language import Language
from cogs.ui.markup import lines, mention, relative
from cogs.ui.message import Image, Message, RenderedMessage
from games.codenames import teams
from games.codenames.board import TEAM_IDENTITIES, Grid
from games.codenames.game import Key
from render.codenames.board import table_key_image
from render.codenames.header import Heading

_SECONDS = (60, 120, 180)
_LETTERS = {identity[0]: identity for identity in TEAM_IDENTITIES}


def _custom_id(action: str, argument: object) -> CustomId:
    return CustomId("codenames", 0, None, action, str(argument))


def _key_message(key: Key, _: Language) -> Message:
    first = teams.starter(key)
    starts = _("{team} starts", team=name(first, _))
    cards = by_identity(dict(enumerate(key, 1)), _, duet=False)
    heading = Heading(starts, _("Cards count in reading order"), first)
    alt = _("A key card for a real table. The text lists its cards.")
    image = Image("key.png", partial(table_key_image, key, heading), alt)
    return Message(lines(f"{EMOJI[first.agent]} **{starts}**", *cards), image)


async def deal_key(ctx: CodenamesContext, grid: Grid) -> None:
    key, _ = teams.make_key(grid, ctx.services.rng), ctx.language
    message = _key_message(key, _)
    # The key rides in the id of a menu that only its owner has.
    send = People(_("Send to the other spymaster"), _custom_id("share", "".join(w[0] for w in key)))
    timers = [
        Button(_("{minutes} min", minutes=seconds // 60), _custom_id("sand", seconds), emoji="⏳")
        for seconds in _SECONDS
    ]
    await ctx.reply(Message(message.text, message.image, rows=[[send], timers]))


async def _share(ctx: CodenamesContext) -> None:
    key, _ = tuple(_LETTERS[letter] for letter in ctx.argument), ctx.language
    player, message = int(ctx.choice), _key_message(key, _)
    await ctx.interaction.response.defer(ephemeral=True, thinking=True)
    sender = _("{player} sent you this key for your game.", player=mention(ctx.actor.id))
    rendered = await Message(message.text, message.image, sender).rendered(ctx.services.database)
    try:
        channel = await ctx.interaction.client.create_dm(discord.Object(player))
        await channel.send(**rendered.to_send())
    except DISCORD_ERRORS:
        result = _("{player} takes no DMs from me. Show them your screen.", player=mention(player))
    else:
        result = _("Sent to {player}.", player=mention(player))
    await ctx.reply(Message(result))


async def _ring(interaction: discord.Interaction, seconds: int, _: Language) -> None:
    await asyncio.sleep(seconds)
    player = interaction.user.id
    alarm = RenderedMessage(Message(_("⌛ Time is up, {player}!", player=mention(player))))
    with suppress(*DISCORD_ERRORS):
        await interaction.followup.send(**alarm.to_send(pings=[player]))


async def _set_timer(ctx: CodenamesContext) -> None:
    """Starts the channel's timer afresh, or with 0 seconds stops it."""
    interaction, seconds = ctx.interaction, int(ctx.argument)
    _, channel = await ctx.server_language(), interaction.channel_id or 0
    rows = [[Button(_("{minutes} min", minutes=s // 60), _custom_id("sand", s)) for s in _SECONDS]]
    if seconds:
        text = _("⏳ Time runs out {time}.", time=relative(ctx.services.gate.now() + seconds))
        rows[0].append(Button(_("Stop the timer"), _custom_id("sand", 0), ButtonStyle.danger))
    else:
        text = _("The timer is stopped.")
    rendered = RenderedMessage(Message(text, rows=rows))
    if ctx.in_panel:
        await interaction.response.send_message(**rendered.to_send())
    else:
        await interaction.response.edit_message(**rendered.to_edit())
    ctx.delivery.tasks.set_timer(
        f"table timer {channel}", _ring(interaction, seconds, _) if seconds else None
    )


PRESSES: Mapping[str, CodenamesHandler] = {"share": _share, "sand": _set_timer}
