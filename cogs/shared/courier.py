"""Takes secrets to their owners by DM."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import discord

from cogs.shared.controls import Link
from cogs.shared.language import Language, language
from cogs.shared.messenger import TROUBLE, note_trouble
from cogs.shared.presenter import Letter, Presenter
from matches.locks import Locks
from matches.match import Match
from matches.outbox import Sent
from matches.services import Services
from matches.table import Phase, Table


class _Delivery(NamedTuple):
    player: int
    letter: Letter
    language: Language
    replaces: Sent | None


class Round(NamedTuple):
    """What is owed follows from the match and from what was sent, so a restart loses none."""

    due: list[_Delivery]
    unreachable: set[int]  # They are not tried again in this match, unless they ask.


class Courier:
    def __init__(
        self, client: discord.Client, services: Services, presenters: Mapping[str, Presenter]
    ) -> None:
        self._client = client
        self._services = services
        self._presenters = presenters
        self._locks = Locks()

    async def plan(self, match: Match) -> Round:
        table, presenter = match.table, self._presenters[match.rules.name]
        if table.phase is not Phase.PLAYING:
            return Round([], set())
        sent = await self._services.outbox.letters(match.id)
        unreachable = {player for (player, _), letter in sent.items() if letter.message is None}
        controls, due = presenter.controls(match.scene()), []
        for player in table.people:
            if player in unreachable or (secret := match.secret(player)) is None:
                continue
            _ = language(table.languages.get(player, table.setup.language))
            for letter in presenter.letters(secret, controls, _):
                earlier = sent.get((player, letter.topic))
                if earlier is None or earlier.edition < letter.edition:
                    due.append(_Delivery(player, letter, _, earlier))
        return Round(due, unreachable)

    async def deliver(self, number: int) -> bool:
        """Send what a match owes. True if someone turned out to take no DMs."""
        outbox = self._services.outbox
        async with self._locks[number]:
            if (match := await self._services.store.by_id(number)) is None:
                return False
            refused, failed = False, False
            for delivery in (await self.plan(match)).due:
                player, letter = delivery.player, delivery.letter
                try:
                    sent = await self._send(delivery, match.table)
                except (discord.Forbidden, discord.NotFound):
                    sent, refused = Sent(letter.edition, None), True
                except TROUBLE as error:
                    note_trouble(f"send a DM of match {number}", error)
                    failed = True
                    continue
                await outbox.set_letter(number, player, letter.topic, sent)
            if not failed:
                await outbox.settle_letters(number, match.revision)
            return refused

    async def _send(self, delivery: _Delivery, table: Table[Any]) -> Sent:
        player, letter, _, replaces = delivery
        post = letter.write()
        url = f"https://discord.com/channels/{table.server}/{table.channel}"
        post = replace(post, rows=[*post.rows, [Link(_("Back to the game"), url)]])
        painted = await post.painted(self._services.packs)
        known = replaces and replaces.channel
        channel = self._client.get_partial_messageable(
            known or (await self._client.create_dm(discord.Object(player))).id
        )
        if replaces and replaces.message:
            with suppress(discord.HTTPException):
                await channel.get_partial_message(replaces.message).edit(**painted.to_edit())
                return Sent(letter.edition, replaces.message, channel.id)
        return Sent(letter.edition, (await channel.send(**painted.to_send())).id, channel.id)
