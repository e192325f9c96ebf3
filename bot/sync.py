"""Registers the slash commands with Discord, but only when they have changed."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.login import LoginError
from cogs.failures import describe, is_temporary
from matches.storage.database import Database

log = logging.getLogger(__name__)

_ENTRY_POINT = 4  # The type of the command that starts an application's activity.


async def sync_commands(tree: app_commands.CommandTree[Any], database: Database) -> None:
    """Register the commands, or raise a `LoginError` with what Discord has against them."""
    http, application = tree.client.http, tree.client.application_id
    assert tree.translator
    ours = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]
    digest = hashlib.sha256(json.dumps(ours, sort_keys=True).encode()).hexdigest()
    note = f"commands of {application}"
    registered = await http.get_global_commands(application)
    # Discord refuses a list that leaves this one out, and `tree.sync` would.
    ours += [command for command in registered if command.get("type") == _ENTRY_POINT]
    # Another program with the same token may have replaced them since.
    in_place = {each["name"] for each in registered} == {each["name"] for each in ours}
    if in_place and digest == await database.note(note):
        return
    try:
        await http.bulk_upsert_global_commands(application, ours)
    except discord.HTTPException as error:
        if is_temporary(error):
            raise
        raise LoginError(
            f"Discord rejected the slash commands: {describe(error)}. Please report this line."
        ) from None
    await database.set_note(note, digest)
    log.info("Registered the slash commands")
