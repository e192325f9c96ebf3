"""What only one player sees: their key cards."""

from dataclasses import replace
from functools import partial

from cogs.codinca.board import captions
from cogs.codinca.names import ELEMENTS, SHAPES, key_name, name
from cogs.codinca.types import PublicCodinca
from cogs.delivery.content import Dm
from cogs.match.presenter import BoardParts
from cogs.ui.components import MatchIds
from cogs.ui.language import Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Image, Message
from games.codinca.game import Hand
from render.codinca.board import own_board_image
from render.codinca.hand import hand_image


def cards(hand: Hand, ids: MatchIds, _: Language) -> Message:
    title = _("The secret keys of {element}", element=_(ELEMENTS[hand.element]))
    shapes = {shape: _(text) for shape, text in SHAPES.items()}
    alt = _("Your key cards as diagrams. The text below lists them.")
    legend = _(
        "G is gold (round), S is stone (square). A key may lie anywhere, turned any way. Corners"
        " can also be those of a 3×3 square."
    )
    return Message(
        _(
            "You play **{element}**. Bring your four tiles into each of these patterns, in any"
            " order.",
            element=name(hand.element, _),
        ),
        Image("cards.png", partial(hand_image, hand, title, shapes), alt),
        lines(*(key_name(key, _) for key in hand.open), small(legend)),
    )


def on_board(parts: BoardParts, public: PublicCodinca, hand: Hand, _: Language) -> BoardParts:
    """Show the keys below the altar."""
    assert parts.image
    board, shapes = public.view, {shape: _(text) for shape, text in SHAPES.items()}
    keys = _("Your open keys: {keys}.", keys=", ".join(key_name(key, _) for key in hand.open))
    draw = partial(own_board_image, board, *captions(board, _), hand, shapes)
    image = Image("cards.png", draw, f"{parts.image.alt} {keys}", lines(parts.image.text, keys))
    return replace(parts, image=image)


def dms(hand: Hand, ids: MatchIds, _: Language) -> list[Dm]:
    return [Dm("hand", len(hand.laid), _("Your keys for Codinca"), partial(cards, hand, ids, _))]
