"""Keycard's process.

`Settings` and `create_bot` are public, as is `games.codenames.rank`; the rest is internal.
"""

from bot.client import create_bot
from bot.settings import Settings

__all__ = ["Settings", "create_bot"]
