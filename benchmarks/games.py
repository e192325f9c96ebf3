"""Games played through the real rules, as the images that their boards need."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks import photos
from cogs.codenames.images import CardsImage
from cogs.match.board import Reader, board_message
from cogs.registry import PRESENTERS
from cogs.ui.message import Image
from games.codenames.dealing import lay_out
from games.codenames.moves import GiveClue, Guess
from games.codenames.options import Options
from games.codinca.altar import CELLS, LINES
from games.codinca.moves import Direction, Flip, Push, Rotate, Side, Swap, Trap
from games.refusal import Refusal
from games.rules import Choices
from matches.games import AnyMatch
from matches.model import flow
from matches.model.requests import Actor, Begin, Entry, Join, Open, Play, Request
from matches.model.table import Setup

Draw = Callable[[], bytes]

PHOTO_CARDS, PHOTOS = photos.pack(60)


class Variant(NamedTuple):
    game: str
    options: Choices
    own_cards: Sequence[str] = ()


VARIANTS = {
    "pictures": Variant("codenames", {}),
    "pictures 5x5, Duet": Variant("codenames", {"mode": "duet"}),
    "words": Variant("codenames", {"cards": "words"}),
    "mixed": Variant("codenames", {"cards": "mixed"}),
    "photos": Variant("codenames", {}, PHOTO_CARDS),
    "photos 5x5": Variant("codenames", {"grid": "5x5"}, PHOTO_CARDS),
    "codinca": Variant("codinca", {}),
}


def _codenames_move(match: AnyMatch, rng: Random) -> object:
    board = match.public().view
    if board.turn.clue or board.sudden_death:
        return Guess(rng.choice(board.uncovered))
    return GiveClue("".join(rng.choices("aeioulmnrst", k=8)), rng.randint(1, 4))


def _codinca_move(match: AnyMatch, rng: Random) -> object:
    cell, line = rng.choice(CELLS), rng.choice(list(LINES))
    ghosts = [
        Push(line, rng.choice(list(Direction))),
        Rotate(cell, 90),
        Trap(rng.choice(list(Side))),
    ]
    return rng.choices([Swap(cell, rng.choice(CELLS)), Flip(cell), *ghosts], [200, 10, 1, 1, 1])[0]


def played(variant: Variant, seed: int, moves: int) -> Iterator[AnyMatch]:
    """The match after its deal and after each of some random moves."""
    game, options, own_cards = variant
    rules, rng = PRESENTERS[game].rules, Random(seed)

    def after(match: AnyMatch | None, player: int, request: Request[object, object]) -> AnyMatch:
        picks = own_cards and request == Begin()
        cards = lay_out(Options.read(options), own_cards, (), rng).cards if picks else ()
        entry = Entry(Actor(player), request, 0, rng.getrandbits(64), cards)
        return replace(flow.advance(rules, match, entry), id=seed)

    match = after(None, 1, Open(1, 1, Setup(rng.choice(["en", "de"]), options=options)))
    for player in (2, 3, 4):
        match = after(match, player, Join())
    yield (match := after(match, 1, Begin()))
    choose = _codenames_move if game == "codenames" else _codinca_move
    while moves and (waiting := match.public().waiting):
        try:
            match = after(match, waiting[0], Play(choose(match, rng)))
        except Refusal:
            continue
        moves -= 1
        yield match


def _drawing(image: Image | None) -> Draw:
    assert image
    return partial(image.draw, PHOTOS) if isinstance(image, CardsImage) else image.draw


def board(match: AnyMatch) -> Draw:
    image = board_message(PRESENTERS[match.rules.name], match.public()).image
    return _drawing(image)


def secret(match: AnyMatch) -> Draw:
    reader = Reader(1, match.secret(1), panel=True)
    image = board_message(PRESENTERS[match.rules.name], match.public(), reader).image
    return _drawing(image)
