"""Keycard's process.

`Settings` and `create_bot` are public, as are `rank` and `rank_pictures` of `games.codenames`.
The rest is internal.
"""

from bot.client import create_bot
from bot.settings import Settings

__all__ = ["Settings", "create_bot"]
