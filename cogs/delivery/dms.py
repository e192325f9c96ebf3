"""Takes secrets to their owners by DM."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import discord

from cogs.delivery.channel import DISCORD_ERRORS, log_failure
from cogs.match.presenter import Dm, Presenter
from cogs.ui.components import Link
from cogs.ui.language import Language, language
from matches.concurrency import Locks
from matches.model.match import Match
from matches.model.table import Phase, Table
from matches.services import Services
from matches.storage.outbox import SentDm


class _Delivery(NamedTuple):
    player: int
    letter: Dm
    language: Language
    replaces: SentDm | None


class Round(NamedTuple):
    """What is owed follows from the match and from what was sent, so a restart loses none."""

    due: list[_Delivery]
    unreachable: set[int]  # They are not tried again in this match, unless they ask.


class DirectMessages:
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
        ids, due = presenter.ids(match.public()), []
        for player in table.people:
            if player in unreachable or (secret := match.secret(player)) is None:
                continue
            _ = language(table.languages.get(player, table.setup.language))
            for letter in presenter.letters(secret, ids, _):
                earlier = sent.get((player, letter.topic))
                if earlier is None or earlier.version < letter.version:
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
                    sent, refused = SentDm(letter.version, None), True
                except DISCORD_ERRORS as error:
                    log_failure(f"send a DM of match {number}", error)
                    failed = True
                    continue
                await outbox.set_letter(number, player, letter.topic, sent)
            if not failed:
                await outbox.settle_letters(number, match.revision)
            return refused

    async def _send(self, delivery: _Delivery, table: Table[Any]) -> SentDm:
        player, letter, _, replaces = delivery
        message = letter.write()
        url = f"https://discord.com/channels/{table.server}/{table.channel}"
        message = replace(message, rows=[*message.rows, [Link(_("Back to the game"), url)]])
        rendered = await message.rendered(self._services.packs)
        known = replaces and replaces.channel
        channel = self._client.get_partial_messageable(
            known or (await self._client.create_dm(discord.Object(player))).id
        )
        if replaces and replaces.message:
            with suppress(discord.HTTPException):
                await channel.get_partial_message(replaces.message).edit(**rendered.to_edit())
                return SentDm(letter.version, replaces.message, channel.id)
        return SentDm(letter.version, (await channel.send(**rendered.to_send())).id, channel.id)
