"""Who sits where, in words, and the buttons for the seats that are free."""

from discord import ButtonStyle

from cogs.match.presenter import Presenter
from cogs.ui.components import Button, Row
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, mention
from games.rules import Level, M, P, S, V, X, is_computer
from matches.model.match import PublicMatch
from matches.model.table import Phase, Table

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
            f"{presenter.name(place, _)}: {players_in(table, place, _)}"
            for place in presenter.rules.places(table.setup.choices)
            if not public.dealt or table.players(place)
        )
    )


def vacancy_list(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], _: Language
) -> str:
    """Name the places that must be filled."""
    return _.listing([presenter.name(place, _) for place in public.vacancies])


def seat_rows(
    presenter: Presenter[P, S, M, V, X], public: PublicMatch[P, V], _: Language
) -> list[Row]:
    """Offer the seats to people, and the vacancies to computers."""
    ids, rows = presenter.ids(public), list[Row]()
    if presenter.lobby.seat_buttons:
        rows += presenter.lobby.seat_buttons(public, ids, _)
    elif public.table.phase is not Phase.LOBBY:  # A lobby has this button anyway.
        rows.append([Button(_("Join"), ids.any_turn("join"), ButtonStyle.primary)])
    if public.vacancies and presenter.rules.has_computer:
        label = _("Fill with computers")
        rows.append([Button(label, ids.any_turn("fill"), ButtonStyle.primary, "🤖")])
    return rows
