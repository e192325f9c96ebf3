"""Keeps one live board for each match."""

import asyncio
import logging
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import discord

from cogs.delivery.automod import Muting
from cogs.delivery.channel import DISCORD_ERRORS, ChannelMessages, log_failure, pinging
from cogs.delivery.dms import DirectMessages
from cogs.delivery.tasks import BackgroundTasks
from cogs.match.board import board_message, headline
from cogs.match.presenter import Presenter
from cogs.ui.components import CustomId
from cogs.ui.language import language
from cogs.ui.markup import lines, mentions, small
from cogs.ui.message import Message, RenderedMessage
from cogs.ui.options import PINGS
from games.refusal import Refusal
from matches.concurrency import Locks
from matches.model.match import Match
from matches.model.table import Phase
from matches.services import Services
from matches.shard import Shard
from matches.storage.outbox import PostedBoard

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003
_PASSING = (429, *range(500, 600))  # Statuses that are worth another try.
_RETRIES = (30, 120, 600)  # Seconds. After these, the next press or start brings the board.
_CATCHING_UP = 8  # Channels at once, so that a slow one does not hold up the rest.


class _Answer(NamedTuple):
    """The line that a slash command was answered with, which is to become the board."""

    message: int
    cue: int


def _pressed_board(via: discord.Interaction | None, match: Match) -> int:
    """The public message of this match that was pressed, or 0."""
    if via is None or via.message is None or via.message.flags.ephemeral or not via.guild_id:
        return 0
    data: Any = via.data
    custom_id = CustomId.parse(data["custom_id"])
    return via.message.id if custom_id and custom_id.match == match.id else 0


class Delivery:
    def __init__(
        self, client: discord.Client, services: Services, presenters: Mapping[str, Presenter]
    ) -> None:
        self._services = services
        self._presenters = presenters
        self._courier = DirectMessages(client, services, presenters)
        self._messenger = ChannelMessages(client)
        # Whoever holds a channel's lock shows the newest state, so no board goes backwards.
        self._locks = Locks()
        self._muting = Muting()
        self.tasks = BackgroundTasks()

    async def after_command(self, interaction: discord.Interaction, match: Match) -> bool:
        """Answer with the board, at the bottom of the channel. False if it could not be shown."""
        # The first answer is one line, quick to send. It carries the ping, which the edit that
        # adds the image could not.
        shown, _revision = await self._services.outbox.board(match.id)
        pings = await self._pings(match, shown)

        async def answer() -> int | None:
            line = RenderedMessage(Message(lines(self._headline(match), mentions(pings))))
            send = interaction.response.send_message
            return (await send(**line.to_send(), allowed_mentions=pinging(pings))).message_id

        try:
            message = await self._muting.attempt(match.id, answer)
        except DISCORD_ERRORS as error:
            log_failure(f"answer a command in match {match.id}", error)
            return await self.show(match)
        assert message
        self._messenger.adopt(message, interaction)
        return await self.show(match, interaction, _Answer(message, match.table.cue))

    async def after_press(self, interaction: discord.Interaction, match: Match) -> bool:
        """Answer a press on a public message by updating the board."""
        try:
            await interaction.response.defer()
        except DISCORD_ERRORS as error:
            log_failure(f"answer a press in match {match.id}", error)
            return await self.show(match)
        assert interaction.message
        self._messenger.adopt(interaction.message.id, interaction)
        return await self.show(match, interaction)

    async def show(
        self,
        match: Match,
        via: discord.Interaction | None = None,
        answer: _Answer | None = None,
    ) -> bool:
        """Bring the board and the DMs up to date. False if the board is still owed."""
        shown = await self._show_board(match, via, answer, again=False)
        if shown is None or shown.dms_owed:
            await self._write_letters(match, via)
        return shown is not None

    async def write_again(self, match: Match, player: int) -> None:
        """Send a player their DMs anew, even if they took none before."""
        was_closed = player in (await self._courier.plan(match)).unreachable
        await self._services.outbox.forget_letters(match.id, player)
        await self._write_letters(match, None)
        if was_closed:
            await self._show_board(match, None, None, again=True)

    async def _write_letters(self, match: Match, via: discord.Interaction | None) -> None:
        try:
            if await self._courier.deliver(match.id):
                await self._show_board(match, via, None, again=True)
        except Refusal:
            log.warning("Could not note the DMs of match %d; they may come twice", match.id)

    def show_soon(self, match: Match) -> None:
        self.tasks.run(self.show(match))

    def catch_up(self, shard: Shard) -> None:
        """Show what a crash or an outage left unshown."""

        async def work_off(owed: list[int]) -> None:
            while owed:
                number = owed.pop()
                try:
                    if match := await self._services.store.by_id(number):
                        await self.show(match)
                except Refusal:
                    pass  # It cannot be read, which the store has logged.
                except Exception:
                    log.exception("Could not bring match %d up to date", number)

        async def share_out() -> None:
            owed = await self._services.outbox.behind(shard)
            await asyncio.gather(*(work_off(owed) for _ in range(_CATCHING_UP)))

        self.tasks.run(share_out())

    def _retry(self, match: Match) -> None:
        async def retry() -> None:
            for seconds in _RETRIES:
                await asyncio.sleep(seconds)
                if await self.show(match):
                    return

        if (name := f"retry {match.id}") not in self.tasks:
            self.tasks.later(name, retry())

    async def _pings(self, match: Match, shown: PostedBoard) -> tuple[int, ...]:
        table = match.table
        if table.cue == shown.cue:
            return ()
        preferences = await self._services.preferences.of(table.server)
        # Nobody loses a seat unwarned, whatever the setting.
        wanted = preferences.get(PINGS.name) != "off"
        return tuple(player for player in table.called if wanted or table.summoned(player))

    def _headline(self, match: Match) -> str:
        public = match.public()
        return self._muting.line(public, headline(self._presenters[match.rules.name], public))

    async def _show_board(
        self, match: Match, via: discord.Interaction | None, answer: _Answer | None, *, again: bool
    ) -> PostedBoard | None:
        """None if Discord did not take it."""
        channel = match.table.channel
        try:
            async with self._locks[channel]:
                update = partial(self._update, match, via, answer, again)
                return await self._muting.attempt(match.id, update)
        except DISCORD_ERRORS as error:
            log_failure(f"show match {match.id}", error)
            if not isinstance(error, discord.HTTPException) or error.status in _PASSING:
                self._retry(match)
            elif error.code == _UNKNOWN_CHANNEL:
                with suppress(Refusal):
                    await self._services.store.clear_channel(channel)
            return None
        except Refusal:
            log.warning("Could not note the board of match %d; it may come twice", match.id)
            return PostedBoard(dms_owed=True)

    async def _update(
        self, match: Match, via: discord.Interaction | None, answer: _Answer | None, again: bool
    ) -> PostedBoard:
        old, revision = await self._services.outbox.board(match.id)
        newest = match if revision == match.revision else await self._services.store.by_id(match.id)
        if answer and answer.message < (old.message or 0):
            answer = None  # A newer board is below it already, so it stays a line of history.
        if newest is None:
            return old
        if (pressed := _pressed_board(via, match)) > (old.message or 0):
            # It went up in the moment of a crash, or while the database took no note of it.
            self._retire(match, old)
            old = old._replace(message=pressed, revision=0)
        if not (answer or again) and (old.revision, old.cue) == (newest.revision, newest.table.cue):
            return old
        return await self._put_up(newest, old, via, answer)

    def _retire(self, match: Match, old: PostedBoard) -> None:
        if old.message:
            history = RenderedMessage(Message(small(old.headline)))
            self.tasks.run(self._messenger.retire(match.table.channel, old.message, history))

    async def _message(self, match: Match, unreachable: Collection[int]) -> Message:
        presenter, public = self._presenters[match.rules.name], match.public()
        table, caveats = match.table, presenter.caveats
        notes: Sequence[str] = ()
        if caveats and table.phase is Phase.LOBBY and table.computers:
            notes = await caveats(public, self._services.packs, language(table.setup.language))
        return self._muting.message(public, board_message(presenter, public, unreachable, notes))

    async def _put_up(
        self,
        match: Match,
        old: PostedBoard,
        via: discord.Interaction | None,
        answer: _Answer | None,
    ) -> PostedBoard:
        table, messenger = match.table, self._messenger
        letters = await self._courier.plan(match)
        board = await self._message(match, letters.unreachable)
        rendered = await board.rendered(
            self._services.packs, attach=messenger.may_attach(table.channel, via)
        )
        message, cue = answer or (old.message, old.cue)
        in_place = message and (answer or cue == table.cue)
        if not (message and in_place and await messenger.edit(table.channel, message, rendered)):
            pings = await self._pings(match, old._replace(cue=cue))
            message, cue = await messenger.send(table.channel, rendered, pings, via), table.cue
        # A board goes down in history with the news that it was posted for.
        line = (message == old.message and old.headline) or self._headline(match)
        shown = PostedBoard(match.revision, cue, message, line, bool(letters.due))
        if old.message != message:
            self._retire(match, old)
        if table.phase is Phase.ENDED:
            self._muting.forget(match.id)
        await self._services.outbox.set_board(match.id, shown)
        return shown
