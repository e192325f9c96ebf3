"""What only one player sees: their key cards."""

from functools import partial

from cogs.codinca.board import captions
from cogs.codinca.names import ELEMENTS, SHAPES, key_in_words, key_name, name
from cogs.codinca.types import PublicCodinca
from cogs.delivery.content import Dm
from cogs.ui.components import MatchIds
from cogs.ui.language import Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Image, Message
from games.codinca.game import Hand
from render.codinca.board import own_board_image
from render.codinca.hand import hand_image


def _cards(hand: Hand, _: Language) -> Message:
    title = _("The secret keys of {element}", element=_(ELEMENTS[hand.element]))
    shapes = {shape: _(label) for shape, label in SHAPES.items()}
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
        lines(text(hand, _), small(legend)),
    )


def text(hand: Hand, _: Language) -> str:
    """List the open keys, one to a line."""
    return lines(*(key_name(key, _) for key in hand.open))


def in_words(hand: Hand, _: Language) -> str:
    keys = "; ".join(key_in_words(key, _) for key in hand.open)
    return _(
        "You play **{element}**. Your open keys: {keys}.", element=name(hand.element, _), keys=keys
    )


def image(altar: Image, public: PublicCodinca, hand: Hand, _: Language) -> Image:
    """Show the keys below the altar."""
    shapes = {shape: _(label) for shape, label in SHAPES.items()}
    keys = _("Your open keys: {keys}.", keys="; ".join(key_in_words(key, _) for key in hand.open))
    draw = partial(own_board_image, public.view, *captions(public, _), hand, shapes)
    return Image("cards.png", draw, f"{keys} {altar.alt}", lines(altar.text, keys))


def dms(hand: Hand, ids: MatchIds, _: Language) -> list[Dm]:
    return [Dm("hand", len(hand.laid), _("Your keys for Codinca"), partial(_cards, hand, _))]
