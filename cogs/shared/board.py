"""The live message of a match: its lobby, its board, or its end."""

from collections.abc import Collection, Iterator, Sequence

from discord import ButtonStyle

from cogs.shared import computers
from cogs.shared.controls import Button, Controls, Row
from cogs.shared.language import N_, Language, language
from cogs.shared.markup import lines, mention, mentions, relative, small
from cogs.shared.options import LANGUAGE, TIMER, Option
from cogs.shared.post import Post
from cogs.shared.presenter import Presenter
from matches.deadlines import closing_time
from matches.match import AnyScene
from matches.table import Event, Phase, Setup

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


def headline(presenter: Presenter, scene: AnyScene) -> str:
    """What just happened."""
    table = scene.table
    news, _ = table.news, language(table.setup.language)
    if news.event in (Event.MOVED, Event.TIMED_OUT):
        return presenter.news(scene, _)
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


def _vacancies(presenter: Presenter, scene: AnyScene, _: Language) -> str:
    return _.listing([presenter.name(place, _) for place in scene.vacancies])


def notices(scene: AnyScene, _: Language) -> Iterator[str]:
    table = scene.table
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
    presenter: Presenter, scene: AnyScene, unreachable: Collection[int], _: Language
) -> str:
    players = mentions(seat.player for seat in scene.table.seats if seat.player in unreachable)
    return players and _(
        "📪 {players}: I can't send you a DM. Press **{button}** instead.",
        players=players,
        button=_(presenter.secret_label),
    )


def _answers(scene: AnyScene, controls: Controls, _: Language) -> Iterator[Button]:
    """The buttons that the notices speak of."""
    if scene.table.summonses:
        yield Button(_("I'm here"), controls.always("here"), ButtonStyle.success)
    if scene.table.stop_vote:
        yield Button(_("Stop too"), controls.always("stop"), ButtonStyle.danger)


def _lobby(
    presenter: Presenter, scene: AnyScene, caveats: Sequence[str], _: Language
) -> tuple[str, list[Row]]:
    table, controls = scene.table, presenter.controls(scene)
    if scene.vacancies:
        prompt = _("Still missing: {places}.", places=_vacancies(presenter, scene, _))
    else:
        prompt = _("Ready! {host} can press **Begin**.", host=mention(table.host))
    options = [option.word(value, _) for option, value in chosen_options(presenter, table.setup)]
    if packs := [presenter.name(pack, _) for pack in table.setup.packs]:
        options.append(_("Packs: {names}", names=", ".join(packs)))
    text = lines(
        f"## {presenter.title}",
        _(presenter.pitch) + "\n",
        presenter.seats(scene, _) + "\n",
        *caveats,
        prompt,
        *notices(scene, _),
        small(lines(_("Host: {host}", host=mention(table.host)), *options)),
    )
    begin = ButtonStyle.secondary if scene.vacancies else ButtonStyle.success
    return text, [
        [
            Button(_("Join"), controls.now("join"), ButtonStyle.primary),
            Button(_("Leave"), controls.now("leave-now")),
            Button(_("Begin"), controls.now("begin"), begin),
        ],
        *presenter.seat_buttons(scene, controls, _),
        *computers.lobby_rows(scene, controls, _),
        [
            *_answers(scene, controls, _),
            Button(_("Rules"), controls.always("rules")),
            Button(_("Options"), controls.now("options")),
            Button(_("More"), controls.always("more")),
        ],
    ]


def board_post(
    presenter: Presenter,
    scene: AnyScene,
    unreachable: Collection[int] = (),
    caveats: Sequence[str] = (),
) -> Post:
    """`unreachable` are the players who take no DMs."""
    table, controls = scene.table, presenter.controls(scene)
    _, news = language(table.setup.language), headline(presenter, scene)
    if table.phase is Phase.LOBBY:
        text, rows = _lobby(presenter, scene, caveats, _)
        return Post(small(news), below=text, rows=rows)
    if scene.view is None:
        return Post(news)
    parts = presenter.board(scene, controls, _)
    if table.phase is Phase.ENDED:
        rematch = Button(_("Rematch"), controls.always("rematch"), ButtonStyle.primary)
        below = lines(parts.prompt, parts.status)
        return Post(news, parts.image, below, [[rematch] if table.people else []])
    if scene.vacancies:
        places = _vacancies(presenter, scene, _)
        prompt = _("⏸️ The game is waiting for someone to take a seat: {places}.", places=places)
        rows = [*presenter.seat_buttons(scene, controls, _), [computers.fill_button(controls, _)]]
    elif table.paused:
        prompt = _("⏸️ The game is paused. Next to play: {players}", players=mentions(scene.waiting))
        rows = [[Button(_("Resume"), controls.always("resume"), ButtonStyle.success)]]
    else:
        prompt, rows = parts.prompt, list(parts.moves)
    more = Button(_("More"), controls.always("more"))
    extras: Row = [*_answers(scene, controls, _), *parts.aids, more]
    if sum(1 + len(row) for row in [*rows, extras]) > _CONTROLS:
        extras = [*_answers(scene, controls, _), parts.aids[0], more]  # The rest are behind More.
    if len(rows[-1]) + len(extras) <= _ROW:
        extras = [*rows.pop(), *extras]
    # What can scroll off a phone goes first, so that the image stays close to its buttons.
    above = lines(news, small(_closed_dms(presenter, scene, unreachable, _)), parts.status)
    return Post(above, parts.image, lines(prompt, *notices(scene, _)), [*rows, extras])
