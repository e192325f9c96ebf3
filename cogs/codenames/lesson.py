"""Codenames in under a minute."""

from functools import partial

from cogs.shared.language import Language
from cogs.shared.markup import lines, small
from cogs.shared.post import Image, Post
from render.codenames.lesson import Step, lesson_image


def lesson(_: Language) -> Post:
    fits = _("fits\nthe clue")
    key = Step(_("Orange's spymaster sees the key and says: Sea · 2"), (fits, "", fits, ""))
    guesses = Step(
        _("Orange's operatives guess, and may find:"),
        (
            _("Their agent:\nguess again"),
            _("Rival agent:\nturn ends"),
            _("Bystander:\nturn ends"),
            _("Assassin:\nthey lose"),
        ),
    )
    alt = _("An example: the clue “Sea · 2” points to a shark and a whale.")
    return Post(
        _(
            "## Codenames: Pictures\nAgents of two teams hide behind the pictures. Only the"
            " spymasters know where. The first team to find all of its agents wins."
        ),
        Image("rules.png", partial(lesson_image, key, guesses), alt),
        lines(
            _(
                "1. Your **spymaster** gives one word, and the number of your pictures that it"
                " fits.\n"
                "2. The **operatives** guess at least once. While they find their own agents they"
                " may go on, up to the number plus one, or pass.\n"
                "3. A wrong guess ends the turn. The **assassin** loses the game at once."
            )
            + "\n",
            small(
                _(
                    "With 0 or unlimited as the number, guesses are not capped.\n"
                    "On your honour: no invented compounds, and no clues about position, letters"
                    " or brightness. No singing, accents, foreign words or abbreviations unless"
                    " you all agree. Spymasters don't comment or react. Your group may set further"
                    " limits."
                )
            ),
        ),
    )
