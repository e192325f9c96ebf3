"""What a game's end, a leaderboard and statistics cost with a million results, and with a tenth.

All of them are on one server and from today, which is the worst case for each period.
"""

import argparse
import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from cogs.registry import hosted
from games.codenames.board import Identity
from games.codenames.moves import GiveClue, Guess, Move
from games.codenames.rules import Codenames
from games.rules import PlayerResult, Result
from matches.gate import Target
from matches.model.requests import Actor, Begin, Join, Open, Play
from matches.model.table import Setup
from matches.services import Services
from matches.storage import records, results
from matches.storage.database import Transaction
from matches.storage.records import Period, Scope

NOW, SERVER, RULES = datetime.now(UTC), 1, Codenames()
SCOPES = [Scope(SERVER, RULES.name, period.on(NOW.toordinal())) for period in Period]
_GAMES_A_PLAYER = 50


def _fill(transaction: Transaction, count: int) -> None:
    """Store the rows that so many results of team games and Duets would leave."""
    players = count // _GAMES_A_PLAYER
    transaction.execute(
        "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT ?)"
        " INSERT INTO results SELECT NULL, 1 + abs(random()) % ?, ?, ?, ?,"
        " iif(i % 2, 'spymaster', 'operative'), 0, iif(i / 2 % 2, 'WIN', 'LOSS'), NULL,"
        " -1 - i / 4, iif(i / 2 % 2, 'orange', 'violet') FROM n",
        (count, players, SERVER, RULES.name, NOW.toordinal()),
    )
    transaction.execute(
        "INSERT INTO ratings SELECT player_id, server_id, game, 25, 5, COUNT(*) FROM results"
        " GROUP BY player_id"
    )
    for scope in SCOPES:
        transaction.execute(
            "INSERT INTO records SELECT ?, ?, ?, role, player_id, 0, COUNT(*), SUM(result = 'WIN'),"
            " 0 FROM results GROUP BY role, player_id",
            scope,
        )
        for one in range(1, players):
            pair = [PlayerResult(one + n, "partner", Result.WIN, score=one % 20) for n in (0, 1)]
            records.add_together(transaction, scope, pair)


async def _last_move(services: Services, channel: int, mode: str, rng: Random) -> Awaitable[object]:
    """Play a game up to the guess that ends it."""
    target, submit = Target(RULES, channel), services.gate.submit
    host, *others = rng.sample(range(1, 1000), 4)
    await submit(target, Actor(host), Open(SERVER, channel, Setup("en", 0, {"mode": mode})))
    for player in others:
        await submit(target, Actor(player), Join())
    match = await submit(target, Actor(host), Begin())
    match = await submit(target, Actor(match.waiting[0]), Play(GiveClue("yonder", 1)))
    game = match.dealt_state
    assassin = game.face(game.board.turn.team).index(Identity.ASSASSIN) + 1
    last: Play[Move] = Play(Guess(assassin))
    return submit(target, Actor(match.waiting[0]), last)


async def _leaderboard(services: Services, scope: Scope) -> None:
    for role in ("spymaster", "operative"):
        assert await services.records.leaders(scope, role, 10)
    assert await services.records.leading_groups(scope, 5)


async def _compare(folder: Path, count: int) -> None:
    rng, both = Random(0), list[Services]()
    for size in (count // 10, count):
        both.append(Services(folder / f"{size}.db", hosted(), lambda: NOW, rng))
        await both[-1].database.open()
        await both[-1].database.transact(_fill, size)
        print(f"{size:,} results: {(folder / f'{size}.db').stat().st_size / 1e6:.0f} MB")
    costs = defaultdict[str, tuple[list[float], list[float]]](lambda: ([], []))
    for channel in range(1, 200):
        for side, services in enumerate(both):  # In turn, so that a busy spell hits both.
            mode = "duet" if channel % 2 else "teams"
            jobs = {
                f"the end of a game ({mode})": await _last_move(services, channel, mode, rng),
                "the leaderboard": _leaderboard(services, SCOPES[channel % len(SCOPES)]),
                "a best partner": results.best_partner(services.database, SCOPES[0], channel),
            }
            for name, job in jobs.items():
                start = time.perf_counter()
                await job
                costs[name][side].append(1000 * (time.perf_counter() - start))
    for name, (few, many) in costs.items():
        ratio = median(many) / median(few)
        print(f"  {name}: {median(few):.2f} ms and {median(many):.2f} ms, ratio {ratio:.2f}")
    for services in both:
        await services.database.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--results", type=int, default=1_000_000)
    with TemporaryDirectory() as folder:
        asyncio.run(_compare(Path(folder), parser.parse_args().results))


if __name__ == "__main__":
    main()
