"""Takes secrets to their owners by DM, and a search its notice."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import discord

from cogs.delivery.content import Content, Dm
from cogs.delivery.panels import Panels
from cogs.failures import DISCORD_ERRORS, NO_DMS, Code, has_code, is_temporary, log_failure
from cogs.ui.message import Message, Notification, RenderedMessage
from games.refusal import Illegal
from games.rules import M, P, S, V, X
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.table import Phase
from matches.services import Services
from matches.storage.outbox import Delivered, SentDm

_NOTIFICATION_ONLY = -1  # As a version, it is below every real one.
_SLOW_DOWN = 30  # Seconds.


class DueDm(NamedTuple):
    """A DM that a player is owed."""

    player: int
    dm: Dm
    replaces: SentDm | None


class Outcome(NamedTuple):
    """How the sending of some DMs went."""

    refused: bool  # Someone turned out to take none.
    owed: bool  # Some are worth another try.


class DirectMessages:
    """Sends each DM as a plain notification first, and edits the secret into it."""

    def __init__(
        self, client: discord.Client, services: Services, content: Content, panels: Panels
    ) -> None:
        self._panels = panels
        self._client = client
        self._services = services
        self._content = content
        self._open_none_before = 0.0  # By `time.monotonic`.

    def due(self, match: Match[P, S, M, V, X], delivered: Delivered) -> list[DueDm]:
        """List the DMs that are owed. That follows from stored data, so a restart loses none."""
        due, unreachable, ended = [], delivered.unreachable, match.table.phase is Phase.ENDED
        for player in match.table.people:
            for dm in () if player in unreachable else self._content.dms(match, player):
                earlier = delivered.dms.get((player, dm.topic))
                if earlier.version < dm.version if earlier else not ended:
                    due.append(DueDm(player, dm, earlier))
        return due

    async def send(
        self, match: Match[P, S, M, V, X], due: Sequence[DueDm], *, retrying: bool
    ) -> Outcome:
        """Send and record these DMs. After “too fast”, only a retry opens new ones for a while."""
        outbox, refused, owed = self._services.outbox, False, False
        for each in due:
            if not (retrying or each.replaces) and time.monotonic() < self._open_none_before:
                owed = True
                continue
            try:
                sent = await self._send(match, each)
                if not each.replaces:
                    self._open_none_before = 0
            except DISCORD_ERRORS as error:
                if not has_code(error, *NO_DMS):  # That is the player's choice, and no fault.
                    log_failure(f"send a DM of match {match.id}", error)
                if has_code(error, Code.DMS_TOO_FAST):
                    self._open_none_before = time.monotonic() + _SLOW_DOWN
                if is_temporary(error):
                    owed = True
                    continue
                sent, refused = SentDm(each.dm.version, None), True
            await outbox.set_dm(match.id, each.player, each.dm.topic, sent)
        if not owed:
            await outbox.set_dms_done(match.id, match.revision)
        return Outcome(refused, owed)

    async def channel_with(self, player: int) -> int:
        """Return the id of the bot's DM with a player, or refuse if Discord opens none."""
        with _refusing_if_closed():
            return (await self._client.create_dm(discord.Object(player))).id

    async def notify(self, channel: int, text: str) -> int:
        """Send a line and return its id, or refuse if the player takes no DMs."""
        with _refusing_if_closed():
            dm = self._client.get_partial_messageable(channel)
            return (await dm.send(**Notification(text).to_send())).id

    async def rewrite(self, channel: int, message: int, into: Message | None) -> None:
        """Edit such a line, or with None delete it, and only log it if that fails."""
        sent = self._client.get_partial_messageable(channel).get_partial_message(message)
        try:
            await (sent.edit(**RenderedMessage(into).to_edit()) if into else sent.delete())
        except DISCORD_ERRORS as error:
            log_failure("change a DM", error)

    async def _send(self, match: Match[P, S, M, V, X], due: DueDm) -> SentDm:
        player, dm, replaces = due
        if replaces and self._panels.keeps_current(match.id, player, replaces.message or 0):
            return replaces._replace(version=dm.version)  # A late edit would set it back.
        written = await self._content.dm(match, player, dm)
        rendered = await written.rendered(self._services.database)
        known = replaces and replaces.channel
        channel = self._client.get_partial_messageable(
            known or (await self._client.create_dm(discord.Object(player))).id
        )
        message = replaces and replaces.message
        if not (message and await _edit(channel.get_partial_message(message), rendered)):
            message = (await channel.send(**Notification(dm.notification).to_send())).id
            # So that a retry edits this one, and notifies nobody again.
            sent = SentDm(_NOTIFICATION_ONLY, message, channel.id)
            await self._services.outbox.set_dm(match.id, player, dm.topic, sent)
            if not await _edit(channel.get_partial_message(message), rendered):
                message = (await rendered.sent_with(lambda it: channel.send(**it.to_send()))).id
        return SentDm(dm.version, message, channel.id)


@contextmanager
def _refusing_if_closed() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if not has_code(error, *NO_DMS):
            raise
        raise Illegal(Reason.CLOSED_DMS) from None


async def _edit(message: discord.PartialMessage, rendered: RenderedMessage) -> bool:
    """False if only a new message will do."""
    try:
        await rendered.sent_with(lambda it: message.edit(**it.to_edit()))
    except discord.HTTPException as error:
        if is_temporary(error) or has_code(error, *NO_DMS):
            raise
        log_failure("edit a DM", error)
        return False
    return True
