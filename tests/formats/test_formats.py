"""A database of each released format opens whole, and its games play on.

`tools/sample_database.py` wrote each file, with the code of that release.
"""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

from bot import Settings, create_bot
from cogs.match.board import board_message
from cogs.registry import PRESENTERS
from games.codenames.moves import Point
from games.codenames.puzzle import CodenamesPuzzle
from games.codinca.puzzle import CodincaPuzzle
from games.rules import ComputerTurn, Level
from matches.codenames.missions import best_scores
from matches.codenames.packs import Packs
from matches.daily import Daily
from matches.gate import Target
from matches.model import flow
from matches.model.requests import Actor, Begin, Play
from matches.model.table import Phase
from matches.model.timeouts import DAY
from matches.storage.database import migrations
from matches.storage.ratings import rating_of
from matches.storage.records import UNSCORED, Scope

FORMATS = sorted(Path(__file__).parent.glob("*.sqlite"))
WRITTEN_AT = datetime(2026, 12, 25, 12, tzinfo=UTC)


def sizes(path):
    with closing(sqlite3.connect(path)) as database:
        tables = database.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
        return {t: database.execute(f"SELECT COUNT(*) FROM {t}").fetchone()[0] for (t,) in tables}


@pytest.fixture(params=FORMATS, ids=lambda path: path.stem)
async def opened(request, tmp_path):
    """The services on a copy, and how many rows each table had before they opened it."""
    path = Path(shutil.copy(request.param, tmp_path / "keycard.db"))
    before = sizes(path)
    services = create_bot(Settings(database=path), clock=lambda: WRITTEN_AT).services
    await services.database.open()
    assert before.items() <= sizes(path).items()
    yield services, before
    await services.database.close()


async def play_on(services, match, rng):
    """For a few moves, each made as a computer would."""
    target = Target(match.rules, match.table.channel)
    if match.table.phase is Phase.LOBBY:
        match = await services.gate.submit(target, Actor(match.table.host), Begin())
    for _ in range(6):
        if waiting := match.public().waiting:
            place, secret = match.seat_of(waiting[0]).place, match.secret(waiting[0])
            move = match.rules.think(
                ComputerTurn(match.public().view, secret, place, Level.EASY), rng
            )
            match = await services.gate.submit(target, Actor(waiting[0]), Play(move))
    return match


def test_the_current_format_has_a_sample():
    assert str(len(migrations())) in [path.stem for path in FORMATS]


async def test_every_game_replays_is_drawn_and_plays_on(opened):
    services, before = opened
    played = set()
    for number in range(1, before["matches"] + 1):
        match = await services.store.by_id(number)
        replayed = flow.replay(match.rules, await services.store.log(match))[-1]
        assert (replayed.table.seats, replayed.turn) == (match.table.seats, match.turn)
        if match.table.phase is not Phase.ENDED:
            after = await play_on(services, match, Random(number))
            post = board_message(PRESENTERS[match.rules.name], after.public())
            assert (await post.rendered(services.database)).picture
            assert after.revision > match.revision
            played.add((match.rules.name, *match.table.setup.options.values()))
    assert len(played) == 5


async def test_all_else_is_still_there_and_can_be_forgotten(opened):
    services, before = opened
    assert await services.records.leaders(Scope(1, "codinca"), "player", 9) == [
        (1, 1, 1),
        (2, 1, 0),
    ]
    assert await Packs(services.database).of(1) == [("ours", 2, 1)]
    assert await services.preferences.of(1) == {"pings": "off"}
    if before.get("attempts"):
        day = Daily(services, CodenamesPuzzle()).today()
        assert (
            await Daily(services, CodenamesPuzzle()).play(1, day, 1, Point(1, confirm=True))
        ).view
    if before.get("shares"):
        codinca = Daily(services, CodincaPuzzle())
        assert len((await codinca.find(1, day)).view.steps) == 1
        assert (await codinca.streak(2)).length == 1
    if before.get("missions"):
        assert best_scores(services.database, (2, 1)) == {"harbour": 12}
        assert rating_of(services.database, 1, "codinca", 1).points > 1000
        groups = await services.records.leading_groups(Scope(1, "codenames"), 9)
        assert groups == [([1, 2], 1, 1, 12, 12)]
    if before.get("searches"):
        assert (await services.matchmaking.game_of(11)).table.people == [12, 11]
        assert await services.strangers.search_of(13, WRITTEN_AT.timestamp())
        assert await services.strangers.kept_apart(13, 11)
    if before.get("forgotten_strangers"):
        assert await services.strangers.stranger_in(before["matches"] + 1, 14)
    assert await services.privacy.open_matches(9) == [6]  # Named only as a successor.
    assert await services.privacy.prune(WRITTEN_AT.timestamp() + 2, keep=1) == 1


async def test_streaks_scores_and_shares_from_before_codincas_puzzle_are_codenames(tmp_path):
    path = shutil.copy(Path(__file__).with_name("8.sqlite"), tmp_path / "keycard.db")
    day = WRITTEN_AT.toordinal()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE attempts SET solved = 1, clues = 4, misses = 2")
        database.execute("INSERT INTO streaks VALUES (1, ?, 3, 5)", [day])
        database.execute("INSERT INTO shares VALUES (1, ?, 77)", [day])
    services = create_bot(Settings(database=path), clock=lambda: WRITTEN_AT).services
    await services.database.open()
    codenames, codinca = Daily(services, CodenamesPuzzle()), Daily(services, CodincaPuzzle())
    assert await codenames.streak(1) == (3, 5)
    assert await codenames.store.best(1, day, 9) == [(1, (True, 4, 2))]
    assert await codenames.store.is_shared(1, day, 77)
    assert await codinca.streak(1) == (0, 0)
    await services.privacy.prune(WRITTEN_AT.timestamp() + 2 * DAY, keep=DAY)
    await services.database.close()
    assert sizes(path)["attempts"] == sizes(path)["shares"] == 0


async def test_duets_from_before_their_scores_stay_on_the_leaderboard(tmp_path):
    path = shutil.copy(Path(__file__).with_name("9.sqlite"), tmp_path / "keycard.db")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("INSERT INTO records VALUES (1, 'codenames', 'partner', 7, 5, 3, 0, 0)")
    services = create_bot(Settings(database=path), clock=lambda: WRITTEN_AT).services
    await services.database.open()
    await services.privacy.prune(WRITTEN_AT.timestamp() + 99 * DAY, keep=DAY)
    scope = Scope(1, "codenames")
    assert await services.records.of(scope, "partner", 7) == (5, 3, 0)
    listed = await services.records.leaders(scope._replace(period=UNSCORED), "partner", 9)
    assert listed == [(7, 5, 3)]
    await services.database.close()
