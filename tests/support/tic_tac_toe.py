"""Tic-tac-toe, the smallest game that Keycard can host."""

from enum import Enum, auto

from cogs.match.cog import GameCog
from cogs.match.presenter import BoardParts, Presenter
from cogs.ui.components import Button
from cogs.ui.language import N_, T_
from cogs.ui.markup import mention, mentions
from cogs.ui.message import Message
from games.refusal import Illegal
from games.rules import PlayerResult, Result, Rules, Status

MARKS = ("X", "O")
ROWS = ((0, 1, 2), (3, 4, 5), (6, 7, 8))
LINES = (*ROWS, *zip(*ROWS, strict=True), (0, 4, 8), (2, 4, 6))

Turns = tuple[int | None, ...]  # The square of each turn so far, or None if time ran out.


class Reason(Enum):
    NOT_YOUR_TURN = auto()
    SQUARE_TAKEN = auto()


def marks(turns):
    return {square: MARKS[n % 2] for n, square in enumerate(turns) if square is not None}


def winner(turns):
    held = marks(turns)
    return next((m for m in MARKS for line in LINES if all(held.get(s) == m for s in line)), None)


# A place is a mark, and a move a square. Nothing is secret, so the view is the state.
class TicTacToe(Rules[str, Turns, int, Turns, None]):
    name = "tictactoe"

    def places(self, options):
        return MARKS

    def deal(self, options, seats, cards, rng):
        return ()

    def apply(self, state, seat, move):
        if seat.place not in self.status(state).to_act:
            raise Illegal(Reason.NOT_YOUR_TURN)
        if move in state:
            raise Illegal(Reason.SQUARE_TAKEN)
        return (*state, move)

    def time_out(self, state):
        return (*state, None)

    def status(self, state):
        over = winner(state) or len(marks(state)) == 9
        return Status(len(state) + 1, to_act=() if over else (MARKS[len(state) % 2],), sides=2)

    def results(self, state, seats, past):
        def result(mark):
            return {mark: Result.WIN, None: Result.TIE}.get(winner(state), Result.LOSS)

        return [PlayerResult(seat.player, "player", result(seat.place)) for seat in seats]

    def view(self, state):
        return state


def news(public, _):
    if public.view[-1] is None:
        return _("Time ran out.")
    return _("{player} made a mark.", player=mention(public.table.news.player))


def board(public, ids, _):
    held = marks(public.view)
    if mark := winner(public.view):
        return BoardParts(None, _("{mark} wins!", mark=mark))
    if not public.waiting:
        return BoardParts(None, _("Nobody wins."))
    grid = [
        [Button(held.get(s, "·"), ids.this_turn("mark", s), enabled=s not in held) for s in row]
        for row in ROWS
    ]
    return BoardParts(
        None, _("{player}, tap a square.", player=mentions(public.waiting)), moves=grid
    )


PRESSES = {"mark": lambda ctx: ctx.play(int(ctx.argument))}


class TicTacToeCog(GameCog, name=TicTacToe.name, description=T_("Play tic-tac-toe")):
    presenter = Presenter(
        rules=TicTacToe(),
        title="Tic-tac-toe",
        summary=N_("Three in a row wins. For 2."),
        name=lambda place, _: place,
        news=news,
        board=board,
        lesson=lambda options, _: Message(_("Take turns to mark a square. Three in a row wins.")),
        refusals={
            Reason.NOT_YOUR_TURN: N_("It is not your turn."),
            Reason.SQUARE_TAKEN: N_("That square is taken."),
        },
    )
    presses = PRESSES
