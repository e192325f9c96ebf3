"""The games on offer, and how all cogs are put together."""

from discord.ext import commands

from cogs.codenames import daily
from cogs.codenames.cog import CodenamesCog
from cogs.codenames.packs import commands as packs
from cogs.codinca.cog import CodincaCog
from cogs.delivery.live_board import Delivery
from cogs.interactions.admission import Admission
from cogs.interactions.router import Owner, Router
from cogs.keycard import cog as keycard
from cogs.match.cog import GameCog
from matches.services import Services

GAMES: tuple[type[GameCog], ...] = (CodenamesCog, CodincaCog)

PRESENTERS = {game.presenter.rules.name: game.presenter for game in GAMES}


def all_cogs(services: Services, delivery: Delivery, admission: Admission) -> list[commands.Cog]:
    games = [game(services, delivery) for game in GAMES]
    general = keycard.KeycardCog(services, delivery, list(PRESENTERS.values()))
    owners: dict[str, Owner] = {game.presenter.rules.name: game.press for game in games}
    pack_commands = packs.PackCommands(services, CodenamesCog.presenter)
    assert general.app_command
    general.app_command.add_command(pack_commands)
    owners |= {keycard.NAME: general.press, packs.NAME: pack_commands.press}
    owners[daily.NAME] = daily.Presses(services, CodenamesCog.presenter)
    return [*games, general, Router(services, admission, owners)]
