"""The course of a game: the deal, a turn's actions, and laying keys."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import assert_never

from games.codinca import actions, box, legal
from games.codinca.altar import CELLS, Element
from games.codinca.game import (
    GHOST_CARDS,
    HISTORY,
    TOLD,
    Board,
    Done,
    Ending,
    Game,
    Player,
    Start,
    Turn,
    hand,
    sketch,
)
from games.codinca.keys import Key, Shape
from games.codinca.moves import (
    Action,
    End,
    Flip,
    Hold,
    Move,
    Previewed,
    Push,
    Rotate,
    Swap,
    Touch,
    Trap,
    Undo,
)
from games.codinca.refusals import Reason
from games.refusal import Illegal, Malformed


def deal(elements: Sequence[Element], rng: Random) -> Game:
    piles = {shape: rng.sample(box.PATTERNS, len(elements)) for shape in Shape}
    ghosts = rng.sample(box.TRAPS, GHOST_CARDS * len(elements))
    keys = {e: tuple(Key(shape, piles[shape].pop()) for shape in Shape) for e in elements}
    traps = {e: tuple(ghosts.pop() for _ in range(GHOST_CARDS)) for e in elements}
    gold = {e: sum(key.faces.count("G") for key in keys[e]) for e in elements}
    first = rng.choice([e for e in elements if gold[e] == max(gold.values())])
    board = Board(box.LAYOUT, dict.fromkeys(elements, Player()), Turn(first, 1))
    return _remember(Game(board, keys, traps))


def _remember(game: Game) -> Game:
    """Note how the turn begins."""
    board, element = game.board, game.board.turn.element
    start = Start(element, sketch(board.altar), len(board.players[element].laid))
    return game.with_board(history=(*board.history, start)[-HISTORY:])


def apply(game: Game, element: Element, move: Move, player: int | None = None) -> Game:
    legal.check_turn(game.board, element)
    made = len(game.board.turn.done)
    match move:
        case Swap() | Flip() | Push() | Rotate() | Trap():
            return _act(game, move, player)
        case Touch():
            return _touch(game, move, player)
        case Hold():
            if game.board.turn.held:
                raise Illegal(Reason.ALREADY_HELD)
            return game.with_turn(held=True)
        case Previewed(standing=standing) | Undo(int(standing)) if standing != made:
            raise Illegal(Reason.BOARD_CHANGED)
        case Previewed(action):
            return _act(game, action, player)
        case Undo():
            return _undo(game)
        case End():
            if left := game.board.turn.actions_left:
                raise Illegal(Reason.ACTIONS_LEFT, left=left)
            return end_turn(game, Ending.PLAYED)
    assert_never(move)


def _act(game: Game, action: Action, player: int | None) -> Game:
    legal.check(game.board, action)
    altar, turn = game.board.altar, game.board.turn
    ghosts = game.board.players[turn.element].ghosts
    if isinstance(action, Swap | Flip):
        done = Done(action, tuple(altar[cell].number for cell in actions.cells(action)))
        game = game.with_turn(held=turn.held or action.hold)
    else:
        done = Done(action)
        game = game.with_player(turn.element, ghosts=ghosts - 1)
    if isinstance(action, Trap):
        faces = actions.turned(game.traps[turn.element][ghosts - 1], action.side)
        done, altar = Done(action, trap=faces), altar.showing(faces)
    else:
        altar = actions.perform(altar, action)
    game = game.with_board(altar=altar)
    game = game.with_turn(
        done=(*turn.done, replace(done, player=player)), picked=None, undone=False
    )
    turn = game.board.turn
    if _lying_key(game) or not (turn.actions_left or turn.held):
        return end_turn(game, Ending.PLAYED)
    return game


def _touch(game: Game, touch: Touch, player: int | None) -> Game:
    if touch.picked != game.board.turn.picked:
        raise Illegal(Reason.BOARD_CHANGED)
    if touch.tile is None:
        return game.with_turn(picked=None)
    if touch.action:
        return _act(game, touch.action, player)
    if touch.tile not in CELLS:
        raise Malformed(Reason.NO_SUCH_TILE, text=touch.tile)
    if not legal.movable(game.board, touch.tile):
        raise Illegal(Reason.TILE_IS_STUCK, tile=touch.tile)
    return game.with_turn(picked=touch.tile)


def _undo(game: Game) -> Game:
    turn = game.board.turn
    if not turn.done:
        raise Illegal(Reason.NOTHING_TO_UNDO)
    action = turn.done[-1].action
    if isinstance(action, Trap):
        raise Illegal(Reason.TRAP_IS_FINAL)
    if isinstance(action, Push | Rotate):
        game = game.with_player(turn.element, ghosts=game.board.players[turn.element].ghosts + 1)
    game = game.with_board(altar=actions.perform(game.board.altar, action, back=True))
    return game.with_turn(done=turn.done[:-1], picked=None, undone=True)


def _lying_key(game: Game) -> Key | None:
    """Return an open key of the current player that the altar matches, if any."""
    element = game.board.turn.element
    keys = hand(game, element).open
    return next((key for key in keys if key.matches(game.board.altar, element)), None)


def _close_turn(game: Game, ending: Ending) -> Game:
    """Lay the key that matches, if any, and go on to the next player or to the win."""
    element = game.board.turn.element
    if key := _lying_key(game):
        game = game.with_player(element, laid=(*game.board.players[element].laid, key))
    board = game.with_turn(laid=key, ending=ending, picked=None).board
    finished = (*board.finished, board.turn)[-TOLD:]
    game = game.with_board(turn=board.turn, recent=(*board.recent, board.turn), finished=finished)
    if not hand(game, element).open:
        return finish(game, element)
    order = list(Element)
    following = min(board.playing, key=lambda e: (order.index(e) - order.index(element) - 1) % 4)
    return _remember(game.with_board(turn=Turn(following, board.turn.number + 1)))


def end_turn(game: Game, ending: Ending) -> Game:
    game = _close_turn(game.with_board(recent=()), ending)
    while not game.board.over and _lying_key(game):
        game = _close_turn(game, Ending.PLAYED)
    return game


def give_up(game: Game, element: Element) -> Game:
    game = game.with_player(element, gone=True)
    if len(playing := game.board.playing) == 1:
        return finish(game, playing[0])
    return end_turn(game, Ending.GAVE_UP) if element is game.board.turn.element else game


def finish(game: Game, winner: Element | None) -> Game:
    return game.with_turn(picked=None).with_board(over=True, winner=winner)
