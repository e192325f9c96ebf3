"""The teams, and the buttons for joining one."""

from discord import ButtonStyle

from cogs.codenames.names import EMOJI, ROLES, name
from cogs.shared.controls import Button, Controls, Row
from cogs.shared.language import Language
from cogs.shared.markup import lines, mentions
from games.codenames.board import Team
from games.codenames.seating import Place, Role
from matches.match import AnyScene
from matches.table import Phase


def seats(scene: AnyScene, _: Language) -> str:
    def players(team: Team, role: Role) -> str:
        return mentions(scene.table.players(Place(team, role))) or _("*free*")

    return lines(
        *(
            _(
                "{emoji} **{team}**\nSpymaster: {spymaster}\nOperatives: {operatives}",
                emoji=EMOJI[team.agent],
                team=name(team, _),
                spymaster=players(team, Role.SPYMASTER),
                operatives=players(team, Role.OPERATIVE),
            )
            for team in Team
        )
    )


def seat_buttons(scene: AnyScene, controls: Controls, _: Language) -> list[Row]:
    def button(place: Place, label: str, style: ButtonStyle) -> Button:
        free = place.role is Role.OPERATIVE or place in scene.vacancies
        control = controls.always("seat", f"{place.team}:{place.role}")
        return Button(label, control, style, EMOJI[place.team.agent], enabled=free)

    if scene.table.phase is not Phase.LOBBY:
        return [
            [
                button(place, _("Join as {place}", place=name(place, _)), ButtonStyle.success)
                for place in scene.vacancies
            ]
        ]
    rows: list[Row] = [
        [button(Place(team, role), _(ROLES[role]), ButtonStyle.secondary) for role in Role]
        for team in Team
    ]
    return [*rows, [Button(_("Shuffle teams"), controls.now("shuffle"))]]
