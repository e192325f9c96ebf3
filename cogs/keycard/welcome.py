"""Says hello, once, on a server that has just added the bot."""

import discord

from cogs.failures import DISCORD_ERRORS, log_failure
from cogs.ui.message import Message, RenderedMessage


def _may_write(who: discord.Member | discord.Role, channel: discord.TextChannel) -> bool:
    rights = channel.permissions_for(who)
    return rights.view_channel and rights.send_messages


def _channel_for(guild: discord.Guild) -> discord.TextChannel | None:
    """Where Discord greets new members, or else the first one in which everybody talks."""
    open_to_all = [each for each in guild.text_channels if _may_write(guild.default_role, each)]
    channels = [guild.system_channel, *open_to_all] if guild.me else []
    return next((each for each in channels if each and _may_write(guild.me, each)), None)


async def welcome(guild: discord.Guild, message: Message) -> None:
    """Post the message if there is a fit channel for it."""
    if channel := _channel_for(guild):
        try:
            await channel.send(**RenderedMessage(message).to_send())
        except DISCORD_ERRORS as error:
            log_failure(f"welcome server {guild.id}", error)
