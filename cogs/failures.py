"""What a call to Discord can raise, and how that is logged."""

import logging

import aiohttp
import discord

from cogs import metrics

log = logging.getLogger(__name__)

DISCORD_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)  # OSError has time-outs.


def log_failure(what: str, error: BaseException) -> None:
    """Log a failed call without the error's own text, which could quote a secret or a token."""
    metrics.DISCORD_FAILURES.inc()
    if isinstance(error, discord.HTTPException):
        log.warning("Could not %s: status %d, code %d", what, error.status, error.code)
    else:
        log.warning("Could not %s: %s", what, type(error).__name__)
