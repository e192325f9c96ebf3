"""The commands that every game has, and what a game's cog can add to the rest of the bot."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import Any, Generic

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.delivery import Delivery
from cogs.interactions.context import Context
from cogs.interactions.router import Owner
from cogs.match import actions, computers, joining, lobby, opening, replacing, standings, strangers
from cogs.match.context import GameContext, Handler
from cogs.match.presenter import Presenter
from cogs.ui.commands import Given, Parameter, command
from cogs.ui.components import CustomId
from cogs.ui.language import T_
from cogs.ui.options import LANGUAGE, TIMER, Option
from games.refusal import Illegal, Refusal
from games.rules import Level, M, P, S, V, X
from matches.games import GameStorage
from matches.model import requests
from matches.model.refusals import Reason
from matches.services import Services

_SHARED_PRESSES = {
    **actions.PRESSES,
    **computers.PRESSES,
    **joining.PRESSES,
    **lobby.PRESSES,
    **opening.PRESSES,
    **replacing.PRESSES,
    **strangers.PRESSES,
}


class GameCog(commands.GroupCog, Generic[P, S, M, V, X]):
    """A game's slash command. A subclass needs only a `presenter`, and `presses` for its moves."""

    presenter: Presenter[P, S, M, V, X]
    presses: Mapping[str, Handler[P, S, M, V, X]] = MappingProxyType({})  # By the id's action.
    storage = GameStorage()
    # The options with which `join` and `computer` ask for a seat. `places_meant` reads them.
    join_parameters: Sequence[Parameter] = ()
    computer_parameters: Sequence[Parameter] = ()
    credit = ""  # Whom `/keycard help` must credit.

    def __init__(self, services: Services, delivery: Delivery) -> None:
        self.services = services
        self._delivery = delivery
        has_computer = self.presenter.rules.has_computer
        self._add("start", T_("Open a game in this channel"), self.start_parameters(), self.start)
        self._add("join", T_("Take a seat, or change yours"), self.join_parameters, self._join)
        who = replacing.parameters(computers=has_computer)
        self._add("replace", T_("Replace a player who has gone"), who, replacing.replace_player)
        if has_computer:
            which = [computers.LEVEL.parameter, *self.computer_parameters]
            self._add("computer", T_("Seat a computer player"), which, self._seat_computer)
        if self.presenter.rules.for_strangers is not None:
            find = T_("Look for a stranger to play with, in your DMs")
            self._add("find", find, (), lambda ctx, given: strangers.find(ctx))
        kind = self.presenter.puzzle
        self.puzzle = puzzle = kind(services, self.presenter.wording) if kind else None
        if puzzle:
            daily = T_("Play today's puzzle, alone and in private")
            self._add("daily", daily, (), lambda ctx, given: puzzle.open(ctx))

    # What a game may override.

    def start_parameters(self) -> Sequence[Parameter]:
        """List the options of `start`."""
        return [option.parameter for option in (*self.presenter.options, TIMER, LANGUAGE)]

    async def start(self, ctx: GameContext[P, S, M, V, X], given: Given) -> None:
        """Open a lobby; a game overrides this to check how its options go together."""
        await opening.start(ctx, given)

    def places_meant(self, given: Given) -> tuple[P, ...]:
        """List the places that the options of `join` or `computer` allow, or none for any."""
        return ()

    def settings(self) -> Sequence[Option]:
        """List the game's options in `/keycard settings`, in the command's order."""
        return self.presenter.options

    def keycard_commands(self) -> Sequence[app_commands.Group]:
        """List the groups of commands that the game adds to `/keycard`."""
        return ()

    def owners(self) -> dict[str, Owner]:
        """Say who answers the presses and forms of this game, by the first part of their ids."""
        puzzle: dict[str, Owner] = {self.puzzle.owner: self.puzzle} if self.puzzle else {}
        return {self.presenter.rules.name: self._press, **puzzle}

    # What a game's own commands use.

    def context(
        self, interaction: discord.Interaction, custom_id: CustomId | None = None
    ) -> GameContext[P, S, M, V, X]:
        """Wrap an interaction, for use with `async with`."""
        return GameContext(interaction, self.services, self._delivery, self.presenter, custom_id)

    async def view_on_turn(self, interaction: discord.Interaction) -> tuple[V, P] | None:
        """For autocomplete, return the view and the user's place if it is their move."""
        with suppress(Refusal):
            match, place = await self.context(interaction).match_and_place()
            if interaction.user.id in match.waiting:
                return match.public().view, place
        return None

    # The shared commands and presses.

    def _add(
        self,
        name: str,
        description: app_commands.locale_str,
        parameters: Sequence[Parameter],
        handler: Callable[[GameContext[P, S, M, V, X], Given], Awaitable[None]],
    ) -> None:
        async def run(interaction: discord.Interaction, given: Given) -> None:
            async with self.context(interaction) as ctx:
                await handler(ctx, given)

        assert self.app_command
        self.app_command.add_command(command(name, description, parameters, run))

    async def _press(self, interaction: discord.Interaction, custom_id: CustomId) -> None:
        async with self.context(interaction, custom_id) as ctx:
            handler = self.presses.get(custom_id.action) or _SHARED_PRESSES.get(custom_id.action)
            if handler is None:
                raise Illegal(Reason.TOO_LATE)
            # After a restore from a backup, a new match can have the id of a lost one.
            pressed = interaction.message
            if pressed and await self.services.store.opened_after(custom_id.match, pressed.id):
                raise Illegal(Reason.GAME_LOST)
            await handler(ctx)

    async def _join(self, ctx: GameContext[P, S, M, V, X], given: Given) -> None:
        await joining.join(ctx, self.places_meant(given))

    async def _seat_computer(self, ctx: GameContext[P, S, M, V, X], given: Given) -> None:
        level = Level(given.get(computers.LEVEL.name, Level.NORMAL))
        await ctx.submit(requests.AddComputer(level, self.places_meant(given)))

    @app_commands.command(description=T_("Deal the cards and begin"))
    async def begin(self, interaction: discord.Interaction) -> None:
        async with self.context(interaction) as ctx:
            await ctx.submit(requests.Begin())

    @app_commands.command(description=T_("Bring the board to the bottom of the channel"))
    @app_commands.describe(text=T_("Show it as text instead, only to you"))
    async def board(self, interaction: discord.Interaction, text: bool = False) -> None:
        async with self.context(interaction) as ctx:
            if text:
                await actions.board_as_text(ctx)
            else:
                await ctx.show(await ctx.match())

    @app_commands.command(description=T_("Give up your seat"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self.context(interaction) as ctx:
            await joining.leave(ctx)

    @app_commands.command(description=T_("End the game without a winner"))
    async def stop(self, interaction: discord.Interaction) -> None:
        async with self.context(interaction) as ctx:
            await actions.stop(ctx)

    @app_commands.command(description=T_("Pause the game and its timer"))
    async def pause(self, interaction: discord.Interaction) -> None:
        async with self.context(interaction) as ctx:
            await ctx.submit(requests.Pause())

    @app_commands.command(description=T_("Go on after a pause"))
    async def resume(self, interaction: discord.Interaction) -> None:
        async with self.context(interaction) as ctx:
            await ctx.submit(requests.Resume())

    @app_commands.command(description=T_("Learn the game in a minute"))
    async def rules(self, interaction: discord.Interaction) -> None:
        async with self.context(interaction) as ctx:
            await actions.rules(ctx)

    @app_commands.command(description=T_("Games played and won here"))
    @app_commands.describe(player=T_("Whose games to show. Left out, your own"))
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async with self.context(interaction) as ctx:
            who = (player or interaction.user).id
            if not ctx.server and who != interaction.user.id:
                raise Illegal(Reason.OWN_STATS_ONLY)
            # Statistics never name a stranger, so a best partner need not be hidden as one.
            answer = await standings.stats(ctx, self.presenter, who)
            await Context(interaction, self.services).reply(answer)


AnyGameCog = GameCog[Any, Any, Any, Any, Any]  # One of those in the registry.
