"""The buttons that come with a refusal, because they help.

A refusal never names a button of the board instead: the board may be in another language.
"""

from discord import ButtonStyle

from cogs.match import offers
from cogs.match.presenter import Presenter
from cogs.match.seats import fill_button
from cogs.ui.components import Button, CustomId, Link, Row
from cogs.ui.language import Language
from games.refusal import Refusal
from games.rules import M, P, S, V, X
from matches.games import AnyMatch
from matches.model.refusals import Reason
from matches.model.table import Location, Phase
from matches.services import Services

_LONGEST_ID = 100


def _to_the_board(
    match: AnyMatch | None, at: Location, player: int, _: Language
) -> list[Button | Link]:
    if match and match.table.is_shown_in(at.channel):
        return [
            Button(_("Show the board"), CustomId(match.rules.name, 0, None, "board", str(match.id)))
        ]
    if match and player in match.table.dms:
        return [offers.to_the_dm(match.table.dms[player], _)]
    return []


def _second_table(
    presenter: Presenter[P, S, M, V, X], options: object, _: Language
) -> list[Button]:
    if options is None:
        return []
    custom_id = presenter.command_id("thread", options)
    if len(str(custom_id)) > _LONGEST_ID:  # The new lobby shows which options it has.
        custom_id = presenter.command_id("thread")
    return [Button(_("Second table in a thread"), custom_id, ButtonStyle.primary)]


def _in_the_match(
    refusal: Refusal, presenter: Presenter[P, S, M, V, X], match: AnyMatch, _: Language
) -> list[Button]:
    ids, table = presenter.ids(match.public()), match.table
    if own := presenter.remedies.get(refusal.reason):
        return [Button(_(own[0]), ids.this_turn(own[1]), ButtonStyle.primary)]
    match refusal.reason:
        case Reason.SEAT_IS_KEPT:
            return [Button(_("Take my seat back"), ids.any_turn("join"), ButtonStyle.primary)]
        case Reason.NOT_SEATED if not table.dms and (
            presenter.joins_late or table.phase is Phase.LOBBY
        ):
            return [Button(_("Join"), ids.any_turn("join"), ButtonStyle.primary)]
        case Reason.PAUSED:
            return [Button(_("Resume"), ids.any_turn("resume"), ButtonStyle.success)]
        case Reason.NOT_BEGUN if not match.vacancies:
            return [Button(_("Begin"), ids.this_turn("begin"), ButtonStyle.success)]
        case Reason.PLAYERS_MISSING | Reason.SEATS_VACANT:
            return fill_button(presenter, ids, _)
    return []


async def remedies(
    refusal: Refusal,
    presenter: Presenter[P, S, M, V, X],
    match: AnyMatch | None,
    services: Services,
    at: Location,
    player: int,
    _: Language,
) -> Row:
    """Return the buttons for a refusal that a player got where this `match` is open, if any is."""
    match refusal.reason:
        case Reason.NO_GAME:
            label = _("Play {game}", game=presenter.title)
            return [Button(label, presenter.command_id("start"), ButtonStyle.primary)]
        case Reason.NOT_IN_THAT_GAME:
            return [Button(_("Next game"), presenter.command_id("join"), ButtonStyle.primary)]
        case Reason.TOO_LATE | Reason.OTHER_GAME | Reason.GAME_ENDED:
            return _to_the_board(match, at, player, _)
        case Reason.CHANNEL_BUSY:
            busy = await services.store.by_id(int(str(refusal.details["match"])))
            thread = _second_table(presenter, refusal.details.get("thread"), _)
            return [*thread, *_to_the_board(busy, at, player, _)]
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
    ours = match and match.rules.name == presenter.rules.name
    return _in_the_match(refusal, presenter, match, _) if match and ours else []
