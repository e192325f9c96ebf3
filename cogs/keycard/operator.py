"""What players must be told of whoever runs the bot, and of how they can add it."""

from typing import NamedTuple

import discord

from cogs.delivery.destination import server_invite

SWITCH_ON_USER_INSTALL = (
    "User Install is off, so Keycard works only in servers that add it and in its own DMs. To let"
    " people take it anywhere, tick User Install on the developer portal's Installation page, and"
    " restart the bot."
)


def allows_user_install(application: discord.AppInfo) -> bool:
    """Say whether people may add the app to their account. If Discord does not say, they may."""
    return bool(application.user_integration_config or not application.guild_integration_config)


def user_invite(application: int) -> str:
    """Return the address that adds the app to a person's account."""
    url = discord.utils.oauth_url(application, scopes=["applications.commands"])
    return f"{url}&integration_type=1"


class Operator(NamedTuple):
    """The addresses in `/keycard help`. One that is None does not exist."""

    privacy_url: str | None
    terms_url: str | None
    support_url: str
    server_invite: str | None
    user_invite: str | None
    keep_days: int

    @classmethod
    def of(
        cls, application: discord.AppInfo, support_url: str | None, keep_days: int
    ) -> "Operator":
        """Take from the developer portal what the settings do not say."""
        owner = (application.team and application.team.owner_id) or application.owner.id
        public, by_users = application.bot_public, allows_user_install(application)
        return cls(
            application.privacy_policy_url,
            application.terms_of_service_url,
            support_url or f"https://discord.com/users/{owner}",
            server_invite(application.id) if public else None,
            user_invite(application.id) if public and by_users else None,
            keep_days,
        )
