"""Writes a small database with a game of every kind in mid-play, as a test fixture.

Run it once for each stored format, when that is released: python tools/sample_database.py
"""

import asyncio
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from cogs.registry import hosted
from games.codenames.cards import photo_card, word_card
from games.codenames.moves import GiveClue, Guess, Point
from games.codenames.puzzle import CodenamesPuzzle
from games.codenames.rules import Codenames
from games.codinca.moves import Previewed, Side, Touch, Trap
from games.codinca.puzzle import CodincaPuzzle
from games.codinca.rules import Codinca
from games.rules import PlayerResult, Result
from matches.codenames import missions
from matches.codenames.packs import Packs
from matches.daily import Daily
from matches.games import AnyMatch, AnyRules
from matches.gate import Target
from matches.model import requests
from matches.model.requests import Actor, Play
from matches.model.table import Setup
from matches.model.timeouts import DAY
from matches.services import Services
from matches.storage import records
from matches.storage.database import Transaction, migrations
from matches.storage.strangers import Search, hashed
from render.codenames.photo import prepare

FIXTURES = Path(__file__).parents[1] / "tests" / "formats"
NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)
SERVER = 1
CODENAMES, CODINCA = Codenames(), Codinca()


class _Channel:
    def __init__(self, services: Services, rules: AnyRules, number: int) -> None:
        self._gate, self._target = services.gate, Target(rules, number)

    async def do(self, player: int, request: requests.Request[object, object]) -> AnyMatch:
        self.match = await self._gate.submit(self._target, Actor(player), request)
        return self.match

    async def open(self, setup: Setup, players: int) -> None:
        await self.do(1, requests.Open(SERVER, self._target.channel, setup))
        for player in range(2, players + 1):
            await self.do(player, requests.Join())

    async def play(self, move: object) -> None:
        await self.do(self.match.public().waiting[0], Play(move))


async def _add_pack(services: Services) -> None:
    Image.new("RGB", (64, 64), "teal").save(photo := BytesIO(), "PNG")
    jpegs = {"0" * 24: prepare(photo.getvalue())}
    cards = [word_card("ruby"), word_card("jade"), photo_card("0" * 24, "lake")]
    await Packs(services.database).add(SERVER, "ours", cards, jpegs, upload=1)


async def _add_strangers(services: Services) -> None:
    """Two are playing, a blocked one is searching, and another's partner is forgotten."""
    now = NOW.timestamp()
    await services.strangers.block(11, hashed(13), now)
    for player in (11, 12, 14, 15, 13):
        search = Search(player, CODINCA.name, "en", 100 + player, 200 + player, now + DAY)
        await services.strangers.add_search(search)
        await services.matchmaking.pair(player)
    last = await services.matchmaking.game_of(15)
    assert last
    await services.gate.submit(Target(CODINCA, last.table.channel), Actor(15), requests.Block())
    await services.privacy.forget(15)


async def _add_puzzles(services: Services) -> None:
    """Player 1 is in the middle of both, and player 2 has solved and shared Codinca's."""
    pictures, altar = Daily(services, CodenamesPuzzle()), Daily(services, CodincaPuzzle())
    attempt = await pictures.open(SERVER, 1, "en")
    await pictures.play(1, attempt.day, attempt.turn, Point(1))
    for player, steps in ((1, 1), (2, None)):
        solution = list((await altar.open(SERVER, player, "en")).view.start.solution())
        for turn, step in enumerate(solution[:steps]):
            await altar.play(player, attempt.day, turn, step)
    await altar.store.set_shared(2, attempt.day, 1)


def _add_group(transaction: Transaction) -> None:
    """Players 1 and 2 have won the first mission."""
    pair = [PlayerResult(player, "partner", Result.WIN, score=12) for player in (1, 2)]
    records.add_together(transaction, records.Scope(SERVER, CODENAMES.name), pair)
    missions.add_win(transaction, (1, 2), "harbour", 12)


async def _fill(services: Services) -> None:
    channels = iter(range(1, 100))

    async def dealt(rules: AnyRules, setup: Setup, players: int) -> _Channel:
        channel = _Channel(services, rules, next(channels))
        await channel.open(setup, players)
        if channel.match.vacancies:
            await channel.do(1, requests.Fill())
        await channel.do(1, requests.Begin())
        return channel

    await _add_pack(services)
    await services.preferences.choose(SERVER, "pings", "off")
    await services.preferences.choose(SERVER, "clues", "relaxed", CODENAMES.name)
    for setup, players in (
        (Setup("en", 60), 4),
        (Setup("de", 0, {"cards": "words"}), 5),
        (Setup("en", 0, {"cards": "mixed", "pack": "ours"}), 4),
        (Setup("en", 0, {"mode": "duet"}), 2),
    ):
        channel = await dealt(CODENAMES, setup, players)
        await channel.play(GiveClue("yonder", 2))
        first, second, *_ = (game := channel.match.dealt_state).targets(game.board.turn.team)
        await channel.play(Guess(first))
        await channel.play(Point(second))
    await (await dealt(CODENAMES, Setup("en"), 4)).play(GiveClue("far away", 1, ask=True))
    codinca = await dealt(CODINCA, Setup("en", 60), 3)
    await codinca.play(Previewed(Trap(Side.TOP), 0))
    await codinca.play(Touch("B2"))
    await codinca.do(2, requests.Replace(3, 9))
    await (await dealt(CODINCA, Setup("en"), 2)).do(2, requests.Leave())
    await _Channel(services, CODENAMES, next(channels)).open(Setup("en"), 4)
    for rules in (CODENAMES, CODINCA):
        await dealt(rules, Setup("en"), 1)
    await _add_strangers(services)
    await _add_puzzles(services)
    await services.database.transact(_add_group)


async def main() -> None:
    path = FIXTURES / f"{len(migrations())}.sqlite"
    if path.exists():
        raise SystemExit(f"{path} exists, and a released format never changes.")
    services = Services(path, hosted(), lambda: NOW, Random(1))
    await services.database.open()
    try:
        await _fill(services)
        await services.database.write("VACUUM")
    finally:
        await services.database.close()


if __name__ == "__main__":
    asyncio.run(main())
