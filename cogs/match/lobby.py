"""A match before its deal: its message, and its options."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from cogs.match import offers
from cogs.match.context import GameContext, SharedHandler
from cogs.match.news import headline, notice_buttons, notices
from cogs.match.presenter import Presenter, Preview
from cogs.match.seats import fill_button, seat_list, seat_menu, vacancy_list
from cogs.ui.commands import Given
from cogs.ui.components import Button, Row
from cogs.ui.language import Language, language
from cogs.ui.markup import lines, mention, relative, small
from cogs.ui.message import Message
from cogs.ui.options import LANGUAGE, TIMER, Option
from games.rules import M, P, S, V, X
from matches.model import requests
from matches.model.deadlines import closing_time
from matches.model.match import PublicMatch
from matches.model.permissions import require_host_in_lobby
from matches.model.table import Setup
from matches.services import Services
from matches.storage.ratings import rating_of


def _chosen_options(options: Sequence[Option], setup: Setup) -> list[tuple[Option, str]]:
    own = [
        (option, setup.options.get(option.name, option.default))
        for option in options
        if option.applies(setup.options)
    ]
    return [*own, (TIMER, str(setup.timer)), (LANGUAGE, setup.language)]


def _changed_options(presenter: Presenter[P, S, M, V, X], setup: Setup, _: Language) -> list[str]:
    """Those that differ from their default. The language shows by itself."""
    own = presenter.lobby.option_lines
    return [
        *(
            option.label(value, _)
            for option, value in _chosen_options(presenter.options, setup)
            if value != option.default and option is not LANGUAGE
        ),
        *(own(setup.options, _) if own else ()),
    ]


def _rows_for_one(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], _: Language, *, strangers: bool
) -> list[Row]:
    table, ids = public.table, presenter.ids(public)
    join = [] if table.dms else [Button(_("Join"), ids.this_turn("join"), ButtonStyle.primary)]
    play = Button(_("Begin"), ids.this_turn("begin"), ButtonStyle.success)
    if public.vacancies and presenter.rules.has_computer:
        play = play._replace(
            label=_("Play with computers"), custom_id=ids.this_turn("begin", "fill")
        )
    find = offers.find(presenter, _, table.setup.language if table.dms else "") if strangers else []
    return [[*join, play], [*find, *offers.puzzle(presenter, _)]]


def _rows_for_several(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], suggested: Row, _: Language
) -> list[Row]:
    ids = presenter.ids(public)
    begin = ButtonStyle.secondary if public.vacancies else ButtonStyle.success
    seats = (
        [Button(_("Shuffle teams"), ids.this_turn("shuffle"))] if presenter.lobby.shuffles else []
    )
    return [
        [
            Button(_("Join"), ids.this_turn("join"), ButtonStyle.primary),
            Button(_("Leave"), ids.this_turn("leave-now")),
            Button(_("Begin"), ids.this_turn("begin"), begin),
        ],
        [*suggested, *(fill_button(presenter, ids, _) if public.vacancies else seats)],
    ]


def lobby_message(
    presenter: Presenter[P, S, M, V, X],
    public: PublicMatch[P, V],
    remarks: Sequence[str] = (),
    preview: Preview | None = None,
    *,
    strangers: bool = True,
) -> Message:
    """Write the public message of a lobby, with or without the offer of `strangers`."""
    table, ids, suggest = public.table, presenter.ids(public), presenter.lobby.suggestion
    _ = language(table.setup.language)
    if public.vacancies:
        prompt = _(presenter.lobby.missing, places=vacancy_list(presenter, public, _))
    else:
        prompt = _("Ready! {host} can press **Begin**.", host=mention(table.host))
    suggestion = suggest(public, ids, _) if suggest else None
    details = _changed_options(presenter, table.setup, _)
    if table.is_sign_up:
        details.append(
            _("If nothing happens, it closes {time}.", time=relative(closing_time(table)))
        )
        rows = _rows_for_several(presenter, public, suggestion[1:] if suggestion else (), _)
    else:
        rows = _rows_for_one(presenter, public, _, strangers=strangers)
    text = lines(
        f"## {presenter.title}",
        (preview.text if preview else _(presenter.summary)) + "\n",
        seat_list(presenter, public, _) + "\n",
        *remarks,
        prompt,
        suggestion[0] if suggestion else None,
        *notices(table, _),
        small(lines(*details)),
    )
    last = [
        *notice_buttons(table, ids, _),
        Button(_("Rules"), ids.any_turn("rules")),
        Button(_("Options"), ids.this_turn("options")),
        Button(_("More"), ids.any_turn("more")),
    ]
    rows += [preview.menu if preview else [], [seat_menu(presenter, public, _)], last]
    return Message(small(headline(presenter, public)), preview and preview.image, text, rows)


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


async def _shuffle(ctx: GameContext[P, S, M, V, X]) -> None:
    database, game = ctx.services.database, ctx.presenter.rules.name
    people = (await ctx.match()).table.people
    ratings = ((each, rating_of(database, ctx.server, game, each).points) for each in people)
    await ctx.submit(requests.Shuffle(tuple(ratings)))


PRESSES: Mapping[str, SharedHandler] = {
    "begin": lambda ctx: ctx.submit(requests.Begin(fill=ctx.argument == "fill")),
    "shuffle": _shuffle,
    "options": _options,
    "choose": lambda ctx: configure(ctx, {ctx.argument: ctx.choice}),
}
