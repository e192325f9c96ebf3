"""What players can do in every game, whether by command or by button."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from discord import ButtonStyle

from cogs.match import replacing
from cogs.match.board import chosen_options
from cogs.match.context import GameContext, Handler
from cogs.ui.components import Button, Row
from cogs.ui.markup import lines, mention, small
from cogs.ui.message import TEXT_LIMIT, Message
from cogs.ui.options import TIMER
from games.refusal import Illegal, Refusal
from matches.model import hosting, requests
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.seats import seat_kept_for
from matches.model.table import Phase, Setup


async def start(ctx: GameContext, **chosen: str | int | None) -> None:
    """Open a lobby with these options, and the server's for the rest."""
    setup = Setup((await ctx.server_language()).code)
    preferred = await ctx.services.preferences.of(ctx.server)
    names = [option.name for option in (*ctx.presenter.options, TIMER)]
    values = {name: preferred[name] for name in names if name in preferred}
    values |= {name: str(value) for name, value in chosen.items() if value is not None}
    setup = hosting.configured(ctx.presenter.rules, setup, values)
    await ctx.submit(requests.Open(ctx.server, (await ctx.target()).channel, setup))


async def rules(ctx: GameContext) -> None:
    """Of the variant that this channel is playing, if any."""
    match = None
    with suppress(Refusal):
        match = await ctx.services.store.open_in(ctx.interaction.channel_id or 0)
    await ctx.reply(ctx.presenter.lesson(match.table.setup.options if match else {}, ctx.language))


async def secret(ctx: GameContext) -> None:
    match = await ctx.match()
    match.seat_of(ctx.actor.id)
    match.require(Phase.PLAYING)
    if (own := match.secret(ctx.actor.id)) is None:
        raise Illegal(Reason.NO_SECRET)
    ids = ctx.presenter.ids(match.public())
    await ctx.reply(ctx.presenter.secret(own, ids, ctx.language))
    if ctx.custom_id is None:  # The command sends it by DM again, too.
        await ctx.delivery.write_again(match, ctx.actor.id)


async def board_as_text(ctx: GameContext) -> None:
    presenter, _ = ctx.presenter, ctx.language
    public = (await ctx.match()).public()
    if public.view is None:
        await ctx.reply(Message(presenter.seats(public, _)))
        return
    parts = presenter.board(public, presenter.ids(public), _)
    prompt = parts.prompt if public.running else _("The game is paused.")
    await ctx.reply(Message(lines(parts.image.text, prompt, parts.status)[:TEXT_LIMIT]))


async def stop(ctx: GameContext) -> None:
    """Ask first, if this would end a game that is under way."""
    after = await ctx.services.gate.preview(await ctx.target(), ctx.actor, requests.Stop())
    _, ids = ctx.language, ctx.presenter.ids(after.public())
    if after.state is None:
        await ctx.submit(requests.Stop())
    elif after.table.phase is Phase.ENDED:
        question = _("Stop the game for everyone? It cannot be continued.")
        await _confirm(ctx, question, Button(_("Stop the game"), ids.any_turn("stop-now")))
    else:
        question = _("Ask the others to stop? The game ends if a second player agrees.")
        await _confirm(ctx, question, Button(_("Ask to stop"), ids.any_turn("stop-now")))


async def _leave(ctx: GameContext) -> None:
    match, _ = await ctx.match(), ctx.language
    match.seat_of(ctx.actor.id)
    if match.state is None:
        await ctx.submit(requests.Leave())
        return
    custom_id = ctx.presenter.ids(match.public()).any_turn("leave-now")
    await _confirm(ctx, _("Give up your seat?"), Button(_("Leave the game"), custom_id))


async def _confirm(ctx: GameContext, question: str, yes: Button) -> None:
    _ = ctx.language
    no = Button(_("Keep playing"), yes.custom_id._replace(action="never-mind"))
    await ctx.reply_in_place(Message(question, rows=[[replace(yes, style=ButtonStyle.danger), no]]))


async def _never_mind(ctx: GameContext) -> None:
    _ = ctx.language
    await ctx.reply_in_place(Message(_("Nothing has changed.")))


async def _more(ctx: GameContext) -> None:
    presenter, _ = ctx.presenter, ctx.language
    match = await ctx.match()
    public = match.public()
    table, ids = public.table, presenter.ids(public)
    seats, play = [], []
    if table.seat(ctx.actor.id):
        seats.append(Button(_("Leave"), ids.any_turn("leave")))
    elif seat_kept_for(match, ctx.actor.id):
        seats.append(Button(_("Take my seat back"), ids.any_turn("join"), ButtonStyle.primary))
    elif presenter.joins_late or table.phase is Phase.LOBBY:
        seats.append(Button(_("Join"), ids.any_turn("join"), ButtonStyle.primary))
    seats.append(Button(_("Replace a player"), ids.any_turn("replace")))
    info = [Button(_("Rules"), ids.any_turn("rules"))]
    if table.phase is Phase.PLAYING:
        info.append(Button(_("Board as text"), ids.any_turn("text")))
        info += presenter.board(public, ids, _).extras[1:]
        if table.paused:
            play.append(Button(_("Resume"), ids.any_turn("resume")))
        else:
            play.append(Button(_("Pause"), ids.any_turn("pause")))
    play.append(Button(_("Stop"), ids.any_turn("stop"), ButtonStyle.danger))
    text = lines(presenter.seats(public, _), small(_("Host: {host}", host=mention(table.host))))
    await ctx.reply(Message(text, rows=[info, seats, play]))


async def options_panel(ctx: GameContext, match: Match) -> Message:
    ids, _ = ctx.presenter.ids(match.public()), ctx.language
    rows: list[Row] = [
        [option.menu(ids.this_turn("choose", option.name), value, _)]
        for option, value in chosen_options(ctx.presenter, match.table.setup)
    ]
    if pack_menus := ctx.presenter.pack_menus:
        rows += pack_menus(match.public(), await ctx.services.packs.of(ctx.server), ids, _)
    return Message(_("**Options for this game**"), rows=rows)


async def _options(ctx: GameContext) -> None:
    match = await ctx.match()
    hosting.require_host_in_lobby(match, ctx.actor)
    await ctx.reply(await options_panel(ctx, match))


async def _choose(ctx: GameContext) -> None:
    match = await ctx.commit(requests.Configure({ctx.argument: ctx.choice}))
    await ctx.show(match, privately=await options_panel(ctx, match))


async def _rematch(ctx: GameContext) -> None:
    gate = ctx.services.gate
    await ctx.show(await gate.rematch(await ctx.target(), ctx.actor, ctx.interaction.id))


def submitting(request: requests.AnyRequest) -> Handler:
    return lambda ctx: ctx.submit(request)


PRESSES: Mapping[str, Handler] = {
    "join": submitting(requests.Join()),
    "leave": _leave,
    "leave-now": submitting(requests.Leave()),
    "fill": submitting(requests.Fill()),
    "begin": submitting(requests.Begin()),
    "shuffle": submitting(requests.Shuffle()),
    "pause": submitting(requests.Pause()),
    "resume": submitting(requests.Resume()),
    "here": submitting(requests.Answer()),
    "stop": stop,
    "stop-now": submitting(requests.Stop()),
    "never-mind": _never_mind,
    "options": _options,
    "choose": _choose,
    "rematch": _rematch,
    "more": _more,
    "rules": rules,
    "text": board_as_text,
    "secret": secret,
    **replacing.PRESSES,
}
