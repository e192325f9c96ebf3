"""The games on offer, and how all cogs are put together."""

from discord.ext import commands

from cogs import keycard
from cogs.codenames import daily
from cogs.codenames.cog import CodenamesCog
from cogs.codenames.packs import commands as packs
from cogs.codinca.cog import CodincaCog
from cogs.shared.door import Door
from cogs.shared.game_cog import GameCog
from cogs.shared.router import Owner, Router
from cogs.shared.stage import Stage
from matches.services import Services

GAMES: tuple[type[GameCog], ...] = (CodenamesCog, CodincaCog)

PRESENTERS = {game.presenter.rules.name: game.presenter for game in GAMES}


def all_cogs(services: Services, stage: Stage, door: Door) -> list[commands.Cog]:
    games = [game(services, stage) for game in GAMES]
    general = keycard.KeycardCog(services, stage, list(PRESENTERS.values()))
    owners: dict[str, Owner] = {game.presenter.rules.name: game.press for game in games}
    pack_commands = packs.PackCommands(services, CodenamesCog.presenter)
    assert general.app_command
    general.app_command.add_command(pack_commands)
    owners |= {keycard.NAME: general.press, packs.NAME: pack_commands.press}
    owners[daily.NAME] = daily.Presses(services, CodenamesCog.presenter)
    return [*games, general, Router(services, door, owners)]
