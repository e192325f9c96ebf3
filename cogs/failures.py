"""What a call to Discord can raise, what that means, and how it is logged.

Errors are told apart by their code, because Discord sends one code with several statuses.
"""

import logging
from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import Any

import aiohttp
import discord

from cogs import metrics

log = logging.getLogger(__name__)

DISCORD_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)  # OSError has time-outs.


class Code(IntEnum):
    """The error codes of Discord's that the bot acts on."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_TOKEN = 10015
    DMS_TOO_FAST = 40003
    TOO_MANY_FOLLOW_UPS = 40094
    MISSING_ACCESS = 50001
    CLOSED_DMS = 50007
    MISSING_PERMISSIONS = 50013
    INVALID_TOKEN = 50027
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    THREAD_LOCKED = 160005
    AUTOMOD = 200000
    HARMFUL_LINK = 240000


NO_ACCESS = (Code.MISSING_ACCESS, Code.MISSING_PERMISSIONS)
NO_DMS = (Code.CLOSED_DMS, Code.NO_SHARED_SERVER)

# A missing permission can be Attach Files. No other code above is about a file.
_NOT_ABOUT_A_FILE = frozenset(Code) - {Code.MISSING_PERMISSIONS}


def has_code(error: BaseException, *codes: Code) -> bool:
    """Say whether Discord answered with one of these codes."""
    return isinstance(error, discord.HTTPException) and error.code in codes


def is_temporary(error: BaseException) -> bool:
    """Say whether the same call may well work later."""
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status == 429 or error.status >= 500 or error.code == Code.DMS_TOO_FAST


def may_be_the_file(error: BaseException) -> bool:
    """Say whether a refused upload may work without its file."""
    return not (is_temporary(error) or has_code(error, *_NOT_ABOUT_A_FILE))


def _faulty_fields(tree: Mapping[str, Any], path: str = "") -> Iterator[str]:
    for name, branch in tree.items():
        if name == "_errors":
            yield from (f"{path or 'the body'}: {fault.get('code')}" for fault in branch)
        elif isinstance(branch, dict):
            yield from _faulty_fields(branch, f"{path}.{name}" if path else name)


def describe(error: BaseException) -> str:
    """Say what Discord said, less what could hold a secret: a field's value, or an address."""
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    if not error.code:  # Its text may be a whole web page.
        return f"status {error.status}"
    summary = error.text.partition("\n")[0]
    fields = "; ".join(_faulty_fields(error._errors or {}))
    return f"status {error.status}, code {error.code} ({summary}){fields and ' in '}{fields}"


def log_failure(what: str, error: BaseException) -> None:
    """Log and count a failed call."""
    metrics.DISCORD_FAILURES.inc()
    log.warning("Could not %s: %s", what, describe(error))
