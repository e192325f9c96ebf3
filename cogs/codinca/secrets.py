"""What only one player sees: their key cards."""

from functools import partial

from cogs.codinca.names import ELEMENTS, SHAPES, key_name, name
from cogs.shared.controls import Controls
from cogs.shared.language import Language
from cogs.shared.markup import lines, small
from cogs.shared.post import Image, Post
from cogs.shared.presenter import Letter
from games.codinca.game import Hand
from render.codinca.hand import hand_image


def cards(hand: Hand, controls: Controls, _: Language) -> Post:
    title = _("The secret keys of {element}", element=_(ELEMENTS[hand.element]))
    shapes = {shape: _(text) for shape, text in SHAPES.items()}
    alt = _("Your key cards as diagrams. The text below lists them.")
    legend = _(
        "G is gold (round), S is stone (square). A key may lie anywhere, turned any way. Corners"
        " can also be those of a 3×3 square."
    )
    return Post(
        _(
            "You play **{element}**. Bring your four tiles into each of these patterns, in any"
            " order.",
            element=name(hand.element, _),
        ),
        Image("cards.png", partial(hand_image, hand, title, shapes), alt),
        lines(*(key_name(key, _) for key in hand.open), small(legend)),
    )


def letters(hand: Hand, controls: Controls, _: Language) -> list[Letter]:
    return [Letter("hand", len(hand.laid), partial(cards, hand, controls, _))]
