"""The shared types, as Codinca fills them in."""

from cogs.match.context import GameContext
from games.codinca.altar import Element
from games.codinca.game import Board, Game, Hand
from games.codinca.moves import Move
from matches.model.match import PublicMatch

CodincaContext = GameContext[Element, Game, Move, Board, Hand]
PublicCodinca = PublicMatch[Element, Board]
