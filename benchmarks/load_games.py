"""The games that the load is made of."""

from collections.abc import Sequence
from functools import partial

from benchmarks.load_rig import Rig
from tests.support.stand_in import Table

_MIX: Sequence[tuple[str, int, dict[str, str]]] = (
    ("codenames", 4, {}),
    ("codinca", 2, {}),
    ("codenames", 4, {"cards": "words"}),
    ("codinca", 3, {}),
    ("codenames", 6, {}),
    ("codinca", 4, {}),
    ("codenames", 4, {"grid": "5x5"}),
    ("codinca", 2, {}),
    ("codenames", 4, {"cards": "mixed"}),
    ("codinca", 2, {}),
)


async def running_games(rig: Rig, count: int) -> list[Table]:
    """Each on a server of its own, opened through the bot and played for up to six moves."""
    tables = []

    async def begin(number: int) -> None:
        game, players, options = _MIX[number % len(_MIX)]
        tables.append(table := Table(rig.discord, game, players=players, seed=number))
        await table.open(**options)
        await table.play(number % 7)
        if table.board.buttons("rematch"):  # They met the assassin.
            await table.move()

    await rig.prepare(partial(begin, number) for number in range(count))
    return tables


async def finish(table: Table) -> None:
    """Open a game at the table, and bring it to its end."""
    await table.open()
    if table.game == "codinca":  # Random moves would take for ever to win it.
        await table.play(30)
        asked = table.command("leave")
        await table.channel.until(lambda: asked.whispers)
        question = asked.replies[-1]
        table.discord.press(table.host, question, question.controls[0])
        await table.channel.until(lambda: table.board and table.board.buttons("rematch"))
    while not table.board.buttons("rematch"):
        await table.move(typing=True)
