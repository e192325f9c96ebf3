"""The panel for seating computers, and the form for replacing a player."""

from collections.abc import Mapping

from discord import SelectOption, ui

from cogs.shared import computers
from cogs.shared.forms import answers, form
from cogs.shared.game_visit import GameVisit, Handler
from games.refusal import Illegal
from games.rules import Level
from matches import requests, seating
from matches.refusals import Reason


async def _computers(visit: GameVisit) -> None:
    """Opens the panel, or changes the level in it."""
    match = await visit.match()
    seating.require_a_say(match, visit.actor)
    level = Level(visit.choice) if visit.data.get("values") else Level.NORMAL
    await visit.turn_to(computers.panel(visit.presenter, match.scene(), level, visit.language))


async def _change_computers(visit: GameVisit, request: requests.AnyRequest) -> None:
    match, level = await visit.commit(request), Level(visit.argument)
    await visit.show(match, computers.panel(visit.presenter, match.scene(), level, visit.language))


async def _seat_computer(visit: GameVisit) -> None:
    place = visit.presenter.places((await visit.match()).scene())[int(visit.choice) :][:1]
    await _change_computers(visit, requests.AddComputer(Level(visit.argument), tuple(place)))


async def replace_player(
    visit: GameVisit, player: int, successor: int | None, bot: bool, level: str | None
) -> None:
    """Naming this bot as the successor is another way to ask for a computer."""
    if successor == visit.interaction.application_id:
        successor, level = None, level or Level.NORMAL
    elif successor and level:
        raise Illegal(Reason.TWO_SUCCESSORS)
    elif bot:
        raise Illegal(Reason.SUCCESSOR_IS_A_BOT)
    await visit.submit(requests.Replace(player, successor, Level(level) if level else None))


async def _ask_whom_to_replace(visit: GameVisit) -> None:
    controls, _ = visit.presenter.controls((await visit.match()).scene()), visit.language
    levels = [SelectOption(label=_(text), value=level) for level, text in computers.LEVELS.items()]
    modal = form(
        _("Replace a player"),
        controls.always("replace-now"),
        ui.Label(
            text=_("Who has gone?"), component=ui.UserSelect(custom_id="player", required=True)
        ),
        ui.Label(
            text=_("Who takes over?"),
            description=_("Leave this empty to just take them out of the game."),
            component=ui.UserSelect(custom_id="by", min_values=0, required=False),
        ),
        ui.Label(
            text=_("Or let a computer take over"),
            component=ui.Select(custom_id="computer", options=levels, min_values=0, required=False),
        ),
    )
    await visit.interaction.response.send_modal(modal)


async def _replace_as_answered(visit: GameVisit) -> None:
    fields = answers(visit.data)
    successor = next(iter(fields.get("by", ())), None)
    bot = successor and visit.data["resolved"]["users"][successor].get("bot")
    player, level = int(fields["player"][0]), next(iter(fields.get("computer", ())), None)
    await replace_player(visit, player, int(successor) if successor else None, bool(bot), level)


PRESSES: Mapping[str, Handler] = {
    "computers": _computers,
    "seat-computer": _seat_computer,
    "remove-computer": lambda visit: _change_computers(visit, requests.Replace(int(visit.choice))),
    "replace": _ask_whom_to_replace,
    "replace-now": _replace_as_answered,
}
