"""Games played through the real rules, as the images that their boards need."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from cogs.registry import PRESENTERS
from cogs.shared.board import board_post
from cogs.shared.language import language
from games.codenames.moves import GiveClue, Guess
from games.codinca.altar import CELLS, LINES
from games.codinca.moves import Direction, Flip, Push, Rotate, Side, Swap, Trap
from games.refusal import Refusal
from matches import flow
from matches.match import Match
from matches.requests import Actor, AnyRequest, Begin, Entry, Join, Open, Play
from matches.table import Setup

Draw = Callable[[], bytes]


def _codenames_move(match: Match, rng: Random) -> object:
    board = match.scene().view
    if board.turn.clue:
        return Guess(rng.choice(board.uncovered))
    return GiveClue("".join(rng.choices("aeioulmnrst", k=8)), rng.randint(1, 4))


def _codinca_move(match: Match, rng: Random) -> object:
    cell, line = rng.choice(CELLS), rng.choice(list(LINES))
    ghosts = [
        Push(line, rng.choice(list(Direction))),
        Rotate(cell, 90),
        Trap(rng.choice(list(Side))),
    ]
    return rng.choices([Swap(cell, rng.choice(CELLS)), Flip(cell), *ghosts], [200, 10, 1, 1, 1])[0]


def played(game: str, seed: int, moves: int) -> Iterator[Match]:
    """The match after its deal and after each of some random moves."""
    rules, rng = PRESENTERS[game].rules, Random(seed)

    def after(match: Match | None, player: int, request: AnyRequest) -> Match:
        cards = rules.draw({}, (), rng).cards if request == Begin() else ()
        entry = Entry(Actor(player), request, 0, rng.getrandbits(64), cards)
        return replace(flow.advance(rules, match, entry), id=seed)

    match = after(None, 1, Open(1, 1, Setup(rng.choice(["en", "de"]))))
    for player in (2, 3, 4):
        match = after(match, player, Join())
    yield (match := after(match, 1, Begin()))
    choose = _codenames_move if game == "codenames" else _codinca_move
    while moves and (waiting := match.scene().waiting):
        try:
            match = after(match, waiting[0], Play(choose(match, rng)))
        except Refusal:
            continue
        moves -= 1
        yield match


def board(match: Match) -> Draw:
    image = board_post(PRESENTERS[match.rules.name], match.scene()).image
    assert image
    return image.draw


def secret(match: Match) -> Draw:
    presenter = PRESENTERS[match.rules.name]
    controls = presenter.controls(match.scene())
    image = presenter.secret(match.secret(1), controls, language("en")).image
    assert image
    return image.draw
