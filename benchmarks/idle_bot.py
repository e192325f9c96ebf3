"""The baseline: a discord.py bot that answers each interaction at once with one fixed image."""

import os
from collections.abc import Sequence
from io import BytesIO

import discord


def main(arguments: Sequence[str]) -> None:
    """Run by the stand-in's launcher, with the image's size in bytes."""
    image = os.urandom(int(arguments[0]))
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        await interaction.response.send_message(file=discord.File(BytesIO(image), "board.png"))

    client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
