"""Keycard's process. `Settings` and `create_bot` are the whole public Python interface."""

from bot.client import create_bot
from bot.settings import Settings

__all__ = ["Settings", "create_bot"]
