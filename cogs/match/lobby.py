"""A match before its deal: opening it, its message, and its options."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from cogs.delivery import origin
from cogs.match import offers
from cogs.match.access import say_what_is_missing
from cogs.match.context import GameContext, SharedHandler
from cogs.match.news import headline, notice_buttons, notices
from cogs.match.presenter import Presenter
from cogs.match.seats import seat_list, seat_rows, vacancy_list
from cogs.ui.commands import Given
from cogs.ui.components import Button, Row
from cogs.ui.language import Language, language
from cogs.ui.markup import lines, mention, small
from cogs.ui.message import Message
from cogs.ui.options import LANGUAGE, TIMER, Option
from games.refusal import Illegal
from games.rules import M, P, S, V, X
from matches.model import hosting, requests
from matches.model.match import PublicMatch
from matches.model.permissions import require_host_in_lobby
from matches.model.refusals import Reason
from matches.model.table import Setup
from matches.services import Services


async def start(ctx: GameContext[P, S, M, V, X], given: Given) -> None:
    """Open a lobby with these options, and the server's for the rest."""
    rules = ctx.presenter.rules
    preferred = await ctx.services.preferences.of(ctx.server, rules.name)
    names = [option.name for option in (*ctx.presenter.options, TIMER)]
    values = {name: preferred[name] for name in names if name in preferred} | dict(given)
    setup = hosting.configured(rules, Setup((await ctx.server_language()).code), values)
    server, channel, reader = ctx.location
    if origin.forces_private(ctx.interaction):
        raise Illegal(Reason.PRIVATE_ANSWERS_ONLY)
    dms = ((reader, channel),) if reader else ()
    await ctx.submit(requests.Open(server, channel, setup, dms=dms))
    await say_what_is_missing(ctx)


async def _play_alone(ctx: GameContext[P, S, M, V, X]) -> None:
    """Deal the game for two at once, with a computer, in the bot's DM."""
    _, player, here = ctx.language, ctx.actor.id, ctx.location.reader is not None
    if not here:
        await ctx.think()
    channel = ctx.location.channel if here else await ctx.delivery.dms.channel_with(player)
    rules = ctx.presenter.rules
    options = {k: v for k, v in (rules.for_strangers or {}).items() if rules.accepts(k, v)}
    setup, dms = Setup(_.code, options=options), ((player, channel),)
    match = await ctx.commit(requests.Open(0, channel, setup, deal=True, dms=dms, fill=True))
    if here:
        await ctx.show(match)
    elif await ctx.delivery.show(match):
        await ctx.reply(
            Message(_("The board is in your DMs."), rows=[[offers.to_the_dm(channel, _)]])
        )
    else:
        await ctx.services.store.delete(match.id)
        raise Illegal(Reason.CLOSED_DMS)


def _chosen_options(options: Sequence[Option], setup: Setup) -> list[tuple[Option, str]]:
    own = [
        (option, setup.options.get(option.name, option.default))
        for option in options
        if option.applies(setup.options)
    ]
    return [*own, (TIMER, str(setup.timer)), (LANGUAGE, setup.language)]


def lobby_message(
    presenter: Presenter[P, S, M, V, X],
    public: PublicMatch[P, V],
    warnings: Sequence[str] = (),
    *,
    strangers: bool = True,
) -> Message:
    """Write the public message of a lobby, with or without the offer of `strangers`."""
    table, ids, own = public.table, presenter.ids(public), presenter.lobby
    _ = language(table.setup.language)
    if public.vacancies:
        prompt = _("Still missing: {places}.", places=vacancy_list(presenter, public, _))
    else:
        prompt = _("Ready! {host} can press **Begin**.", host=mention(table.host))
    chosen = _chosen_options(presenter.options, table.setup)
    options = [option.label(value, _) for option, value in chosen]
    options += own.option_lines(table.setup.options, _) if own.option_lines else ()
    text = lines(
        f"## {presenter.title}",
        _(presenter.summary) + "\n",
        seat_list(presenter, public, _) + "\n",
        *warnings,
        prompt,
        *notices(table, _),
        small(lines(_("Host: {host}", host=mention(table.host)), *options)),
    )
    begin = ButtonStyle.secondary if public.vacancies else ButtonStyle.success
    others, alone = [], list[Button]()
    if len(table.people) == 1:
        others = offers.puzzle(presenter, _)
        if public.vacancies and presenter.rules.has_computer:
            at_once = ids.this_turn("begin", "fill")
            alone.append(Button(_("Play with computers"), at_once, ButtonStyle.success))
        if strangers:
            alone += offers.find(presenter, _, table.setup.language if table.dms else "")
    if presenter.rules.has_computer:
        others.insert(0, Button(_("Add a computer"), ids.this_turn("computers")))
    rows = [
        alone,
        [
            *([] if table.dms else [Button(_("Join"), ids.this_turn("join"), ButtonStyle.primary)]),
            Button(_("Leave"), ids.this_turn("leave-now")),
            Button(_("Begin"), ids.this_turn("begin"), begin),
        ],
        *seat_rows(presenter, public, _),
        others,
        [
            *notice_buttons(table, ids, _),
            Button(_("Rules"), ids.any_turn("rules")),
            Button(_("Options"), ids.this_turn("options")),
            Button(_("More"), ids.any_turn("more")),
        ],
    ]
    return Message(small(headline(presenter, public)), below=text, rows=rows)


async def options_panel(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], services: Services, _: Language
) -> Message:
    """Write the private panel with a menu for each of the lobby's options."""
    ids = presenter.ids(public)
    rows: list[Row] = [
        [option.menu(ids.this_turn("choose", option.name), value, _)]
        for option, value in _chosen_options(presenter.options, public.table.setup)
    ]
    if presenter.lobby.option_menus:
        rows += await presenter.lobby.option_menus(public, ids, services, _)
    return Message(_("**Options for this game**"), rows=rows)


async def configure(ctx: GameContext[P, S, M, V, X], values: Given) -> None:
    """Change options from their panel, and show the panel and the lobby anew."""
    match = await ctx.commit(requests.Configure(values))
    await ctx.show(
        match,
        privately=await options_panel(ctx.presenter, match.public(), ctx.services, ctx.language),
    )


async def _options(ctx: GameContext[P, S, M, V, X]) -> None:
    match = await ctx.match()
    require_host_in_lobby(match, ctx.actor)
    await ctx.reply(await options_panel(ctx.presenter, match.public(), ctx.services, ctx.language))


PRESSES: Mapping[str, SharedHandler] = {
    "start": lambda ctx: start(ctx, {}),
    "alone": _play_alone,
    "begin": lambda ctx: ctx.submit(requests.Begin(fill=ctx.argument == "fill")),
    "shuffle": lambda ctx: ctx.submit(requests.Shuffle()),
    "options": _options,
    "choose": lambda ctx: configure(ctx, {ctx.argument: ctx.choice}),
}
