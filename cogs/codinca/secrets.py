"""What only one player sees: their key cards."""

from functools import partial

from cogs.codinca.names import ELEMENTS, SHAPES, key_name, name
from cogs.delivery.content import Dm
from cogs.ui.components import MatchIds
from cogs.ui.language import Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Image, Message
from games.codinca.game import Hand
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


def dms(hand: Hand, ids: MatchIds, _: Language) -> list[Dm]:
    return [Dm("hand", len(hand.laid), _("Your keys for Codinca"), partial(cards, hand, ids, _))]
