"""Codinca in under a minute."""

from functools import partial

from cogs.codinca.names import SHAPES
from cogs.ui.language import Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Image, Message
from games.rules import Choices
from render.codinca.lesson import Section, lesson_image


def lesson(options: Choices, _: Language) -> Message:
    keys = Section(_("Match your four secret keys"), tuple(_(text) for text in SHAPES.values()))
    actions = Section(_("Make two actions a turn"), (_("Swap"), _("Flip")))
    ghosts = Section(_("A ghost card does one of these"), (_("Push"), _("Rotate"), _("Trap")))
    alt = _("The four shapes of key, a swap, a flip, and the three uses of a ghost card.")
    return Message(
        _(
            "## Codinca\nFour tiles are yours. Lay them out like a secret key, gold and stone"
            " sides included, anywhere and turned any way. The first to match all four keys wins."
        ),
        Image("rules.png", partial(lesson_image, keys, actions, ghosts), alt),
        lines(
            _(
                "- **Swap** one of your tiles with a neighbour (diagonals count), or **flip** any"
                " tile.\n"
                "- A turn is swap and flip, two swaps, or two flips (one of them your tile).\n"
                "- Your three **ghost cards** are extra actions: push a line, rotate a block, or"
                " set all faces to a hidden pattern with a trap.\n"
                "- Matching a key ends your turn. So does your second action, unless you **hold**"
                " the turn first, for a ghost card or an undo."
            )
            + "\n",
            small(
                _(
                    "You may not reverse the previous player's last action; the board marks it.\n"
                    "Corners are those of the altar or of any 3×3 square."
                )
            ),
        ),
    )
