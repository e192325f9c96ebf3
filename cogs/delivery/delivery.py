"""The way from a committed match to Discord: the answer, then the board, then the DMs."""

import asyncio
import logging
from contextlib import suppress

import discord

from cogs.delivery.content import Content
from cogs.delivery.dms import DirectMessages
from cogs.delivery.live_board import LiveBoard
from cogs.delivery.plan import Answer
from cogs.delivery.tasks import BackgroundTasks
from cogs.failures import DISCORD_ERRORS, log_failure
from games.refusal import Refusal
from games.rules import M, P, S, V, X
from matches.concurrency import Locks
from matches.model.match import Match
from matches.services import Services
from matches.shard import Shard
from matches.storage.outbox import Delivered

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003
_PASSING = (429, *range(500, 600))  # Statuses that are worth another try.
_RETRIES = (30, 120, 600)  # Seconds. After these, the next press or start brings the board.
_CATCHING_UP = 8  # Channels at once, so that a slow one does not hold up the rest.


class Delivery:
    """Brings matches up to date on Discord, and tries again later where that fails."""

    def __init__(self, client: discord.Client, services: Services, content: Content) -> None:
        self._services = services
        self.tasks = BackgroundTasks()
        self._board = LiveBoard(client, services, content, self.tasks)
        self._dms = DirectMessages(client, services, content)
        # Whoever holds a channel's lock shows the newest state, so no board goes backwards.
        self._channel_locks = Locks()
        self._dm_locks = Locks()  # By match. Apart, so that a slow DM holds up no board.

    async def answer_with_board(
        self, interaction: discord.Interaction, match: Match[P, S, M, V, X]
    ) -> bool:
        """Answer a command or a press in public, and say whether the board could be shown."""
        try:
            answer = await self._board.answer(interaction, match)
        except DISCORD_ERRORS as error:
            log_failure(f"answer an interaction in match {match.id}", error)
            return await self.show(match)
        return await self._deliver(match, interaction, answer)

    async def show(
        self, match: Match[P, S, M, V, X], interaction: discord.Interaction | None = None
    ) -> bool:
        """Bring the board and the DMs up to date, and say whether the board could be shown.

        An `interaction` that has been answered lends its token.
        """
        return await self._deliver(match, interaction)

    def show_soon(self, match: Match[P, S, M, V, X]) -> None:
        """Show a match in the background."""
        self.tasks.run(self.show(match))

    async def resend_dms(self, match: Match[P, S, M, V, X], player: int) -> None:
        """Send a player their DMs anew, even if they took none before."""
        before = await self._services.outbox.read(match.id)
        await self._services.outbox.forget_dms(match.id, player)
        await self._deliver(match)
        if before and player in before.unreachable:
            await self._deliver(match, redraw=True)  # The board still says that they take none.

    def catch_up(self, shard: Shard) -> None:
        """Show in the background what a crash or an outage left unshown."""

        async def work_off(owed: list[int]) -> None:
            while owed:
                match_id = owed.pop()
                try:
                    if match := await self._services.store.by_id(match_id):
                        await self.show(match)
                except Refusal:
                    pass  # It cannot be read, which the store has logged.
                except Exception:
                    log.exception("Could not bring match %d up to date", match_id)

        async def share_out() -> None:
            owed = await self._services.outbox.behind(shard)
            await asyncio.gather(*(work_off(owed) for _ in range(_CATCHING_UP)))

        self.tasks.run(share_out())

    async def _deliver(
        self,
        match: Match[P, S, M, V, X],
        interaction: discord.Interaction | None = None,
        answer: Answer | None = None,
        *,
        redraw: bool = False,
    ) -> bool:
        async with self._channel_locks[match.table.channel]:
            dms_under_way = match.id in self._dm_locks
            if (newest := await self._newest(match)) is None:
                return True
            match, delivered = newest
            due, shown = self._dms.due(match, delivered), True
            try:
                board = await self._board.update(
                    match, delivered, interaction, answer, redraw=redraw
                )
                if board:
                    board = board._replace(dms_owed=bool(due))
                    await self._services.outbox.set_board(match.id, board)
            except DISCORD_ERRORS as error:
                shown = False
                await self._after_failure(match, error)
            except Refusal:
                log.warning("Could not note the board of match %d; it may come twice", match.id)
        if not (due or delivered.board.dms_owed):
            return shown
        try:
            async with self._dm_locks[match.id]:
                # Only then can more have been sent since the outbox was read.
                if dms_under_way and (newest := await self._newest(match)):
                    match, due = newest[0], self._dms.due(*newest)
                refused = await self._dms.send(match, due)
        except Refusal:
            log.warning("Could not note the DMs of match %d; they may come twice", match.id)
        else:
            if refused:  # The board tells that player where else to find their secret.
                await self._deliver(match, interaction, redraw=True)
        return shown

    async def _newest(
        self, match: Match[P, S, M, V, X]
    ) -> tuple[Match[P, S, M, V, X], Delivered] | None:
        """The match as it is now, with what has been sent of it; None if it has been deleted."""
        if (delivered := await self._services.outbox.read(match.id)) is None:
            return None
        if delivered.newest_revision == match.revision:
            return match, delivered
        newest = await self._services.store.by_id(match.id)
        return (newest, delivered) if newest else None

    async def _after_failure(self, match: Match[P, S, M, V, X], error: BaseException) -> None:
        log_failure(f"show match {match.id}", error)
        if not isinstance(error, discord.HTTPException) or error.status in _PASSING:
            if not self.tasks.has_timer(name := f"retry {match.id}"):
                self.tasks.set_timer(name, self._retry(match))
        elif error.code == _UNKNOWN_CHANNEL:
            with suppress(Refusal):
                await self._services.store.clear_channel(match.table.channel)

    async def _retry(self, match: Match[P, S, M, V, X]) -> None:
        for seconds in _RETRIES:
            await asyncio.sleep(seconds)
            if await self.show(match):
                return
