"""What players can do during any game, whether by command or by button."""

from collections.abc import Mapping
from contextlib import suppress

from discord import ButtonStyle

from cogs.match.context import GameContext, SharedHandler
from cogs.match.presenter import Presenter
from cogs.match.seats import seat_list
from cogs.match.stranger_board import block_button
from cogs.ui.components import Button
from cogs.ui.language import Language
from cogs.ui.markup import lines, mention, small
from cogs.ui.message import TEXT_LIMIT, Message
from games.refusal import Illegal, Refusal
from games.rules import M, P, S, V, X
from matches.model import requests
from matches.model.match import PublicMatch
from matches.model.refusals import Reason
from matches.model.seating import seat_kept_for
from matches.model.strangers import is_kept_waiting
from matches.model.table import Phase


async def rules(ctx: GameContext[P, S, M, V, X]) -> None:
    """Explain the rules in private, for the options that this channel is playing with."""
    match = None
    with suppress(Refusal):
        match = await ctx.match_meant()
    await ctx.reply(ctx.presenter.lesson(match.table.setup.options if match else {}, ctx.language))


async def secret(ctx: GameContext[P, S, M, V, X]) -> None:
    """Show a player their own secret in private."""
    match = await ctx.match()
    match.seat_of(ctx.actor.id)
    match.require(Phase.PLAYING)
    secrets, own = ctx.presenter.secrets, match.secret(ctx.actor.id)
    if secrets is None or own is None:
        raise Illegal(Reason.NO_SECRET)
    ids = ctx.presenter.ids(match.public())
    await ctx.reply(secrets.message(own, ids, ctx.language))
    if ctx.custom_id is None and not match.table.dms:  # The command sends it by DM again, too.
        await ctx.delivery.resend_dms(match, ctx.actor.id)


async def board_as_text(ctx: GameContext[P, S, M, V, X]) -> None:
    """Show the board or the lobby as text, in private."""
    presenter, _ = ctx.presenter, ctx.language
    public = (await ctx.match()).public()
    if not public.dealt:
        await ctx.reply(Message(seat_list(presenter, public, _)))
        return
    parts = presenter.board(public, presenter.ids(public), _)
    prompt = parts.prompt if public.running else _("The game is paused.")
    await ctx.reply(
        Message(lines(parts.image.text if parts.image else None, prompt, parts.status)[:TEXT_LIMIT])
    )


async def stop(ctx: GameContext[P, S, M, V, X]) -> None:
    """Stop a lobby at once, and ask first if a game is under way."""
    after = await ctx.preview(requests.Stop())
    _, ids = ctx.language, ctx.presenter.ids(after.public())
    if not after.dealt:
        await ctx.submit(requests.Stop())
    elif after.table.phase is Phase.ENDED:
        question = _("Stop the game for everyone? It cannot be continued.")
        await confirm(ctx, question, Button(_("Stop the game"), ids.any_turn("stop-now")))
    else:
        question = _("Ask the others to stop? The game ends if a second player agrees.")
        await confirm(ctx, question, Button(_("Ask to stop"), ids.any_turn("stop-now")))


async def _leave(ctx: GameContext[P, S, M, V, X]) -> None:
    match, _ = await ctx.match(), ctx.language
    match.seat_of(ctx.actor.id)
    if not match.dealt:
        await ctx.submit(requests.Leave())
        return
    custom_id = ctx.presenter.ids(match.public()).any_turn("leave-now")
    await confirm(ctx, _("Give up your seat?"), Button(_("Leave the game"), custom_id))


async def confirm(ctx: GameContext[P, S, M, V, X], question: str, yes: Button) -> None:
    """Ask in private before something is destroyed."""
    _ = ctx.language
    no = Button(_("Cancel"), yes.custom_id._replace(action="never-mind"))
    await ctx.reply_in_place(Message(question, rows=[[yes._replace(style=ButtonStyle.danger), no]]))


async def _never_mind(ctx: GameContext[P, S, M, V, X]) -> None:
    _ = ctx.language
    await ctx.reply_in_place(Message(_("Nothing has changed.")))


def more_panel(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], player: int, _: Language
) -> Message:
    """Write a player's private panel with all that does not fit on the board."""
    table, ids = public.table, presenter.ids(public)
    seats, play = [], []
    if table.seat(player):
        seats.append(Button(_("Leave"), ids.any_turn("leave")))
    elif table.dms:
        pass  # Nobody comes into a DM, and a stranger does not come back.
    elif seat_kept_for(table, player):
        seats.append(Button(_("Take my seat back"), ids.any_turn("join"), ButtonStyle.primary))
    elif presenter.joins_late or table.phase is Phase.LOBBY:
        seats.append(Button(_("Join"), ids.any_turn("join"), ButtonStyle.primary))
    if not table.dms:
        seats.append(Button(_("Replace a player"), ids.any_turn("replace")))
    elif is_kept_waiting(public, player):
        seats.append(Button(_("Take a computer"), ids.any_turn("replace-stranger"), emoji="🤖"))
    info = [Button(_("Rules"), ids.any_turn("rules"))]
    if table.phase is Phase.PLAYING:
        parts = presenter.board(public, ids, _)
        if parts.image:
            info.append(Button(_("Board as text"), ids.any_turn("text")))
        info += parts.extras
        if table.strangers:
            play.append(block_button(ids, _))
        elif table.paused:
            play.append(Button(_("Resume"), ids.any_turn("resume")))
        else:
            play.append(Button(_("Pause"), ids.any_turn("pause")))
    play.append(Button(_("Stop"), ids.any_turn("stop"), ButtonStyle.danger))
    host = "" if table.dms else _("Host: {host}", host=mention(table.host))
    text = lines(seat_list(presenter, public, _), small(host))
    return Message(text, rows=[info, seats, play])


async def _more(ctx: GameContext[P, S, M, V, X]) -> None:
    public = (await ctx.match()).public()
    await ctx.reply(more_panel(ctx.presenter, public, ctx.actor.id, ctx.language))


async def _show_board(ctx: GameContext[P, S, M, V, X]) -> None:
    match = await ctx.services.store.by_id(int(ctx.argument))
    if not (match and match.table.is_shown_in(ctx.location.channel)):
        raise Illegal(Reason.GAME_ENDED)
    await ctx.show(match)


async def _rematch(ctx: GameContext[P, S, M, V, X]) -> None:
    gate = ctx.services.gate
    await ctx.show(await gate.rematch(await ctx.target(), ctx.actor, ctx.interaction.id))


PRESSES: Mapping[str, SharedHandler] = {
    "join": lambda ctx: ctx.submit(requests.Join()),
    "leave": _leave,
    "leave-now": lambda ctx: ctx.submit(requests.Leave()),
    "pause": lambda ctx: ctx.submit(requests.Pause()),
    "resume": lambda ctx: ctx.submit(requests.Resume()),
    "stop": stop,
    "stop-now": lambda ctx: ctx.submit(requests.Stop()),
    "never-mind": _never_mind,
    "rematch": _rematch,
    "board": _show_board,
    "more": _more,
    "rules": rules,
    "text": board_as_text,
    "secret": secret,
}
