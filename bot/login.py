"""Why the bot cannot log in, in words that never hold the token."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.settings import Settings
from cogs.failures import describe, is_temporary

PORTAL = "https://discord.com/developers/applications"
_REJECTED = f"Discord rejected the token in DISCORD_TOKEN. Reset it at {PORTAL}, under Bot."

# Why the gateway hangs up for good.
_CLOSE_CODES = {
    4004: _REJECTED,
    4010: "Discord does not accept KEYCARD_SHARDS and KEYCARD_SHARD_COUNT. Check them.",
    4011: "Discord wants more shards for this many servers. Raise KEYCARD_SHARD_COUNT.",
}


class LoginError(Exception):
    """A login failed, with a message for the operator."""


def usable_token(settings: Settings) -> str:
    """Return the token, or raise a `LoginError` if it is missing or malformed."""
    if settings.token is None:
        raise LoginError(
            f"No token: set DISCORD_TOKEN, or put it in .env. Get one at {PORTAL}, under Bot."
        )
    token = settings.token.get_secret_value()
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise LoginError("DISCORD_TOKEN holds characters that no token has. Copy it again.")
    return token


@contextmanager
def explaining_login() -> Iterator[None]:
    """Turn what the libraries raise during a login into a `LoginError`."""
    try:
        yield
    except discord.LoginFailure:
        raise LoginError(_REJECTED) from None
    except discord.ConnectionClosed as error:
        other = f"Discord closed the connection with code {error.code}."
        raise LoginError(_CLOSE_CODES.get(error.code, other)) from None
    except discord.HTTPException as error:
        advice = " Try again later." if is_temporary(error) else ""
        raise LoginError(
            f"Cannot log in to Discord: it answered with {describe(error)}.{advice}"
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        cause = str(error) or "no answer in time"
        raise LoginError(f"Cannot log in to Discord: {cause}. Check the network.") from None
