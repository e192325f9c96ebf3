"""Registers the slash commands with Discord, but only when they have changed."""

import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from matches.storage.database import Database

log = logging.getLogger(__name__)


async def sync_commands(tree: app_commands.CommandTree[Any], database: Database) -> None:
    assert tree.translator
    commands = tree.get_commands()
    payload = [await command.get_translated_payload(tree, tree.translator) for command in commands]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    note = f"commands of {tree.client.application_id}"
    if digest == await database.note(note):
        # Another program with the same token may have replaced them since.
        registered = {command.name for command in await tree.fetch_commands()}
        if registered == {command.name for command in commands}:
            return
    await tree.sync()
    await database.set_note(note, digest)
    log.info("Registered the slash commands")
