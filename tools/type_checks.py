"""Mistakes that mypy must catch. Nothing runs this file.

Each `type: ignore` names the error of its line, and mypy fails if that error is no longer there.
"""

from dataclasses import replace

from cogs.codenames.cog import CodenamesCog
from cogs.codenames.types import CodenamesContext
from cogs.codinca import board as codinca_board
from cogs.codinca import history as codinca_history
from cogs.codinca.types import CodincaContext
from cogs.match.context import GameContext
from cogs.match.presenter import Presenter
from games.codenames.moves import Pass
from games.codinca.altar import Element
from games.rules import M, P, S, V, X
from matches.model.requests import Join


async def wrong_requests(codenames: CodenamesContext, codinca: CodincaContext) -> None:
    await codenames.play("banana")  # type: ignore[arg-type]
    await codinca.play(Pass())  # type: ignore[arg-type]
    await codenames.submit(Join((Element.FIRE,)))  # type: ignore[arg-type]


async def fields_that_do_not_exist(ctx: CodincaContext) -> None:
    match = await ctx.match()
    print(match.public().view.no_such_field)  # type: ignore[attr-defined]
    print(match.public().view.traps)  # type: ignore[attr-defined]  # Only the state has them.


async def shared_code_that_assumes_a_game(ctx: GameContext[P, S, M, V, X]) -> V:
    await ctx.play(Pass())  # type: ignore[arg-type]
    return (await ctx.match()).dealt_state  # type: ignore[return-value]  # A state is no view.


def another_games_functions() -> None:
    own = CodenamesCog.presenter
    replace(own, news=codinca_history.news)  # type: ignore[arg-type]
    board = codinca_board.board
    Presenter(own.rules, "", "", own.name, own.news, board, own.lesson, {})  # type: ignore[arg-type]
