"""The shared types, as Codinca fills them in."""

from cogs.match.context import GameContext
from games.codinca import legal
from games.codinca.altar import Element
from games.codinca.game import Board, Game, Hand
from games.codinca.moves import Move
from matches.model.match import Match, PublicMatch

CodincaContext = GameContext[Element, Game, Move, Board, Hand]
CodincaMatch = Match[Element, Game, Move, Board, Hand]
PublicCodinca = PublicMatch[Element, Board]


async def hand_on_turn(ctx: CodincaContext) -> tuple[PublicCodinca, Hand]:
    """Return the match and the user's hand, or refuse unless it is their turn."""
    match, element = await ctx.match_and_place()
    public, hand = match.public(), match.secret(ctx.actor.id)
    legal.check_turn(public.view, element)
    assert hand
    return public, hand
