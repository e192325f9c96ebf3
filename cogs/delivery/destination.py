"""Where a board is shown, and what the bot may do there. Nothing else decides that."""

from dataclasses import dataclass

import discord

# A message goes out with an interaction's token, or with None as the bot itself. A token needs no
# permission to post, and does not count against the bot's rate limit.
Sender = discord.Interaction | None


@dataclass(frozen=True)
class Destination:
    """A channel, with the ways to post in it right now."""

    channel: int
    senders: tuple[Sender, ...]  # To be tried in this order.
    may_attach: bool


def find_destination(
    client: discord.Client, channel: int, interaction: discord.Interaction | None
) -> Destination:
    """Work out how to reach a channel, perhaps with an interaction that has been answered."""
    if not (interaction and interaction.channel_id == channel and interaction.response.is_done()):
        return Destination(channel, (None,), _bot_may_attach(client, channel))
    # A follow-up to a private panel is shown as a reply to a message that the others cannot see.
    in_panel = interaction.message and interaction.message.flags.ephemeral
    senders = (None, interaction) if in_panel else (interaction, None)
    return Destination(channel, senders, interaction.app_permissions.attach_files)


def _bot_may_attach(client: discord.Client, channel: int) -> bool:
    known = client.get_channel(channel)
    if isinstance(known, discord.abc.GuildChannel | discord.Thread):
        return known.permissions_for(known.guild.me).attach_files
    return True  # An archived thread is not in the cache.
