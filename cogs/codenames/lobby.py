"""What Codenames shows in its lobby: the teams or sides, and the buttons for joining one."""

from discord import ButtonStyle

from cogs.codenames.names import EMOJI, ROLES, name
from cogs.codenames.types import PublicCodenames
from cogs.match.seats import players_in
from cogs.ui.components import Button, MatchIds, Row
from cogs.ui.language import Language
from cogs.ui.markup import lines
from games.codenames.board import Team
from games.codenames.options import Options
from games.codenames.seating import SIDES, TEAM_ROLES, Place, Role
from matches.model.table import Phase


def _is_duet(public: PublicCodenames) -> bool:
    return Options.read(public.table.setup.options).duet


def _offers_duet(public: PublicCodenames) -> bool:
    table = public.table
    return table.phase is Phase.LOBBY and len(table.people) in (2, 3) and not _is_duet(public)


def seats(public: PublicCodenames, _: Language) -> str:
    def players(place: Place) -> str:
        return players_in(public.table, place, _)

    if _is_duet(public):
        return lines(*(f"{EMOJI[s.team.agent]} **{name(s.team, _)}**: {players(s)}" for s in SIDES))
    teams = [
        _(
            "{emoji} **{team}**\nSpymaster: {spymaster}\nOperatives: {operatives}",
            emoji=EMOJI[team.agent],
            team=name(team, _),
            spymaster=players(Place(team, Role.SPYMASTER)),
            operatives=players(Place(team, Role.OPERATIVE)),
        )
        for team in Team
    ]
    offer = _("💡 Too few for teams? You are enough to play **Duet** together.")
    return lines(*teams, offer if _offers_duet(public) else "")


def seat_buttons(public: PublicCodenames, ids: MatchIds, _: Language) -> list[Row]:
    def button(place: Place, label: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        free = place.role is not Role.SPYMASTER or not public.table.has_person(place)
        custom_id = ids.any_turn("seat", f"{place.team}:{place.role}")
        return Button(label, custom_id, style, EMOJI[place.team.agent], enabled=free)

    if public.table.phase is not Phase.LOBBY:
        return [
            [
                button(place, _("Join as {place}", place=name(place, _)), ButtonStyle.success)
                for place in public.vacancies
            ]
        ]
    extras = [Button(_("Shuffle teams"), ids.this_turn("shuffle"))]
    if _offers_duet(public):
        extras.append(Button(_("Play Duet"), ids.this_turn("duet"), ButtonStyle.success))
    if _is_duet(public):
        return [[button(side, name(side.team, _)) for side in SIDES], extras]
    teams = ([button(Place(team, role), _(ROLES[role])) for role in TEAM_ROLES] for team in Team)
    return [*teams, extras]
