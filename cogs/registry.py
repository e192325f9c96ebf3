"""The games on offer, and how all cogs are put together."""

from collections.abc import Sequence

from discord.ext import commands

from cogs.codenames.cog import CodenamesCog
from cogs.codinca.cog import CodincaCog
from cogs.delivery.delivery import Delivery
from cogs.interactions.admission import Admission
from cogs.interactions.router import Owner, Router
from cogs.keycard import cog as keycard
from cogs.keycard.operator import Operator
from cogs.match.cog import AnyGameCog
from matches.games import HostedGame
from matches.services import Services

Games = Sequence[type[AnyGameCog]]

# A new game goes last, so that the others' settings keep their names.
GAMES: Games = (CodenamesCog, CodincaCog)

PRESENTERS = {game.presenter.rules.name: game.presenter for game in GAMES}


def hosted(games: Games = GAMES) -> list[HostedGame]:
    """List what `matches` needs of these games."""
    return [HostedGame(game.presenter.rules, game.storage) for game in games]


def all_cogs(
    games: Games, services: Services, delivery: Delivery, admission: Admission, operator: Operator
) -> list[commands.Cog]:
    """Build the cogs that answer interactions: one for each game, `/keycard`, and the router."""
    cogs = [game(services, delivery) for game in games]
    general = keycard.KeycardCog(services, delivery, cogs, operator)
    owners: dict[str, Owner] = {keycard.NAME: general.press}
    for cog in cogs:
        owners |= cog.owners()
    return [*cogs, general, Router(services, admission, owners)]
