"""Who sits where, in words, and the buttons for the seats that are free."""

from discord import ButtonStyle, SelectOption

from cogs.match.presenter import Presenter
from cogs.ui.components import Button, MatchIds, Menu, Row
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, mention
from games.rules import Level, M, P, S, V, X, is_computer
from matches.model.match import PublicMatch
from matches.model.table import Table

LEVELS = {Level.EASY: N_("easy"), Level.NORMAL: N_("normal"), Level.HARD: N_("hard")}


def players_in(table: Table[P], place: P, _: Language) -> str:
    """Mention the players in a place, with each computer's level, or say that it is free."""
    return " ".join(
        mention(player) + (f" ({_(LEVELS[table.levels[player]])})" if is_computer(player) else "")
        for player in table.players(place)
    ) or _("*free*")


def seat_list(presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], _: Language) -> str:
    """Say who sits where; after the deal, only where someone does."""
    if presenter.lobby.seats:
        return presenter.lobby.seats(public, _)
    table = public.table
    return lines(
        *(
            _.labelled(presenter.name(place, _), players_in(table, place, _))
            for place in presenter.rules.places(table.setup.choices)
            if not public.dealt or table.players(place)
        )
    )


def vacancy_list(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], _: Language
) -> str:
    """Name the places that must be filled."""
    return _.listing([presenter.name(place, _) for place in public.vacancies])


def seat_menu(presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], _: Language) -> Menu:
    """Offer each place of the lobby."""
    options = place_options(presenter, public, _)
    return Menu(_("Choose a seat"), presenter.ids(public).this_turn("sit"), options)


def place_options(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], _: Language
) -> list[SelectOption]:
    """List the places for a menu, each with its position as its value."""
    places = presenter.rules.places(public.table.setup.choices)
    return [SelectOption(label=presenter.name(p, _), value=str(n)) for n, p in enumerate(places)]


def fill_button(presenter: Presenter[P, S, M, V, X], ids: MatchIds, _: Language) -> list[Button]:
    """Offer the vacancies to computers."""
    fill = Button(_("Fill with computers"), ids.any_turn("fill"), emoji="🤖")
    return [fill] if presenter.rules.has_computer else []


def vacancy_rows(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], _: Language
) -> list[Row]:
    """Offer the seats that a running game is waiting for, to people and to computers."""
    ids, places = presenter.ids(public), presenter.rules.places(public.table.setup.choices)
    seats = [
        Button(
            _("Join as {place}", place=presenter.name(place, _)),
            ids.any_turn("sit", places.index(place)),
            ButtonStyle.success,
        )
        for place in public.vacancies
    ]
    return [seats, fill_button(presenter, ids, _)]


def join_button(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], _: Language
) -> list[Button]:
    """Offer a running game to latecomers, or to someone for whom a computer has stood in."""
    table, custom_id = public.table, presenter.ids(public).any_turn("join")
    if presenter.joins_late:
        return [Button(_("Join"), custom_id)]
    kept = table.computers and any(table.seat_kept_for(seat.player) for seat in table.past)
    return [Button(_("Take my seat back"), custom_id)] if kept else []
