"""`/keycard`: help, a server's settings, its leaderboard, and forgetting a player."""

from collections.abc import Sequence
from typing import Literal

import discord
from discord import ButtonStyle, app_commands
from discord.ext import commands

from cogs import forgetting
from cogs.codenames import daily
from cogs.codenames import options as codenames
from cogs.shared import standings
from cogs.shared.controls import Button, Control
from cogs.shared.game_cog import TIMER_HELP
from cogs.shared.language import T_
from cogs.shared.markup import lines, small
from cogs.shared.options import PINGS, SERVER_LANGUAGE, TIMER, choices
from cogs.shared.post import Painted, Post
from cogs.shared.presenter import Presenter
from cogs.shared.stage import Stage
from cogs.shared.visit import Visit
from matches import hosting
from matches.services import Services

NAME = "keycard"


@app_commands.guild_only()
class KeycardCog(
    commands.GroupCog, name=NAME, description=T_("Help, settings, packs and leaderboard")
):
    def __init__(self, services: Services, stage: Stage, presenters: Sequence[Presenter]) -> None:
        self._services = services
        self._stage = stage
        self._presenters = presenters
        of_games = [option for presenter in presenters for option in presenter.options]
        self._options = [SERVER_LANGUAGE, PINGS, TIMER, *of_games]

    @app_commands.command(description=T_("What this bot plays, and how to start"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with Visit(interaction, self._services) as visit:
            _ = visit.language
            games = [
                f"### {game.title}\n{_(game.pitch)}\n`/{game.rules.name} start`"
                for game in self._presenters
            ]
            how = _(
                "Each channel or thread can hold one game. Once it is open, everything works by"
                " buttons. `/keycard leaderboard` shows who wins here, and `/keycard settings`"
                " sets the server's defaults."
            )
            alone = _(
                "Too few people? Computers can take any seat, and `/codenames daily` is a puzzle"
                " for one. `/keycard forget-me` deletes your data."
            )
            credit = _(
                "An unofficial fan project. The pictures are made from OpenMoji (openmoji.org),"
                " CC BY-SA 4.0."
            )
            buttons = [
                Button(
                    _("Rules: {game}", game=game.title),
                    Control(game.rules.name, 0, None, "rules"),
                    ButtonStyle.primary,
                )
                for game in self._presenters
            ]
            await visit.tell(Post(lines(how, alone, *games, small(credit)), rows=[buttons]))

    @app_commands.command(description=T_("Who has won the most games on this server"))
    async def leaderboard(self, interaction: discord.Interaction) -> None:
        async with Visit(interaction, self._services) as visit:
            _ = await visit.server_language()
            post = await standings.leaderboard(
                visit, self._presenters, await daily.ranking(visit, _), _
            )
            await interaction.response.send_message(**Painted(post).to_send())

    @app_commands.command(name="forget-me", description=T_("Delete what is stored about you"))
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with Visit(interaction, self._services) as visit:
            await forgetting.ask(visit, Control(NAME, 0, None, "forget"))

    @app_commands.command(description=T_("See or change this server's settings (Manage Server)"))
    @app_commands.describe(
        language=T_("The language of new games"),
        pings=T_("Who is pinged when the turn passes"),
        timer=TIMER_HELP,
        presses=T_("How a guess is made by button"),
        **codenames.HELP,
    )
    @app_commands.choices(
        language=choices(SERVER_LANGUAGE.values),
        pings=choices(PINGS.values),
        presses=choices(codenames.PRESSES.values),
        **codenames.CHOICES,
    )
    async def settings(
        self,
        interaction: discord.Interaction,
        language: str | None = None,
        pings: str | None = None,
        timer: int | None = None,
        clues: str | None = None,
        presses: str | None = None,
        mode: str | None = None,
        cards: str | None = None,
        grid: str | None = None,
        turns: Literal[9, 10, 11] | None = None,
    ) -> None:
        async with Visit(interaction, self._services) as visit:
            await self._choose(
                visit,
                language=language,
                pings=pings,
                timer=timer,
                clues=clues,
                presses=presses,
                mode=mode,
                cards=cards,
                grid=grid,
                turns=turns,
            )

    async def press(self, interaction: discord.Interaction, control: Control) -> None:
        async with Visit(interaction, self._services, control=control) as visit:
            if control.action == "forget":
                await forgetting.forget(visit, self._stage)
            else:
                await self._choose(visit, **{control.argument: visit.choice})

    async def _choose(self, visit: Visit, /, **values: str | int | None) -> None:
        """Store what was given, and show all settings."""
        visit.require_manager()
        preferences = self._services.preferences
        given = {name: str(value) for name, value in values.items() if value is not None}
        hosting.check_timer(int(given.get(TIMER.name, 0)))
        for name, value in given.items():
            await preferences.choose(visit.server, name, value)
        chosen, _ = await preferences.of(visit.server), visit.language
        rows = [
            [
                option.menu(
                    Control(NAME, 0, None, "choose", option.name),
                    chosen.get(option.name, option.default),
                    _,
                )
            ]
            for option in self._options
        ]
        text = _("**Settings for this server**\nPings change at once, the rest with the next game.")
        await visit.turn_to(Post(text, rows=rows))
