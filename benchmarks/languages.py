"""The real process's peak memory while computers play in every language at once."""

import asyncio
from itertools import product

from benchmarks.load_rig import Rig, new_rig
from cogs.ui.language import LANGUAGES
from games.codenames.cards import Kind
from tests.support.stand_in import Table

_ROUNDS = 10  # Of about a minute each, which fills all that is kept.
_GUESSES = 6


async def _play(table: Table) -> None:
    """Its one person guesses, so the computers give every clue."""
    for _ in range(_GUESSES):
        await table.channel.until(lambda: table.on_turn or table.board.buttons("rematch"))
        if table.board.buttons("rematch"):
            return
        await table.move()


async def _round(rig: Rig) -> int:
    """Play a game with each kind of cards in each language, and return how many those are."""
    tables = []
    for language, cards in product(LANGUAGES, Kind):
        table = Table(rig.discord, "codenames", players=1, seed=len(rig.discord.channels))
        await table.gather(language=language, cards=cards.value)
        await table.shown(table.command("join", role="operative"))
        await table.shown(table.press("begin"))  # Computers fill the other seats.
        tables.append(asyncio.create_task(_play(table)))
    return len(await asyncio.gather(*tables))


async def main() -> None:
    async with new_rig() as rig:
        bot, games = await rig.start("run"), 0
        await bot.ready()
        print(f"Before any game: {bot.peak_megabytes():.0f} MB")
        for _ in range(_ROUNDS):
            games += await _round(rig)
            print(f"{games} games in {len(LANGUAGES)} languages: {bot.peak_megabytes():.0f} MB")


if __name__ == "__main__":
    asyncio.run(main())
