"""A turn timer for a game on a real table. A channel has one, which is not stored."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

import discord
from discord import ButtonStyle

from cogs.codenames.types import CodenamesContext
from cogs.failures import DISCORD_ERRORS
from cogs.ui.components import Button, CustomId
from cogs.ui.language import Language
from cogs.ui.markup import mention, relative
from cogs.ui.message import Message, Notification, RenderedMessage

_SECONDS = (60, 120, 180)


def _custom_id(seconds: int) -> CustomId:
    return CustomId("codenames", 0, None, "sand", str(seconds))


def start_buttons(_: Language) -> list[Button]:
    """Offer each length of timer."""
    return [
        Button(_("{minutes} min", minutes=s // 60), _custom_id(s), emoji="⏳") for s in _SECONDS
    ]


def _idle(text: str, _: Language) -> RenderedMessage:
    return RenderedMessage(Message(text, rows=[start_buttons(_)]))


class _Countdown(NamedTuple):
    message: int | None
    interaction: discord.Interaction  # Its token can edit that message.


class TableTimers:
    """Runs each channel's countdown, and sees to it that no other message looks like one."""

    def __init__(self) -> None:
        self._running: dict[int, _Countdown] = {}  # By channel.

    async def press(self, ctx: CodenamesContext) -> None:
        """Start the channel's timer afresh, or with 0 seconds stop the one that was pressed."""
        interaction, seconds, channel = ctx.interaction, int(ctx.argument), ctx.location.channel
        _, name = await ctx.server_language(), f"table timer {channel}"
        stopped = _idle(_("The timer is stopped."), _)
        message, running = (
            interaction.message and interaction.message.id,
            self._running.get(channel),
        )
        is_running = running is not None and running.message == message
        if ctx.in_panel and not is_running:  # The private key stays as it is.
            message = None
        if not seconds:
            await interaction.response.edit_message(**stopped.to_edit())
            if is_running and self._running.get(channel) is running:
                del self._running[channel]
                ctx.delivery.tasks.set_timer(name, None)
            return
        text = _("⏳ Time runs out {time}.", time=relative(ctx.services.gate.now() + seconds))
        stop = Button(_("Stop the timer"), _custom_id(0), ButtonStyle.danger)
        countdown = RenderedMessage(Message(text, rows=[start_buttons(_), [stop]]))
        if message:
            await interaction.response.edit_message(**countdown.to_edit())
        else:
            message = (await interaction.response.send_message(**countdown.to_send())).message_id
        old, self._running[channel] = self._running.get(channel), _Countdown(message, interaction)
        ctx.delivery.tasks.set_timer(name, self._ring(channel, seconds, _))
        if old and old.message != message:
            with suppress(*DISCORD_ERRORS):
                await old.interaction.edit_original_response(**stopped.to_edit())

    async def _ring(self, channel: int, seconds: int, _: Language) -> None:
        await asyncio.sleep(seconds)
        interaction = self._running.pop(channel).interaction
        player = interaction.user.id
        alarm = Notification(_("⌛ Time is up, {player}!", player=mention(player)), [player])
        with suppress(*DISCORD_ERRORS):
            await interaction.followup.send(**alarm.to_send())
            await interaction.edit_original_response(**_idle(_("The time ran out."), _).to_edit())
