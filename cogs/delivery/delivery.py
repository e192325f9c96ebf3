"""The way from a committed match to Discord: the answer, the boards, the panels, the DMs."""

import asyncio
import logging
from contextlib import suppress

import discord

from cogs.delivery.channel import OutOfReach
from cogs.delivery.content import Content
from cogs.delivery.destination import Destinations
from cogs.delivery.dms import DirectMessages
from cogs.delivery.live_board import LiveBoard
from cogs.delivery.panels import Panels
from cogs.delivery.plan import Answer
from cogs.delivery.tasks import BackgroundTasks
from cogs.failures import DISCORD_ERRORS, Code, has_code, is_temporary, log_failure
from games.refusal import Refusal
from games.rules import M, P, S, V, X
from matches.concurrency import Locks
from matches.gate import target_of
from matches.model.deadlines import clock_runs_past
from matches.model.match import Match
from matches.model.requests import SCHEDULER, Seen, Unseen
from matches.model.table import Location
from matches.services import Services
from matches.shard import Shard
from matches.storage.outbox import Delivered, PostedBoard

log = logging.getLogger(__name__)

_RETRIES = (30, 120, 600)  # Seconds. After these, the next press or start brings the board.
_CATCHING_UP = 8  # Channels at once, so that a slow one does not hold up the rest.

_Shown = dict[int, bool]  # By channel: whether the board there is up to date.


def _is_shown(shown: _Shown, interaction: discord.Interaction | None) -> bool:
    anywhere = any(shown.values()) or not shown
    return shown.get(interaction.channel_id or 0, anywhere) if interaction else anywhere


class Delivery:
    """Brings matches up to date on Discord, and tries again later where that fails."""

    def __init__(self, client: discord.Client, services: Services, content: Content) -> None:
        self._services = services
        self.content = content
        self.tasks = BackgroundTasks()
        self.destinations = Destinations(client)
        self._board = LiveBoard(client, services, content, self.destinations, self.tasks)
        self.panels = Panels(services, content)
        self.dms = DirectMessages(client, services, content, self.panels)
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
        return _is_shown(await self._deliver(match, interaction, answer), interaction)

    async def show(
        self, match: Match[P, S, M, V, X], interaction: discord.Interaction | None = None
    ) -> bool:
        """Bring the boards and the DMs up to date, and say whether a board could be shown.

        An `interaction` tells which board was pressed, and then that is the one that counts.
        """
        return _is_shown(await self._deliver(match, interaction), interaction)

    async def can_show(self, match: Match[P, S, M, V, X]) -> bool:
        """Say whether a board is up to date, and the next change could be shown too."""
        if not await self.show(match):
            return False
        delivered = await self._services.outbox.read(match.id)
        return delivered is not None and await self._in_reach(match, delivered)

    def show_soon(self, match: Match[P, S, M, V, X], *, redraw: bool = False) -> None:
        """Show a match in the background, with `redraw` even if it has not changed itself."""
        self.tasks.run(self._deliver(match, redraw=redraw))

    async def note_opened(self, match: Match[P, S, M, V, X], player: int, *, resend: bool) -> None:
        """Note that a player has fetched their secret, and perhaps `resend` their DMs as well."""
        outbox = self._services.outbox
        before = await outbox.read(match.id)
        await outbox.set_opened(match.id, player)
        if resend:
            await outbox.forget_dms(match.id, player)
        # Otherwise the board would go on telling them where to find it.
        await self._deliver(match, redraw=bool(before and player in before.without_their_secret))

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
        retrying: bool = False,
    ) -> _Shown:
        async with self._channel_locks[match.table.channel]:
            dms_under_way = match.id in self._dm_locks
            if (newest := await self._newest(match)) is None:
                return {}
            match, delivered = newest
            if match.table.unseen_since is not None and await self._in_reach(match, delivered):
                match = await self._noted(match, Seen())
            due, shown = self.dms.due(match, delivered), _Shown()
            for at in match.table.locations:
                try:
                    if board := await self._board.update(
                        match, at, delivered, interaction, answer, redraw=redraw
                    ):
                        await self._record(match, at, board, dms_owed=bool(due))
                    shown[at.channel] = True
                except (OutOfReach, *DISCORD_ERRORS) as error:
                    shown[at.channel] = await self._after_failure(match, at, error)
            await self._after_all_boards(match, shown)
        await self.panels.follow(match)
        if not (due or delivered.dms_owed):
            return shown
        try:
            async with self._dm_locks[match.id]:
                # Only then can more have been sent since the outbox was read.
                if dms_under_way and (newest := await self._newest(match)):
                    match, due = newest[0], self.dms.due(*newest)
                outcome = await self.dms.send(match, due, retrying=retrying)
        except Refusal:
            log.warning("Could not note the DMs of match %d; they may come twice", match.id)
        else:
            if outcome.owed:
                self._retry_later(match)
            if outcome.refused:  # The board tells that player where else to find their secret.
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

    async def _in_reach(self, match: Match[P, S, M, V, X], delivered: Delivered) -> bool:
        for at in match.table.locations:
            if await self.destinations.in_reach(at, delivered.boards[at.channel].message):
                return True
        return False

    async def _noted(
        self, match: Match[P, S, M, V, X], request: Seen | Unseen
    ) -> Match[P, S, M, V, X]:
        target = target_of(match)
        with suppress(Refusal):
            return await self._services.gate.submit(target, SCHEDULER, request, found=match)
        return match

    async def _record(
        self, match: Match[P, S, M, V, X], at: Location, board: PostedBoard, *, dms_owed: bool
    ) -> None:
        outbox = self._services.outbox
        try:
            if match.table.strangers:
                await outbox.set_strangers_board(match.id, at, board)
            else:
                await outbox.set_board(match.id, board, dms_owed=dms_owed)
        except Refusal:
            log.warning("Could not note the board of match %d; it may come twice", match.id)

    async def _after_failure(
        self, match: Match[P, S, M, V, X], at: Location, error: BaseException
    ) -> bool:
        """True if another process will show the board instead."""
        store = self._services.store
        with suppress(Refusal):
            if has_code(error, Code.UNKNOWN_CHANNEL):
                await store.clear_channel(at.channel)
            elif isinstance(error, OutOfReach) and self.destinations.tokens_go_elsewhere(at.server):
                await store.set_deadline(match, self._services.gate.now())
                return True
        if is_temporary(error):
            self._retry_later(match)
        return False

    async def _after_all_boards(self, match: Match[P, S, M, V, X], shown: _Shown) -> None:
        table = match.table
        if table.strangers and all(shown.values()):
            with suppress(Refusal):
                board = PostedBoard(match.revision)
                await self._services.outbox.set_board(match.id, board, dms_owed=False)
        if not any(shown.values()) and table.unseen_since is None and clock_runs_past(table, 0):
            await self._noted(match, Unseen())  # Nobody is charged for a turn that they cannot see.

    def _retry_later(self, match: Match[P, S, M, V, X]) -> None:
        async def retry() -> None:
            for seconds in _RETRIES:
                await asyncio.sleep(seconds)
                shown = await self._deliver(match, retrying=True)
                delivered = await self._services.outbox.read(match.id)
                if all(shown.values()) and not (delivered and delivered.dms_owed):
                    return

        if not self.tasks.has_timer(name := f"retry {match.id}"):
            self.tasks.set_timer(name, retry())
