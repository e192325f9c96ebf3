"""What an interaction tells of the place that it comes from."""

import discord

from matches.model.table import Location

_FOUND_PRIVATE = "found private"


def location_of(interaction: discord.Interaction) -> Location:
    """Say where an interaction was made. Only Discord's word makes a DM the bot's own."""
    reader = interaction.user.id if interaction.context.dm_channel else None
    return Location(interaction.guild_id or 0, interaction.channel_id or 0, reader)


def link_to(at: Location) -> str:
    """Return the address that opens a channel in Discord."""
    return f"https://discord.com/channels/{at.server or '@me'}/{at.channel}"


def may_attach(interaction: discord.Interaction) -> bool:
    """Say whether its answers may have files, which only a server can forbid."""
    return not interaction.guild_id or interaction.app_permissions.attach_files


def is_brought_along(interaction: discord.Interaction) -> bool:
    """Say whether it comes from a server in which only a member has installed the app."""
    server = interaction.guild_id
    return bool(server) and not (
        interaction.is_guild_integration() or interaction.client.get_guild(server or 0)
    )


def forces_private(interaction: discord.Interaction) -> bool:
    """Say whether Discord shows each message of this interaction to its user alone."""
    barred = is_brought_along(interaction) and not interaction.permissions.use_external_apps
    return barred or _FOUND_PRIVATE in interaction.extras


def note_forced_private(interaction: discord.Interaction) -> None:
    """Note that Discord has made a public answer private, for a cause that did not show."""
    interaction.extras[_FOUND_PRIVATE] = True
