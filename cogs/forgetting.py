"""`/keycard forget-me`."""

from contextlib import suppress

from discord import ButtonStyle

from cogs.shared.controls import Button, Control
from cogs.shared.post import Post
from cogs.shared.stage import Stage
from cogs.shared.visit import Visit
from games.refusal import Refusal
from matches.gate import Target
from matches.match import Match
from matches.requests import Actor, Leave


async def ask(visit: Visit, control: Control) -> None:
    _ = visit.language
    text = _(
        "Delete all that I have stored about you, on every server? You leave your games, and lose"
        " your statistics and your puzzle streak. It cannot be undone."
    )
    await visit.tell(Post(text, rows=[[Button(_("Forget me"), control, ButtonStyle.danger)]]))


def _counts_on(match: Match, player: int) -> bool:
    table = match.table
    return player in (*table.people, *(summons.successor for summons in table.summonses))


async def _to_leave(visit: Visit, player: int) -> list[Match]:
    matches = []
    for number in await visit.services.privacy.open_matches(player):
        with suppress(Refusal):  # An unreadable match has no seat to leave.
            if (match := await visit.services.store.by_id(number)) and _counts_on(match, player):
                matches.append(match)
    return matches


async def forget(visit: Visit, stage: Stage) -> None:
    _, services, player = visit.language, visit.services, visit.interaction.user.id
    await visit.interaction.response.defer()
    for match in await _to_leave(visit, player):
        target = Target(match.rules, match.table.channel, match.id)
        # Shown before it is deleted, if leaving has ended it.
        await stage.show(await services.gate.submit(target, Actor(player), Leave()))
    await services.privacy.forget(player)
    text = _("Done: your data is deleted. Messages on Discord stay where they are.")
    if await services.privacy.open_matches(player):
        text += " " + _("A game that is still running keeps your id until it ends.")
    await visit.turn_to(Post(text))
