"""The shared types, as Codenames fills them in."""

from collections.abc import Awaitable, Callable

from cogs.match.context import GameContext
from games.codenames.game import Game, KeyCard, View
from games.codenames.moves import Move
from games.codenames.seating import Place
from matches.model.match import PublicMatch

CodenamesContext = GameContext[Place, Game, Move, View, KeyCard]
CodenamesHandler = Callable[[CodenamesContext], Awaitable[None]]
PublicCodenames = PublicMatch[Place, View]
