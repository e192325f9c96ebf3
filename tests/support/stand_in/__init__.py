"""A stand-in for Discord on loopback, against which the real process runs unmodified.

async with StandIn() as discord:
    bot = await discord.launch("run", DISCORD_TOKEN=TOKEN)
    await bot.connected()
    table = await Table(discord, "codinca").open()
    await table.move()
"""

from tests.support.stand_in.players import Table
from tests.support.stand_in.rest import TOKEN
from tests.support.stand_in.server import StandIn

__all__ = ["TOKEN", "StandIn", "Table"]
