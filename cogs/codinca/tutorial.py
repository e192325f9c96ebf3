"""The tutorial. Nothing is stored: an id holds the exercise, and the actions made in it."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.codinca import buttons, solo
from cogs.codinca.secrets import OwnView
from cogs.interactions.context import Context
from cogs.ui.components import Button, CustomId, MatchIds, Row
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Message, for_listening
from games.codinca import legal
from games.codinca.computer.steps import STEPS, index
from games.codinca.game import Game, hand
from games.codinca.moves import Step
from games.codinca.tutorial import LEARNER, Exercise

NAME = "codinca_tutorial"
OPEN = CustomId(NAME, 0, None, "open")

_EXERCISES = list(Exercise)
# Each exercise's title, its task, and what is said once it is solved.
_TEXTS = {
    Exercise.SWAP: (
        N_("Swap"),
        N_(
            "The four big tiles are yours. Make them match your key, below the altar: tap **D3**,"
            " then its neighbour **D2**."
        ),
        N_("A swap works diagonally too. One of the two tiles must be yours."),
    ),
    Exercise.FLIP: (
        N_("Flip"),
        N_(
            "A tile has a gold side (round on the key) and a stone side (square). Tap a tile"
            " **twice** to flip it."
        ),
        N_("You may flip other players' tiles too, to get in their way."),
    ),
    Exercise.TURNED_KEY: (
        N_("A turned key"),
        N_(
            "A key counts anywhere, turned any way. Make this one in **column C**. You have two"
            " actions: swap first, then flip."
        ),
        N_(
            "In a game, each key is drawn where it is nearest, with how many actions away it is."
            " Head for the lowest number."
        ),
    ),
    Exercise.GHOST_CARD: (
        N_("Ghost card"),
        N_(
            "D4 is too far away for two swaps. Press **Ghost card** and push row 4 to the right: D4"
            " wraps round to A4."
        ),
        N_(
            "In a game you get three, as extra actions. Your second swap or flip ends your turn, so"
            " play them before it, or keep the turn open with the button **Hold**."
        ),
    ),
    Exercise.BAN: (
        N_("The ban"),
        N_(
            "Fire has just flipped your A2, and you may not reverse the last action. Find another"
            " way: a line reads from either end."
        ),
        N_(
            "That is all. The first to lay four keys wins; the panels beside the altar count them."
            " If a game does not show your keys, press **My cards**."
        ),
    ),
}
# These two show the key as it is printed, since turning it is their point.
_WITHOUT_DISTANCES = (Exercise.TURNED_KEY, Exercise.BAN)


def _number(steps: Sequence[Step]) -> int:
    """An id's turn holds the actions so far, with two digits for each."""
    return int("1" + "".join(f"{index(step):02}" for step in steps))


def _steps(number: int | None) -> list[Step]:
    digits = str(number or 1)[1:]
    return [STEPS[int(digits[at : at + 2])] for at in range(0, len(digits), 2)]


def _title(exercise: Exercise, _: Language) -> str:
    number, title = _EXERCISES.index(exercise) + 1, _(_TEXTS[exercise][0])
    return _(
        "**Tutorial {number} of {count}: {title}**",
        number=number,
        count=len(_EXERCISES),
        title=title,
    )


def _board(
    exercise: Exercise, steps: Sequence[Step], _: Language, *, again: bool = False
) -> solo.SoloBoard:
    game = exercise.after(*steps)
    view = OwnView(game.board, hand(game, LEARNER), exercise not in _WITHOUT_DISTANCES)
    ids = MatchIds(NAME, _EXERCISES.index(exercise), _number(steps))
    retry = _("That missed the key. Try again!") if again else ""
    how, left = buttons.how_to_go_on(game.board, _, can_hold=False)
    prompt = small(how if legal.flipped_first(game.board) else left)
    return solo.SoloBoard(view, ids, _title(exercise, _), prompt, retry, _(_TEXTS[exercise][1]))


def _solved(
    exercise: Exercise, game: Game, onward: Sequence[Row], _: Language, *, in_words: bool
) -> Message:
    view = OwnView(replace(game.board, winner=None), replace(hand(game, LEARNER), laid=()))
    image = None if in_words else view.image(_, _("Solved!"))
    below = lines(_("🔑 **That lays the key!**"), _(_TEXTS[exercise][2]))
    following = _EXERCISES.index(exercise) + 1
    go_on = Button(_("Next"), CustomId(NAME, following, None, "next"), ButtonStyle.primary)
    return Message(
        _title(exercise, _), image, below, [[go_on]] if following < len(_EXERCISES) else onward
    )


def _after(pressed: CustomId, onward: Sequence[Row], _: Language, *, in_words: bool) -> Message:
    exercise, steps = _EXERCISES[pressed.match], _steps(pressed.turn)
    if (step := solo.step_of(pressed)) is None:
        steps = steps[:-1] if pressed.action == "undo" else steps
        return _board(exercise, steps, _).after(pressed, _, in_words=in_words)
    game = exercise.after(*steps, step)
    if game.board.over:
        return _solved(exercise, game, onward, _, in_words=in_words)
    failed = game.board.turn.element is not LEARNER
    board = _board(exercise, [] if failed else [*steps, step], _, again=failed)
    return board.message(_, in_words=in_words)


async def press(ctx: Context, onward: Sequence[Row]) -> None:
    """Open the tutorial or play in it. At its end, it offers the buttons that lead `onward`."""
    assert ctx.custom_id
    in_words = await ctx.uses_screen_reader()
    message = _after(ctx.custom_id, onward, ctx.language, in_words=in_words)
    await (ctx.think() if ctx.custom_id == OPEN else ctx.interaction.response.defer())
    await ctx.edit(for_listening(message) if in_words else message)
