"""Codenames in under a minute."""

from functools import partial

from cogs.ui.components import Button, CustomId
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Image, Message
from games.rules import Choices
from render.codenames.lesson import Step, lesson_image

_FINE_PRINT = N_(
    "Puns are allowed. A word on the table is not, nor a form or part of one.\n"
    "On your honour: no invented compounds, and no clues about position, letters or brightness."
    " No singing, accents, foreign words or abbreviations unless you all agree. Whoever gave a"
    " clue doesn't comment or react. Your group may set further limits."
)


def _message(intro: str, steps: str, key: str, guesses: Step, duet: bool, _: Language) -> Message:
    fits = _("fits\nthe clue")
    draw = partial(lesson_image, Step(key, (fits, "", fits, "")), guesses, duet=duet)
    alt = _("An example: the clue “Sea · 2” points to a shark and a whale.")
    label, mode = (_("Rules for teams"), "teams") if duet else (_("Rules for Duet"), "duet")
    other = Button(label, CustomId("codenames", 0, None, "lesson", mode))
    below = lines(steps + "\n", small(_(_FINE_PRINT)))
    return Message(intro, Image("rules.png", draw, alt), below, [[other]])


def _teams(_: Language, *, trio: bool) -> Message:
    intro = _(
        "## Codenames\nAgents of two teams hide behind the cards. Only the spymasters know where."
        " The first team to find all of its agents wins."
    )
    steps = _(
        "1. Your **spymaster** gives one word, and the number of your cards that it fits.\n"
        "2. The **operatives** guess at least once. While they find their own agents they may go"
        " on, or pass. They get one guess more than the number, to catch up on an earlier clue.\n"
        "3. A wrong guess ends the turn. The **assassin** loses the game at once.\n"
        "4. The number **0** says that none of your cards fits the word. **Unlimited** keeps the"
        " count to yourself, for when earlier clues are still open. Both allow any number of"
        " guesses."
    )
    if trio:
        intro += " " + _("In **Trio**, one operative guesses for both teams, as well as they can.")
    guesses = Step(
        _("Orange's operatives guess, and may find:"),
        (
            _("Their agent:\nguess again"),
            _("Rival agent:\nturn ends"),
            _("Bystander:\nturn ends"),
            _("Assassin:\nthey lose"),
        ),
    )
    return _message(
        intro, steps, _("Orange's spymaster sees the key and says: Sea · 2"), guesses, False, _
    )


def _duet(_: Language, *, missions: bool) -> Message:
    intro = _(
        "## Codenames Duet\nTwo sides, each with a different key. Find all 15 agents together"
        " before the turns run out."
    )
    steps = _(
        "1. The sides take turns to give a clue for the agents on **their own key**. The number"
        " 0 says that none fits the word, and unlimited keeps the count to yourself.\n"
        "2. The other side guesses at least once, and as long as it finds agents. Only the clue"
        " giver's key counts.\n"
        "3. A bystander ends the turn, but the other side may still guess that card. An"
        " **assassin** loses the game.\n"
        "4. After the last turn comes **sudden death**: no clues, and any miss loses."
    )
    steps += "\n" + _(
        "5. A win **scores** 3 for each turn left and 1 for each turn without a mistake, less 1"
        " after sudden death."
    )
    if missions:
        steps += "\n" + _(
            "6. A **mission** allows only so many mistakes. After those, a bystander costs two"
            " turns. A win unlocks the next missions on the map, for the same people anywhere."
        )
    agent = _("Agent:\nguess again")
    notes = (agent, agent, _("Bystander:\nturn ends"), _("Assassin:\nyou all lose"))
    guesses = Step(_("The other side guesses, and may find:"), notes)
    return _message(intro, steps, _("You see your key and say: Sea · 2"), guesses, True, _)


def lesson(options: Choices, _: Language) -> Message:
    mode = options.get("mode")
    if mode in ("duet", "missions"):
        return _duet(_, missions=mode == "missions")
    return _teams(_, trio=mode == "trio")
