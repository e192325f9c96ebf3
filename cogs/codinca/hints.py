"""A good action and the reason for it, for someone who plays against computers."""

from dataclasses import replace

from cogs.codinca.board import gives_hints
from cogs.codinca.names import action_name, key_name
from cogs.codinca.types import CodincaContext, hand_on_turn
from cogs.ui.language import Language
from cogs.ui.markup import without_emoji
from games.codinca import coach
from games.codinca.moves import Flip, Step, Swap
from games.codinca.refusals import Reason
from games.refusal import Illegal


def way_in_words(way: coach.Way, _: Language) -> str:
    """Name the actions that lay a key, with the buttons that they need."""

    def step_name(step: Step) -> str:
        name = f"**{action_name(step, _)}**"
        return name if isinstance(step, Swap | Flip) else _("{action} (ghost card)", action=name)

    hold = ["**" + _("Hold") + "**"] if way.needs_hold else []
    return _(", then ").join([*hold, *map(step_name, way.steps)])


def _in_words(hint: coach.Way | coach.Approach | None, _: Language) -> str:
    if hint is None:
        return _("Keep any ghost cards for later, and press **End turn**.")
    if isinstance(hint, coach.Way):
        return _(
            "{actions}. That lays {key}.", actions=way_in_words(hint, _), key=key_name(hint.key, _)
        )
    action = action_name(hint.step, _)
    if hint.key is None:
        return _(
            "**{action}**. No key gets nearer by it, but nothing else leaves you closer to one.",
            action=action,
        )
    return _(
        "**{action}**. That brings {key} one action nearer.",
        action=action,
        key=key_name(hint.key, _),
    )


async def show(ctx: CodincaContext) -> None:
    """Show the user's own board, with a hint in place of its prompt."""
    public, hand = await hand_on_turn(ctx)
    if not gives_hints(public):
        raise Illegal(Reason.NO_HINTS)
    text = "💡 " + _in_words(coach.hint(public.view, hand), ctx.language)
    below = without_emoji(text) if await ctx.uses_screen_reader() else text
    await ctx.reply_on_own_board(replace(await ctx.own_board(), below=below))
