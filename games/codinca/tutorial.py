"""Five positions that each teach one rule. Each is solved by laying its key in one turn."""

from enum import Enum

from games.codinca import play
from games.codinca.altar import Altar, Element
from games.codinca.game import Board, Done, Game, Player, Turn
from games.codinca.keys import Key, Shape
from games.codinca.moves import Flip, Step

LEARNER, _RIVAL = Element.EARTH, Element.FIRE


def _position(rows: str, key: Key, *, ghosts: int = 0, flipped: str = "") -> Game:
    """The rival has just `flipped` that tile, if one is given."""
    altar = Altar.parse(rows.replace("/", " "))
    done = (Done(Flip(flipped), (altar[flipped].number,)),) if flipped else ()
    players = {LEARNER: Player(ghosts=ghosts), _RIVAL: Player(ghosts=0)}
    board = Board(altar, players, Turn(LEARNER, 2), (Turn(_RIVAL, 1, done),))
    return Game(board, {LEARNER: (key,), _RIVAL: ()}, {})


class Exercise(Enum):
    """The positions, in their order."""

    SWAP = _position(
        "Fs Wg As Fg / Eg Eg Eg Ws / Ag Fs Ws Eg / Wg As Fg Ag", Key(Shape.LINE, "GGGG")
    )
    FLIP = _position(
        "Fs Wg As Fg / Ag Eg Eg Ws / Ws Es Eg Fs / Wg As Fg Ag", Key(Shape.BLOCK, "GGGG")
    )
    TURNED_KEY = _position(
        "Fs Wg Es Fg / Ag As Eg Ws / Ws Fs Eg Ag / Wg Eg Fg As", Key(Shape.LINE, "GGSS")
    )
    GHOST_CARD = _position(
        "Es Wg As Fg / Es Fs Ag Ws / Es Ws Fg Ag / Wg As Fs Es", Key(Shape.LINE, "SSSS"), ghosts=1
    )
    BAN = _position(
        "Fs Wg As Fg / Es Es Es Es / Ag Fs Ws Wg / Ws As Fg Ag",
        Key(Shape.LINE, "GSSS"),
        flipped="A2",
    )

    def after(self, *steps: Step) -> Game:
        """Play these actions by the game's own rules, and return the position."""
        game = self.value
        for step in steps:
            game = play.apply(game, LEARNER, step)
        return game
