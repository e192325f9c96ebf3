"""What players can do during any game, whether by command or by button."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from discord import ButtonStyle

from cogs.interactions.context import Context
from cogs.match.context import GameContext, SharedHandler
from cogs.match.news import headline
from cogs.match.presenter import Presenter
from cogs.match.seats import seat_list
from cogs.match.stranger_board import block_button
from cogs.ui.components import Button, CustomId
from cogs.ui.language import Language
from cogs.ui.markup import lines, mention, mentions, small
from cogs.ui.message import TEXT_LIMIT, Message
from games.refusal import Illegal, Refusal
from games.rules import M, P, S, V, X
from matches.model import requests
from matches.model.match import PublicMatch
from matches.model.refusals import Reason
from matches.model.strangers import is_kept_waiting
from matches.model.table import Phase


async def rules(ctx: GameContext[P, S, M, V, X]) -> None:
    """Explain the rules in private, for the options that this channel is playing with."""
    match = None
    with suppress(Refusal):
        match = await ctx.match_meant()
    await ctx.reply(ctx.presenter.lesson(match.table.setup.options if match else {}, ctx.language))


async def secret(ctx: GameContext[P, S, M, V, X]) -> None:
    """Show a player their private board, which has their secret."""
    match, player = await ctx.match(), ctx.actor.id
    if ctx.on_private_board or (match.dealt and await ctx.uses_screen_reader()):
        await ctx.open_panel(match)
    else:
        match.seat_of(player)
        match.require(Phase.PLAYING)
        if match.secret(player) is None:
            raise Illegal(Reason.NO_SECRET)
        await ctx.open_panel(match)
    if match.secret(player) is not None and not match.table.dms:
        # The command sends it by DM again, too.
        await ctx.delivery.note_opened(match, player, resend=ctx.custom_id is None)


async def board_as_text(ctx: GameContext[P, S, M, V, X]) -> None:
    """Show the board or the lobby as text, in private."""
    presenter, _, match = ctx.presenter, ctx.language, await ctx.match()
    public = match.public()
    if not public.dealt:
        await ctx.reply(Message(seat_list(presenter, public, _)))
    elif await ctx.uses_screen_reader():
        await ctx.open_panel(match)
    else:
        ids = presenter.ids(public)
        parts = presenter.board(public, ids, _)
        turn = _("Next to play: {players}", players=mentions(public.waiting))
        own, secrets = match.secret(ctx.actor.id) if match.table.dms else None, presenter.secrets
        text = lines(
            parts.image.text if parts.image else None,
            secrets.text(public, own, _) if secrets and own is not None else None,
            parts.status,
            headline(presenter, public) if presenter.history(public, _) else None,
            turn if public.running else _("The game is paused."),
        )
        switch = screen_reader_button(ids.any_turn("screen-reader"), _, on=False)
        await ctx.reply(Message(text[:TEXT_LIMIT], rows=[[switch]]))


def screen_reader_button(custom_id: CustomId, _: Language, *, on: bool) -> Button:
    """Offer to switch the board for a screen reader off if it is `on`, and else on."""
    if on:
        return Button(_("Turn screen reader mode off"), custom_id._replace(argument="off"))
    return Button(_("Turn screen reader mode on"), custom_id._replace(argument="on"))


async def switch_screen_reader(ctx: Context) -> Message:
    """Store the choice of such a button, and say what it means."""
    _, on = ctx.language, ctx.argument == "on"
    await ctx.services.preferences.set_screen_reader(ctx.interaction.user.id, on=on)
    if not on:
        return Message(_("Screen reader mode is off."))
    return Message(
        _(
            "Screen reader mode is on, in all your games. Each move that you make, and the button"
            " for your key or cards, now brings a private board in words that you can play from."
        )
    )


async def _screen_reader(ctx: GameContext[P, S, M, V, X]) -> None:
    await ctx.reply_in_place(await switch_screen_reader(ctx))
    match = await ctx.open_match()
    if match and match.dealt and ctx.argument == "on":
        await ctx.open_panel(match)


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


async def confirm(ctx: Context, question: str, yes: Button) -> None:
    """Ask in private before something is destroyed."""
    _ = ctx.language
    no = Button(_("Cancel"), yes.custom_id._replace(action="never-mind", argument=""))
    asked = Message(question, rows=[[yes._replace(style=ButtonStyle.danger), no]])
    keeps_board = isinstance(ctx, GameContext) and ctx.on_private_board
    await (ctx.reply(asked) if keeps_board else ctx.reply_in_place(asked))


async def never_mind(ctx: Context) -> None:
    """Answer the Cancel button of such a question."""
    _ = ctx.language
    await ctx.reply_in_place(Message(_("Nothing has changed.")))


def _seat_buttons(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], player: int, _: Language
) -> Iterator[Button]:
    table, ids, lobby = public.table, presenter.ids(public), public.table.phase is Phase.LOBBY
    if table.seat(player):
        yield Button(_("Leave"), ids.any_turn("leave"))
    elif table.seat_kept_for(player) and not table.dms:
        yield Button(_("Take my seat back"), ids.any_turn("join"), ButtonStyle.primary)
    elif (presenter.joins_late or lobby) and not table.dms:
        yield Button(_("Join"), ids.any_turn("join"), ButtonStyle.primary)
    if not table.dms:
        yield Button(_("Replace a player"), ids.any_turn("replace"))
    elif is_kept_waiting(public, player):
        yield Button(_("Take a computer"), ids.any_turn("replace-stranger"), emoji="🤖")
    if lobby and presenter.rules.has_computer:
        yield Button(_("Add a computer"), ids.this_turn("computers"))
    if lobby and presenter.lobby.shuffles:
        yield Button(_("Shuffle teams"), ids.this_turn("shuffle"))


def more_panel(
    presenter: Presenter[P, S, M, V, X],
    public: PublicMatch[P, V],
    player: int,
    _: Language,
    *,
    screen_reader: bool = False,
) -> Message:
    """Write a player's private panel with all that does not fit on the board."""
    table, ids = public.table, presenter.ids(public)
    info, play = [Button(_("Rules"), ids.any_turn("rules"))], []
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
    switch = screen_reader_button(ids.any_turn("screen-reader"), _, on=screen_reader)
    rows = [info, list(_seat_buttons(presenter, public, player, _)), play, [switch]]
    return Message(lines(seat_list(presenter, public, _), small(host)), rows=rows)


async def _more(ctx: GameContext[P, S, M, V, X]) -> None:
    public, on = (await ctx.match()).public(), await ctx.uses_screen_reader()
    await ctx.reply(more_panel(ctx.presenter, public, ctx.actor.id, ctx.language, screen_reader=on))


async def _show_board(ctx: GameContext[P, S, M, V, X]) -> None:
    match = await ctx.services.store.by_id(int(ctx.argument))
    if not (match and match.table.is_shown_in(ctx.location.channel)):
        raise Illegal(Reason.GAME_ENDED)
    await ctx.show(match)


PRESSES: Mapping[str, SharedHandler] = {
    "pause": lambda ctx: ctx.submit(requests.Pause()),
    "resume": lambda ctx: ctx.submit(requests.Resume()),
    "stop": stop,
    "stop-now": lambda ctx: ctx.submit(requests.Stop()),
    "never-mind": never_mind,
    "board": _show_board,
    "more": _more,
    "rules": rules,
    "text": board_as_text,
    "secret": secret,
    "screen-reader": _screen_reader,
}
