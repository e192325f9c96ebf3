"""The live message of a match: its lobby, its board, or its end."""

from collections.abc import Collection, Iterator, Sequence

from discord import ButtonStyle

from cogs.match import computers
from cogs.match.presenter import Presenter
from cogs.ui.components import Button, MatchIds, Row
from cogs.ui.language import N_, Language, language
from cogs.ui.markup import lines, mention, mentions, relative, small
from cogs.ui.message import Message
from cogs.ui.options import LANGUAGE, TIMER, Option
from matches.model.deadlines import closing_time
from matches.model.match import AnyPublicMatch
from matches.model.table import Event, Phase, Setup

_ROW = 5  # Buttons.
_CONTROLS = 37  # With their rows. Two texts and the image make up Discord's 40 components.

_NEWS = {
    Event.OPENED: N_("{player} opened a game of {game}."),
    Event.JOINED: N_("{player} took a seat: {place}."),
    Event.FILLED: N_("{player} filled the free seats with computers."),
    Event.LEFT: N_("{player} left the game."),
    Event.CONFIGURED: N_("{player} changed the options."),
    Event.SHUFFLED: N_("{player} shuffled the teams."),
    Event.DEALT: N_("The cards are dealt for {game}."),
    Event.PAUSED: N_("{player} paused the game."),
    Event.DOZED_OFF: N_("Time ran out for everyone in turn, so the game has paused itself."),
    Event.RESUMED: N_("{player} resumed the game."),
    Event.SUMMONED: N_("{player} asked to replace {other}."),
    Event.ANSWERED: N_("{player} is still here."),
    Event.REPLACED: N_("{other} took over from {player}."),
    Event.STOP_PROPOSED: N_("{player} would like to stop."),
    Event.STOPPED: N_("{player} stopped the game."),
    Event.REMINDED: N_("Nothing has happened for a day. Without a move, the game closes {time}."),
    Event.EXPIRED: N_("The game was closed because nobody was playing."),
}


def headline(presenter: Presenter, public: AnyPublicMatch) -> str:
    """What just happened."""
    table = public.table
    news, _ = table.news, language(table.setup.language)
    if news.event in (Event.MOVED, Event.TIMED_OUT):
        return presenter.news(public, _)
    if news.event is Event.LEFT and not table.people:
        return _("{player} left, so the game is closed.", player=mention(news.player))
    if news.event is Event.REPLACED and news.other is None:
        return _("{player} was taken out of the game.", player=mention(news.player))
    if news.event is Event.DEALT and table.stand_ins:
        return _.plural(
            "The cards are dealt. The packs were too small, so {count} is a built-in card.",
            "The cards are dealt. The packs were too small, so {count} are built-in cards.",
            table.stand_ins,
        )
    seat = table.seat(news.player or 0)
    return _(
        _NEWS[news.event],
        player=mention(news.player),
        other=mention(news.other),
        place=seat and presenter.name(seat.place, _),
        game=presenter.title,
        time=relative(closing_time(table)),
    )


def chosen_options(presenter: Presenter, setup: Setup) -> list[tuple[Option, str]]:
    own = [
        (option, setup.options.get(option.name, option.default))
        for option in presenter.options
        if option.applies(setup.options)
    ]
    return [*own, (TIMER, str(setup.timer)), (LANGUAGE, setup.language)]


def _vacancies(presenter: Presenter, public: AnyPublicMatch, _: Language) -> str:
    return _.listing([presenter.name(place, _) for place in public.vacancies])


def notices(public: AnyPublicMatch, _: Language) -> Iterator[str]:
    table = public.table
    if table.countdown and table.countdown.ends_at is not None:
        yield _("⏳ Time runs out {time}.", time=relative(table.countdown.ends_at))
    for summons in table.summonses:
        yield _(
            "❗ {player}, press **I'm here**, or you lose your seat {time}.",
            player=mention(summons.player),
            time=relative(summons.until),
        )
    if table.stop_vote:
        yield _(
            "🛑 {player} would like to stop. One more player can press **Stop too**.",
            player=mention(table.stop_vote.player),
        )


def _closed_dms(
    presenter: Presenter, public: AnyPublicMatch, unreachable: Collection[int], _: Language
) -> str:
    players = mentions(seat.player for seat in public.table.seats if seat.player in unreachable)
    return players and _(
        "📪 {players}: I can't send you a DM. Press **{button}** instead.",
        players=players,
        button=_(presenter.secret_label),
    )


def _answers(public: AnyPublicMatch, ids: MatchIds, _: Language) -> Iterator[Button]:
    """The buttons that the notices speak of."""
    if public.table.summonses:
        yield Button(_("I'm here"), ids.any_turn("here"), ButtonStyle.success)
    if public.table.stop_vote:
        yield Button(_("Stop too"), ids.any_turn("stop"), ButtonStyle.danger)


def _lobby(
    presenter: Presenter, public: AnyPublicMatch, caveats: Sequence[str], _: Language
) -> tuple[str, list[Row]]:
    table, ids = public.table, presenter.ids(public)
    if public.vacancies:
        prompt = _("Still missing: {places}.", places=_vacancies(presenter, public, _))
    else:
        prompt = _("Ready! {host} can press **Begin**.", host=mention(table.host))
    options = [option.word(value, _) for option, value in chosen_options(presenter, table.setup)]
    if packs := [presenter.name(pack, _) for pack in table.setup.packs]:
        options.append(_("Packs: {names}", names=", ".join(packs)))
    text = lines(
        f"## {presenter.title}",
        _(presenter.summary) + "\n",
        presenter.seats(public, _) + "\n",
        *caveats,
        prompt,
        *notices(public, _),
        small(lines(_("Host: {host}", host=mention(table.host)), *options)),
    )
    begin = ButtonStyle.secondary if public.vacancies else ButtonStyle.success
    return text, [
        [
            Button(_("Join"), ids.this_turn("join"), ButtonStyle.primary),
            Button(_("Leave"), ids.this_turn("leave-now")),
            Button(_("Begin"), ids.this_turn("begin"), begin),
        ],
        *presenter.seat_buttons(public, ids, _),
        *computers.lobby_rows(public, ids, _),
        [
            *_answers(public, ids, _),
            Button(_("Rules"), ids.any_turn("rules")),
            Button(_("Options"), ids.this_turn("options")),
            Button(_("More"), ids.any_turn("more")),
        ],
    ]


def board_message(
    presenter: Presenter,
    public: AnyPublicMatch,
    unreachable: Collection[int] = (),
    caveats: Sequence[str] = (),
) -> Message:
    """`unreachable` are the players who take no DMs."""
    table, ids = public.table, presenter.ids(public)
    _, news = language(table.setup.language), headline(presenter, public)
    if table.phase is Phase.LOBBY:
        text, rows = _lobby(presenter, public, caveats, _)
        return Message(small(news), below=text, rows=rows)
    if public.view is None:
        return Message(news)
    parts = presenter.board(public, ids, _)
    if table.phase is Phase.ENDED:
        rematch = Button(_("Rematch"), ids.any_turn("rematch"), ButtonStyle.primary)
        below = lines(parts.prompt, parts.status)
        return Message(news, parts.image, below, [[rematch] if table.people else []])
    if public.vacancies:
        places = _vacancies(presenter, public, _)
        prompt = _("⏸️ The game is waiting for someone to take a seat: {places}.", places=places)
        rows = [*presenter.seat_buttons(public, ids, _), [computers.fill_button(ids, _)]]
    elif table.paused:
        prompt = _(
            "⏸️ The game is paused. Next to play: {players}", players=mentions(public.waiting)
        )
        rows = [[Button(_("Resume"), ids.any_turn("resume"), ButtonStyle.success)]]
    else:
        prompt, rows = parts.prompt, list(parts.moves)
    more = Button(_("More"), ids.any_turn("more"))
    extras: Row = [*_answers(public, ids, _), *parts.extras, more]
    if sum(1 + len(row) for row in [*rows, extras]) > _CONTROLS:
        extras = [*_answers(public, ids, _), parts.extras[0], more]  # The rest are behind More.
    if len(rows[-1]) + len(extras) <= _ROW:
        extras = [*rows.pop(), *extras]
    # What can scroll off a phone goes first, so that the image stays close to its buttons.
    above = lines(news, small(_closed_dms(presenter, public, unreachable, _)), parts.status)
    return Message(above, parts.image, lines(prompt, *notices(public, _)), [*rows, extras])
