"""Registers the slash commands with Discord, but only when they have changed."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.login import LoginError
from cogs.failures import describe, is_temporary
from cogs.keycard.operator import SWITCH_ON_USER_INSTALL, allows_user_install
from matches.storage.database import Database

log = logging.getLogger(__name__)

_ENTRY_POINT = 4  # The type of the command that starts an application's activity.

# Installed by a server (0) or a user (1), for servers (0), the bot's DM (1) and other DMs (2).
_ANYWHERE = {"integration_types": [0, 1], "contexts": [0, 1, 2]}
_IN_SERVERS = {"integration_types": [0], "contexts": [0, 1]}


async def sync_commands(tree: app_commands.CommandTree[Any], database: Database) -> None:
    """Register the commands, or raise a `LoginError` with what Discord has against them."""
    assert tree.client.application
    # Discord refuses commands for users if the portal says no, so then they go without.
    anywhere = [_ANYWHERE] if allows_user_install(tree.client.application) else []
    for reach in (*anywhere, _IN_SERVERS):
        try:
            await _register(tree, database, reach)
        except discord.HTTPException as error:
            if is_temporary(error):
                raise
            cause = describe(error)
        else:
            if reach is _IN_SERVERS:
                log.warning(SWITCH_ON_USER_INSTALL)
            return
    raise LoginError(f"Discord rejected the slash commands: {cause}. Please report this line.")


async def _register(
    tree: app_commands.CommandTree[Any], database: Database, reach: dict[str, list[int]]
) -> None:
    http, application = tree.client.http, tree.client.application_id
    assert tree.translator
    ours: list[Any] = [
        await each.get_translated_payload(tree, tree.translator) | reach
        for each in tree.get_commands()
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
    await http.bulk_upsert_global_commands(application, ours)
    await database.set_note(note, digest)
    log.info("Registered the slash commands")
