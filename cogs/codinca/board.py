"""The altar as the channel sees it."""

from discord import ButtonStyle

from cogs.codinca import buttons, images
from cogs.codinca.history import before_the_news, holder
from cogs.codinca.names import ELEMENTS
from cogs.codinca.types import PublicCodinca
from cogs.match.presenter import BoardParts
from cogs.match.recap import recap_button
from cogs.ui.components import Button, MatchIds, disabled
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, small


def gives_hints(public: PublicCodinca) -> bool:
    """Say whether one person plays, against nobody but computers."""
    return len(public.table.people) == 1


def moves(
    public: PublicCodinca, ids: MatchIds, _: Language, *, in_words: bool = False
) -> list[list[Button]]:
    """Lay out the buttons for a turn."""
    view, turn = public.view, public.view.turn
    ready = turn.held and not turn.actions_left
    hint = [Button(_("Hint"), ids.this_turn("hint"))] if gives_hints(public) else []
    return [
        *buttons.tiles(view, ids, _, in_words=in_words),
        [
            buttons.undo(view, ids, _),
            Button(_("Hold"), ids.this_turn("hold"), enabled=not turn.held),
            Button(_("End turn"), ids.this_turn("end"), ButtonStyle.success, enabled=ready),
        ],
        [buttons.ghost_card(view, ids, _, short=bool(hint)), *hint],
    ]


def ending(public: PublicCodinca, _: Language) -> str:
    if (winner := public.view.winner) is None:
        return ""
    if len(public.view.playing) == 1:
        why = _("The last one left is {player}.", player=holder(public, winner))
    else:
        why = _(
            "All four keys are laid, and the temple opens for {player}.",
            player=holder(public, winner),
        )
    title = _("{team} wins!", team=_(ELEMENTS[winner]))
    return f"### 🏆 {title}\n{why}"


def board(public: PublicCodinca, ids: MatchIds, _: Language) -> BoardParts:
    """Write the game's share of the board."""
    view, earlier = public.view, before_the_news(public, _)
    image = images.altar(view, _, public.id)
    if view.over:
        extras = [Button(_("Review my turns"), ids.any_turn("review")), recap_button(ids, _)]
        return BoardParts(image, ending(public, _), earlier, extras=extras if view.finished else [])
    player, rows = holder(public, view.turn.element), moves(public, ids, _)
    if public.computers_turn:
        return BoardParts(image, _("{player} is thinking…", player=player), earlier, disabled(rows))
    task = (
        N_("{player}, tap a tile.")
        if view.turn.actions_left
        else N_("{player}, your turn is held.")
    )
    prompt = lines(_(task, player=player), small(lines(*buttons.how_to_go_on(view, _))))
    return BoardParts(image, prompt, earlier, rows)
