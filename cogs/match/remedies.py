"""The buttons that come with a refusal, because they help."""

from cogs.match import offers
from cogs.match.presenter import Presenter
from cogs.ui.components import Button, CustomId, Row
from cogs.ui.language import Language
from games.refusal import Refusal
from games.rules import M, P, S, V, X
from matches.games import AnyMatch
from matches.model.refusals import Reason
from matches.model.table import Location
from matches.services import Services


def _to_the_board(match: AnyMatch | None, at: Location, player: int, _: Language) -> Row:
    if match is None:
        return []
    if not match.table.is_shown_in(at.channel):
        return [offers.to_the_dm(match.table.dms[player], _)]
    custom_id = CustomId(match.rules.name, 0, None, "board", str(match.id))
    return [Button(_("Show the board"), custom_id)]


async def remedies(
    refusal: Refusal,
    presenter: Presenter[P, S, M, V, X],
    services: Services,
    at: Location,
    player: int,
    _: Language,
) -> Row:
    """Return the buttons for a refusal that a player got in this location."""
    match refusal.reason:
        case Reason.PRIVATE_ANSWERS_ONLY:
            find = offers.find(presenter, _) if services.matchmaking.enabled else []
            return [*offers.puzzle(presenter, _), *offers.computer(presenter, _), *find]
        case Reason.NO_STRANGERS | Reason.MAY_NOT_SEARCH:
            return offers.computer(presenter, _)
        case Reason.ALREADY_SEARCHING:
            custom_id = CustomId(str(refusal.details["game"]), 0, None, "cancel-search")
            return [Button(_("Cancel the search"), custom_id)]
        case Reason.STRANGER_UNAVAILABLE:
            return offers.find(presenter, _)
        case Reason.ALREADY_WITH_A_STRANGER:
            return _to_the_board(await services.matchmaking.game_of(player), at, player, _)
        case Reason.CHANNEL_BUSY:
            busy = await services.store.by_id(int(str(refusal.details["match"])))
            return _to_the_board(busy, at, player, _)
    return []
