"""Takes secrets to their owners by DM."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import discord

from cogs.delivery.content import Content, Dm
from cogs.failures import DISCORD_ERRORS, log_failure
from games.rules import M, P, S, V, X
from matches.model.match import Match
from matches.services import Services
from matches.storage.outbox import Delivered, SentDm


class DueDm(NamedTuple):
    player: int
    dm: Dm
    replaces: SentDm | None


class DirectMessages:
    def __init__(self, client: discord.Client, services: Services, content: Content) -> None:
        self._client = client
        self._services = services
        self._content = content

    def due(self, match: Match[P, S, M, V, X], delivered: Delivered) -> list[DueDm]:
        """List the DMs that are owed. That follows from stored data, so a restart loses none."""
        due, unreachable = [], delivered.unreachable
        for player in match.table.people:
            for dm in () if player in unreachable else self._content.dms(match, player):
                earlier = delivered.dms.get((player, dm.topic))
                if earlier is None or earlier.version < dm.version:
                    due.append(DueDm(player, dm, earlier))
        return due

    async def send(self, match: Match[P, S, M, V, X], due: Sequence[DueDm]) -> bool:
        """Send and record these DMs, and say whether someone turned out to take none."""
        outbox, refused, failed = self._services.outbox, False, False
        for player, dm, replaces in due:
            try:
                sent = await self._send(player, dm, replaces)
            except (discord.Forbidden, discord.NotFound):
                sent, refused = SentDm(dm.version, None), True
            except DISCORD_ERRORS as error:
                log_failure(f"send a DM of match {match.id}", error)
                failed = True
                continue
            await outbox.set_dm(match.id, player, dm.topic, sent)
        if not failed:
            await outbox.set_dms_done(match.id, match.revision)
        return refused

    async def _send(self, player: int, dm: Dm, replaces: SentDm | None) -> SentDm:
        rendered = await dm.write().rendered(self._services.database)
        known = replaces and replaces.channel
        channel = self._client.get_partial_messageable(
            known or (await self._client.create_dm(discord.Object(player))).id
        )
        if replaces and replaces.message:
            with suppress(discord.HTTPException):
                await channel.get_partial_message(replaces.message).edit(**rendered.to_edit())
                return SentDm(dm.version, replaces.message, channel.id)
        return SentDm(dm.version, (await channel.send(**rendered.to_send())).id, channel.id)
