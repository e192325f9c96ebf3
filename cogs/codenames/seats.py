"""The teams or sides, and the buttons for joining one."""

from discord import ButtonStyle

from cogs.codenames.names import EMOJI, ROLES, name
from cogs.shared.computers import roll
from cogs.shared.controls import Button, Controls, Row
from cogs.shared.language import Language
from cogs.shared.markup import lines
from games.codenames.board import Team
from games.codenames.options import Options
from games.codenames.seating import PLACES, SIDES, TEAM_ROLES, Place, Role
from matches.match import AnyScene
from matches.table import Phase


def _is_duet(scene: AnyScene) -> bool:
    return Options.read(scene.table.setup.options).duet


def _offers_duet(scene: AnyScene) -> bool:
    table = scene.table
    return table.phase is Phase.LOBBY and len(table.people) in (2, 3) and not _is_duet(scene)


def places(scene: AnyScene) -> tuple[Place, ...]:
    return SIDES if _is_duet(scene) else PLACES


def seats(scene: AnyScene, _: Language) -> str:
    def players(place: Place) -> str:
        return roll(scene.table, scene.table.players(place), _) or _("*free*")

    if _is_duet(scene):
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
    return lines(*teams, offer if _offers_duet(scene) else "")


def seat_buttons(scene: AnyScene, controls: Controls, _: Language) -> list[Row]:
    def button(place: Place, label: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        free = place.role is not Role.SPYMASTER or not scene.table.has_person(place)
        control = controls.always("seat", f"{place.team}:{place.role}")
        return Button(label, control, style, EMOJI[place.team.agent], enabled=free)

    if scene.table.phase is not Phase.LOBBY:
        return [
            [
                button(place, _("Join as {place}", place=name(place, _)), ButtonStyle.success)
                for place in scene.vacancies
            ]
        ]
    extras = [Button(_("Shuffle teams"), controls.now("shuffle"))]
    if _offers_duet(scene):
        extras.append(Button(_("Play Duet"), controls.now("duet"), ButtonStyle.success))
    if _is_duet(scene):
        return [[button(side, name(side.team, _)) for side in SIDES], extras]
    teams = ([button(Place(team, role), _(ROLES[role])) for role in TEAM_ROLES] for team in Team)
    return [*teams, extras]
