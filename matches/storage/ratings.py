"""Ratings from games between people, for each server and game, by openskill's Plackett-Luce."""

from collections.abc import Collection, Sequence
from statistics import mean
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from games.rules import PlayerResult, Result
from matches.storage.database import Database, Transaction

SETTLED_AFTER = 10  # Games. Until then a rating is provisional.

_MODEL = PlackettLuce()
_POINTS = 40  # For each unit of the model, which makes a newcomer's rating 1,000.
_RANKS = {Result.WIN: 1, Result.TIE: 2, Result.LOSS: 3}
_OF_A_PLAYER = (
    "SELECT mu, sigma, games FROM ratings WHERE player_id = ? AND server_id = ? AND game = ?"
)


class Rating(NamedTuple):
    """What the model believes of a player's strength. The defaults are a newcomer's."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def points(self) -> int:
        """The rating as it is shown."""
        return round(_POINTS * self.mu)


def _team(ratings: Sequence[Rating], size: int) -> list[PlackettLuceRating]:
    """The model adds strengths up, but a larger team is no stronger. So all get one size."""
    average = Rating(mean(each.mu for each in ratings), mean(each.sigma for each in ratings))
    filled = [*ratings, *[average] * (size - len(ratings))]
    return [_MODEL.rating(each.mu, each.sigma) for each in filled]


def update(
    transaction: Transaction,
    server: int,
    game: str,
    results: Sequence[PlayerResult],
    forgotten: Collection[int],
) -> None:
    """Rate a game if it had two sides or more. Whoever is `forgotten` counts, but is not stored."""

    def rating(player: int) -> Rating:
        return Rating(*transaction.execute(_OF_A_PLAYER, (player, server, game)).fetchone() or ())

    ranks = {each.side: _RANKS[each.result] for each in results if each.side}
    if len(ranks) < 2:
        return
    sides = [{r.player: rating(r.player) for r in results if r.side == side} for side in ranks]
    teams = [_team([*side.values()], max(map(len, sides))) for side in sides]
    transaction.executemany(
        "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)",
        [
            (player, server, game, after.mu, after.sigma, before.games + 1)
            for side, team in zip(sides, _MODEL.rate(teams, [*ranks.values()]), strict=True)
            for (player, before), after in zip(side.items(), team, strict=False)
            if player not in forgotten
        ],
    )


def rating_of(database: Database, server: int, game: str, player: int) -> Rating:
    """Return a player's rating, which is a newcomer's if they have none."""
    return Rating(*next(iter(database.look_up(_OF_A_PLAYER, player, server, game)), ()))
