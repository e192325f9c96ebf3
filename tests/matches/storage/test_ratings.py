import sqlite3
from contextlib import closing

import pytest

from games.rules import PlayerResult, Result
from matches.storage import ratings
from matches.storage.database import migrations


@pytest.fixture
def rate():
    """Rates a game of sides such as "12 34", where the first wins, and returns all ratings."""

    def game(sides, forgotten=()):
        results = [
            PlayerResult(int(player), "player", Result.LOSS if place else Result.WIN, side)
            for place, side in enumerate(sides.split())
            for player in side
        ]
        ratings.update(database, 1, "game", results, forgotten)
        rows = database.execute("SELECT player_id, mu, sigma, games FROM ratings")
        return {player: ratings.Rating(*values).points for player, *values in rows}

    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript("".join(migrations()))
        yield game


def test_beating_a_stronger_player_gains_more(rate):
    even = rate("1 2")[1]
    assert rate("3 1")[3] > even > 1000


def test_a_larger_team_does_not_count_as_stronger(rate):
    assert rate("12 345")[1] == rate("678 90")[6]


def test_all_who_lose_to_one_winner_lose_alike(rate):
    after = rate("1 2 3 4")
    assert after[2] == after[3] == after[4] < 1000


def test_a_forgotten_player_counts_for_the_others_but_is_not_stored(rate):
    assert list(rate("1 2", forgotten={2})) == [1]


def test_one_side_alone_is_not_rated(rate):
    assert rate("12") == {}
