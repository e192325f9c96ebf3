"""`/codinca`."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Literal

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Choice

from cogs.codinca import (
    actions,
    board,
    history,
    in_words,
    lesson,
    names,
    refusals,
    secrets,
    tutorial,
)
from cogs.codinca.daily import CodincaDaily
from cogs.codinca.options import DISTANCES
from cogs.interactions.context import Context
from cogs.interactions.router import Owner
from cogs.match import actions as shared
from cogs.match import offers
from cogs.match.cog import GameCog
from cogs.match.presenter import Lobby, Presenter, Secrets
from cogs.ui.commands import Given, Parameter, choices, suggestions
from cogs.ui.components import Button, CustomId
from cogs.ui.language import N_, T_
from games.codinca import legal
from games.codinca.altar import CELLS, Cell, Element
from games.codinca.computer.distances import distances
from games.codinca.game import GHOST_CARDS, Board, Game, Hand
from games.codinca.moves import Direction, End, Flip, Move, Push, Rotate, Side, Swap, Trap, Undo
from games.codinca.notation import fold, parse_cell, parse_line
from games.codinca.rules import Codinca
from games.refusal import Malformed
from games.rules import Level
from matches.concurrency import computer_thread

_HOLD_HELP = T_("Keep your turn open after the second action, for a ghost card or an undo")


class CodincaCog(
    GameCog[Element, Game, Move, Board, Hand], name="codinca", description=T_("Play Codinca")
):
    """The `/codinca` commands."""

    presenter = Presenter(
        rules=Codinca(),
        title="Codinca",
        summary=N_(
            "Swap and flip a temple's tiles until yours match your secret keys. For 2 to 4."
        ),
        name=names.name,
        news=history.news,
        board=board.board,
        lesson=lesson.lesson,
        refusals=refusals.REFUSALS,
        roles={"player": N_("Treasure hunter")},
        options=(DISTANCES,),
        secrets=Secrets(N_("My cards"), secrets.text, secrets.image, in_words=secrets.in_words),
        lobby=Lobby(missing=N_("One more player is needed.")),
        puzzle=CodincaDaily,
        history=history.finished_turns,
        in_words=in_words.board,
        remedies=refusals.REMEDIES,
        leaving=N_("That counts as a loss."),
    )
    presses = actions.PRESSES
    join_parameters = (
        Parameter("element", T_("Whose tiles you want to play"), choices(names.ELEMENTS)),
    )
    ghost = app_commands.Group(name="ghost", description=T_("Play a ghost card"))

    async def cog_load(self) -> None:
        # Boards are written on the event loop, so the tables that they look into must be ready.
        for ghosts in range(GHOST_CARDS + 1):
            await computer_thread.run(distances, ghosts)

    def owners(self) -> dict[str, Owner]:
        return super().owners() | {tutorial.NAME: self._in_the_tutorial}

    async def _in_the_tutorial(self, interaction: discord.Interaction, pressed: CustomId) -> None:
        presenter = self.presenter
        async with Context(interaction, self.services, presenter.wording, pressed) as ctx:
            _ = ctx.language
            easy = presenter.command_id(
                "alone" if ctx.location.reader else "computer-here", Level.EASY
            )
            play = Button(_("Play an easy computer"), easy, ButtonStyle.primary, "🤖")
            await tutorial.press(ctx, [[play], offers.puzzle(presenter, _)])

    def places_meant(self, given: Given) -> tuple[Element, ...]:
        return (Element(given["element"]),) if "element" in given else ()

    @app_commands.command(description=T_("Swap two neighbouring tiles, at least one of them yours"))
    @app_commands.describe(
        first=T_("A tile, such as B2"), second=T_("One of its neighbours"), hold=_HOLD_HELP
    )
    async def swap(
        self, interaction: discord.Interaction, first: str, second: str, hold: bool = False
    ) -> None:
        async with self.context(interaction) as ctx:
            await ctx.play(Swap(parse_cell(first), parse_cell(second), hold))

    @app_commands.command(description=T_("Turn a tile over"))
    @app_commands.describe(tile=T_("A tile, such as B2"), hold=_HOLD_HELP)
    async def flip(self, interaction: discord.Interaction, tile: str, hold: bool = False) -> None:
        async with self.context(interaction) as ctx:
            await ctx.play(Flip(parse_cell(tile), hold))

    @ghost.command(description=T_("Move a row or column by one place"))
    @app_commands.describe(
        line=T_("A row, 1 to 4, or a column, A to D"), direction=T_("Which way it moves")
    )
    @app_commands.choices(direction=choices(names.DIRECTIONS))
    async def push(self, interaction: discord.Interaction, line: str, direction: str) -> None:
        async with self.context(interaction) as ctx:
            await ctx.play(Push(parse_line(line), Direction(direction)))

    @ghost.command(description=T_("Turn a block of four tiles clockwise"))
    @app_commands.describe(block=T_("Its top-left tile"), degrees=T_("How far it turns"))
    async def rotate(
        self, interaction: discord.Interaction, block: str, degrees: Literal[90, 180]
    ) -> None:
        async with self.context(interaction) as ctx:
            await ctx.play(Rotate(parse_cell(block), degrees))

    @ghost.command(description=T_("Set all faces to your card's hidden pattern"))
    @app_commands.describe(side=T_("The side of the altar to play it from"))
    @app_commands.choices(side=choices(names.SIDES))
    async def trap(self, interaction: discord.Interaction, side: str) -> None:
        async with self.context(interaction) as ctx:
            await ctx.play(Trap(Side(side)))

    @app_commands.command(description=T_("Take back your last action of this turn"))
    async def undo(self, interaction: discord.Interaction) -> None:
        async with self.context(interaction) as ctx:
            await ctx.play(Undo())

    @app_commands.command(description=T_("End a turn that you are holding"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self.context(interaction) as ctx:
            await ctx.play(End())

    @app_commands.command(description=T_("See your key cards, in private"))
    async def cards(self, interaction: discord.Interaction) -> None:
        async with self.context(interaction) as ctx:
            await shared.secret(ctx)

    async def _suggest(
        self, interaction: discord.Interaction, typed: str, offer: Callable[[Board], Iterable[str]]
    ) -> list[Choice[str]]:
        # A label is its value, because phones sometimes submit the one for the other.
        on_turn = await self.view_on_turn(interaction)
        values = offer(on_turn[0]) if on_turn else ()
        return suggestions({v: v for v in values if set(fold(typed)) <= set(v)})

    async def _swappable(
        self, interaction: discord.Interaction, typed: str, other: str | None
    ) -> list[Choice[str]]:
        def offer(view: Board) -> list[Cell]:
            with suppress(Malformed):
                return legal.partners(view, parse_cell(other or ""))
            return [cell for cell in CELLS if legal.partners(view, cell)]

        return await self._suggest(interaction, typed, offer)

    @swap.autocomplete("first")
    async def _firsts(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self._swappable(interaction, typed, interaction.namespace.second)

    @swap.autocomplete("second")
    async def _seconds(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self._swappable(interaction, typed, interaction.namespace.first)

    @flip.autocomplete("tile")
    async def _flippable(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await self._suggest(
            interaction, typed, lambda view: (c for c in CELLS if legal.allows(view, Flip(c)))
        )

    @push.autocomplete("line")
    async def _lines(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        direction = interaction.namespace.direction
        return await self._suggest(
            interaction,
            typed,
            lambda view: (p.line for p in legal.pushes(view) if direction in (None, p.direction)),
        )

    @rotate.autocomplete("block")
    async def _blocks(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        degrees = interaction.namespace.degrees
        return await self._suggest(
            interaction,
            typed,
            lambda view: (r.block for r in legal.rotations(view) if degrees in (None, r.degrees)),
        )
