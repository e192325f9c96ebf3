"""The commands that every game has."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.shared import actions, seating, standings
from cogs.shared.computers import LEVELS
from cogs.shared.controls import Control
from cogs.shared.game_visit import GameVisit, Handler
from cogs.shared.language import T_
from cogs.shared.options import choices
from cogs.shared.presenter import Presenter
from cogs.shared.stage import Stage
from games.refusal import Illegal, Refusal
from matches import requests
from matches.refusals import Reason
from matches.services import Services

TIMER_HELP = T_("Seconds for each turn, 30 to 600, or 0 for no timer")
LANGUAGE_HELP = T_("The language of the board")
LEVEL_HELP = T_("How well it plays. Left out, normal")


class GameCog(commands.GroupCog):
    presenter: ClassVar[Presenter]
    presses: ClassVar[Mapping[str, Handler]]

    def __init__(self, services: Services, stage: Stage) -> None:
        self._services = services
        self._stage = stage

    def visit(self, interaction: discord.Interaction, control: Control | None = None) -> GameVisit:
        return GameVisit(interaction, self._services, self._stage, self.presenter, control)

    async def press(self, interaction: discord.Interaction, control: Control) -> None:
        async with self.visit(interaction, control) as visit:
            handler = self.presses.get(control.action) or actions.PRESSES.get(control.action)
            if handler is None:
                raise Illegal(Reason.TOO_LATE)
            await handler(visit)

    async def on_turn(self, interaction: discord.Interaction) -> tuple[Any, Any]:
        """For autocomplete: the public view and this player's place, if it is their move."""
        with suppress(Refusal):
            match, place = await self.visit(interaction).to_move()
            if interaction.user.id in (scene := match.scene()).waiting:
                return scene.view, place
        return None, None

    @app_commands.command(description=T_("Deal the cards and begin"))
    async def begin(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.submit(requests.Begin())

    @app_commands.command(description=T_("Bring the board to the bottom of the channel"))
    @app_commands.describe(text=T_("Show it as text instead, only to you"))
    async def board(self, interaction: discord.Interaction, text: bool = False) -> None:
        async with self.visit(interaction) as visit:
            if text:
                await actions.board_as_text(visit)
            else:
                await visit.show(await visit.match())

    @app_commands.command(description=T_("Give up your seat"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.submit(requests.Leave())

    @app_commands.command(description=T_("End the game without a winner"))
    async def stop(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await actions.stop(visit)

    @app_commands.command(description=T_("Pause the game and its timer"))
    async def pause(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.submit(requests.Pause())

    @app_commands.command(description=T_("Go on after a pause"))
    async def resume(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await visit.submit(requests.Resume())

    @app_commands.command(description=T_("Replace a player who has gone"))
    @app_commands.describe(
        player=T_("The player who has gone"),
        by=T_("Who takes over. Left out, the player is just taken out of the game"),
        computer=T_("Let a computer of this level take over instead"),
    )
    @app_commands.choices(computer=choices(LEVELS))
    async def replace(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        by: discord.Member | None = None,
        computer: str | None = None,
    ) -> None:
        async with self.visit(interaction) as visit:
            await seating.replace_player(
                visit, player.id, by.id if by else None, bool(by and by.bot), computer
            )

    @app_commands.command(description=T_("Learn the game in a minute"))
    async def rules(self, interaction: discord.Interaction) -> None:
        async with self.visit(interaction) as visit:
            await actions.rules(visit)

    @app_commands.command(description=T_("Games played and won on this server"))
    @app_commands.describe(player=T_("Whose games to show. Left out, your own"))
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async with self.visit(interaction) as visit:
            who = (player or interaction.user).id
            await visit.tell(await standings.stats(visit, self.presenter, who))


def suggestions(options: Mapping[str, str]) -> list[app_commands.Choice[str]]:
    """Autocomplete choices from values and their labels."""
    return [app_commands.Choice(name=label, value=value) for value, label in options.items()][:25]
