"""A key card and a turn timer for a game on a real table."""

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
from cogs.ui.message import Image, Message, Notification, RenderedMessage
from games.codenames import teams
from games.codenames.board import TEAM_IDENTITIES, Grid
from games.codenames.game import Key
from games.refusal import Illegal
from matches.codenames.handed_keys import HandedKeys
from matches.codenames.refusals import Reason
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


def key_panel(key: Key, _: Language, *, company: bool = True) -> Message:
    """Write the private message with a key and timers, and in `company` a menu to hand it on."""
    message = _key_message(key, _)
    # The key rides in the id of a menu that only its owner has.
    send = People(_("Hand to the other spymaster"), _custom_id("share", "".join(w[0] for w in key)))
    timers = [
        Button(_("{minutes} min", minutes=seconds // 60), _custom_id("sand", seconds), emoji="⏳")
        for seconds in _SECONDS
    ]
    return Message(message.text, message.image, rows=[[send] if company else [], timers])


async def deal_key(ctx: CodenamesContext, grid: Grid) -> None:
    key = teams.make_key(grid, ctx.services.rng)
    await ctx.reply(key_panel(key, ctx.language, company=not ctx.location.reader))


async def _hand_over(ctx: CodenamesContext) -> None:
    """The other spymaster asks for the key, so that nobody is sent what they did not want."""
    interaction, player, _ = ctx.interaction, int(ctx.choice), await ctx.server_language()
    keys = HandedKeys(ctx.services.database)
    await keys.add(interaction.id, player, ctx.argument, ctx.services.gate.now())
    text = _(
        "{other}, {player} has a key for your game.",
        other=mention(player),
        player=mention(ctx.actor.id),
    )
    show = Button(_("Show my key"), _custom_id("fetch", interaction.id), ButtonStyle.primary)
    await ctx.post(Message(text, rows=[[show]]))


async def _fetch(ctx: CodenamesContext) -> None:
    letters = await HandedKeys(ctx.services.database).find(int(ctx.argument), ctx.actor.id)
    if letters is None:
        raise Illegal(Reason.KEY_NOT_YOURS)
    await ctx.reply(_key_message(tuple(_LETTERS[letter] for letter in letters), ctx.language))


async def _ring(interaction: discord.Interaction, seconds: int, _: Language) -> None:
    await asyncio.sleep(seconds)
    player = interaction.user.id
    alarm = Notification(_("⌛ Time is up, {player}!", player=mention(player)), [player])
    with suppress(*DISCORD_ERRORS):
        await interaction.followup.send(**alarm.to_send())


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


PRESSES: Mapping[str, CodenamesHandler] = {"share": _hand_over, "fetch": _fetch, "sand": _set_timer}
