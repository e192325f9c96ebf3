"""The baseline: a discord.py bot that only sends again what Keycard once sent.

It has no rules, database or drawing, and its components are ready beforehand.
"""

import json
import os
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any

import discord

from cogs.ui.layout import Layout

_NOISE = os.urandom(2**20)


class _Form(discord.ui.Modal):
    def __init__(self, payload: dict[str, Any]) -> None:
        super().__init__(title=payload["title"])
        self._payload = payload
        self.stop()

    def to_dict(self) -> dict[str, Any]:
        return self._payload


def _contents(body: dict[str, Any]) -> dict[str, Any]:
    contents = {"content": body.get("content")}
    return contents | {"view": Layout(body["components"])} if body.get("components") else contents


async def _answer(interaction: discord.Interaction, body: dict[str, Any]) -> None:
    match discord.InteractionResponseType(body["type"]):
        case discord.InteractionResponseType.modal:
            await interaction.response.send_modal(_Form(body["data"]))
        case discord.InteractionResponseType.channel_message:
            await interaction.response.send_message(**_contents(body["data"]))
        case _:
            await interaction.response.defer()


async def _repeat(interaction: discord.Interaction, route: str, body: Any, sizes: Any) -> None:
    client = interaction.client
    channel = client.get_partial_messageable(interaction.channel_id or 0)
    contents = _contents(body)
    files = [discord.File(BytesIO(_NOISE[:size]), name) for name, size in sizes.items()]
    match route:
        case "answer":
            await _answer(interaction, body)
        case "edit_by_token":
            await interaction.edit_original_response(**contents, attachments=files)
        case "follow_up":
            await interaction.followup.send(**contents, files=files, wait=True)
        case "open_dm":
            await client.create_dm(discord.Object(interaction.id))
        case "send":
            await channel.send(**contents, files=files)
        case "edit":
            message = channel.get_partial_message(interaction.user.id)  # See `load_replay`.
            await message.edit(**contents, attachments=files)


def main(arguments: Sequence[str]) -> None:
    """Run by the stand-in's launcher, with a file that lists the requests for each interaction."""
    recordings = json.loads(Path(arguments[0]).read_text())
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        for request in recordings[int(data.get("custom_id") or data["name"])]:
            await _repeat(interaction, *request)

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
