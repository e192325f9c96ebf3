"""Codinca in under a minute."""

from functools import partial

from discord import ButtonStyle

from cogs.codinca import tutorial
from cogs.codinca.names import SHAPES
from cogs.ui.components import Button
from cogs.ui.language import Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Image, Message
from games.rules import Choices
from render.codinca.lesson import Section, lesson_image


def lesson(options: Choices, _: Language) -> Message:
    """Write the rules, with the way into the tutorial."""
    keys = Section(_("Match your four secret keys"), tuple(_(text) for text in SHAPES.values()))
    actions = Section(_("Make two actions a turn"), (_("Swap"), _("Flip")))
    ghosts = Section(
        _("A ghost card does one of these"), (_("Push a line"), _("Rotate a block"), _("Trap"))
    )
    alt = _("The four shapes of key, a swap, a flip, and the three uses of a ghost card.")
    return Message(
        _(
            "## Codinca\nDeep in the jungle lies a lost city, its temple sealed by an altar of"
            " sixteen tiles. Whoever first works four keys into it opens the door.\n\n"
            "Four tiles are yours. Lay them out like a secret key, gold and stone sides included,"
            " anywhere and turned any way."
        ),
        Image("rules.png", partial(lesson_image, keys, actions, ghosts), alt),
        lines(
            _(
                "- **Swap** your tile with a neighbour (diagonals count), or **flip** any tile.\n"
                "- **Swap before you flip:** a turn is swap and flip, two swaps, or two flips (one"
                " of them yours).\n"
                "- Your three **ghost cards** are extra actions, even several at once. A trap"
                " resets all faces to a hidden pattern.\n"
                "- The second action ends your turn, unless you have pressed **Hold** to keep it"
                " open.\n"
                "- Making a key ends your turn. If others make it for you, laying it uses up your"
                " turn."
            )
            + "\n",
            small(
                _(
                    "You may not reverse the previous player's last action.\n"
                    "A key's faces (G gold, S stone) are read along its line, or clockwise.\n"
                    "Corners are those of the altar or of any 3×3 square."
                )
            ),
        ),
        [[Button(_("Try it"), tutorial.OPEN, ButtonStyle.primary)]],
    )
