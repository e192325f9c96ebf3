"""`/keycard settings`: a server's defaults for all games, and for each."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cogs.interactions.context import Context
from cogs.match.cog import AnyGameCog
from cogs.ui.commands import Given, Parameter
from cogs.ui.components import CustomId
from cogs.ui.language import Language
from cogs.ui.message import Message
from cogs.ui.options import PINGS, SERVER_LANGUAGE, TIMER, Option
from matches.model import hosting
from matches.services import Services

_FOR_ALL_GAMES = (SERVER_LANGUAGE, PINGS, TIMER)


class _Setting(NamedTuple):
    option: Option
    game: str = ""


class ServerSettings:
    """The options and the panel of the command."""

    def __init__(self, owner: str, games: Sequence[AnyGameCog]) -> None:
        self._owner = owner
        # By the name in the command and in the menus' ids.
        self._settings = {option.name: _Setting(option) for option in _FOR_ALL_GAMES}
        self._menus = list(self._settings)
        for cog in games:
            game = cog.presenter.rules.name
            # An option keeps its plain name unless a game that was registered earlier has it.
            names = {
                option.name: f"{game}_{option.name}"
                if option.name in self._settings
                else option.name
                for option in cog.settings()
            }
            self._settings |= {names[o.name]: _Setting(o, game) for o in cog.settings()}
            self._menus += [names[o.name] for o in cog.presenter.options if o.name in names]

    @property
    def parameters(self) -> list[Parameter]:
        """The options of the command."""
        return [replace(s.option.parameter, name=name) for name, s in self._settings.items()]

    async def choose(self, ctx: Context, given: Given) -> None:
        """Store what was given, and show all settings."""
        ctx.require_manager()
        hosting.check_timer(int(given.get(TIMER.name, 0)))
        for name, value in given.items():
            option, game = self._settings[name]
            await ctx.services.preferences.choose(ctx.server, option.name, value, game)
        await ctx.reply_in_place(await self.panel(ctx.services, ctx.server, ctx.language))

    async def panel(self, services: Services, server: int, _: Language) -> Message:
        """Write the private panel with a menu for each setting."""
        games = {setting.game for setting in self._settings.values()}
        chosen = {game: await services.preferences.of(server, game) for game in games}
        rows = []
        for name in self._menus:
            option, game = self._settings[name]
            value = chosen[game].get(option.name, option.default)
            rows.append([option.menu(CustomId(self._owner, 0, None, "choose", name), value, _)])
        text = _("**Settings for this server**\nPings change at once, the rest with the next game.")
        return Message(text, rows=rows)
