"""Keeps one live board for each match."""

import asyncio
import logging
from collections.abc import Mapping
from typing import NamedTuple

import discord

from cogs.shared.board import board_post, headline
from cogs.shared.courier import Courier
from cogs.shared.errands import Errands
from cogs.shared.markup import lines, mentions, small
from cogs.shared.messenger import TROUBLE, Messenger, cause, pinging
from cogs.shared.options import PINGS
from cogs.shared.post import Painted, Post
from cogs.shared.presenter import Presenter
from games.refusal import Refusal
from matches.locks import Locks
from matches.match import Match
from matches.outbox import Shown
from matches.services import Services

log = logging.getLogger(__name__)

_UNKNOWN_CHANNEL = 10003
_RETRIES = (30, 120, 600)  # Seconds. After these, the next press or start brings the board.


class _Answer(NamedTuple):
    """The line that a slash command was answered with, which is to become the board."""

    message: int
    cue: int


class Stage:
    def __init__(
        self, client: discord.Client, services: Services, presenters: Mapping[str, Presenter]
    ) -> None:
        self._services = services
        self._presenters = presenters
        self._courier = Courier(client, services, presenters)
        self._messenger = Messenger(client)
        # Whoever holds a channel's lock shows the newest state, so no board goes backwards.
        self._locks = Locks()
        self.errands = Errands()

    async def after_command(self, interaction: discord.Interaction, match: Match) -> bool:
        """Answer with the board, at the bottom of the channel. False if it could not be shown."""
        # The first answer is one line, quick to send. It carries the ping, which the edit that
        # adds the image could not.
        pings = await self._pings(match, await self._services.outbox.board(match.id))
        line = lines(headline(self._presenters[match.rules.name], match.scene()), mentions(pings))
        try:
            sent = await interaction.response.send_message(
                **Painted(Post(line)).to_send(), allowed_mentions=pinging(pings)
            )
        except TROUBLE as error:
            log.warning("Could not answer a command in match %d: %s", match.id, cause(error))
            return await self.show(match)
        assert sent.message_id
        self._messenger.adopt(sent.message_id, interaction)
        return await self.show(match, interaction, _Answer(sent.message_id, match.table.cue))

    async def after_press(self, interaction: discord.Interaction, match: Match) -> bool:
        """Answer a press on a public message by updating the board."""
        try:
            await interaction.response.defer()
        except TROUBLE as error:
            log.warning("Could not answer a press in match %d: %s", match.id, cause(error))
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
        await self._write_letters(match, via)
        return shown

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
        self.errands.run(self.show(match))

    async def catch_up(self) -> None:
        """Show what a crash or a restart left unshown."""
        for number in await self._services.outbox.behind():
            try:
                if match := await self._services.store.by_id(number):
                    await self.show(match)
            except Exception:
                log.exception("Could not bring match %d up to date", number)

    def _retry(self, match: Match) -> None:
        async def retry() -> None:
            for seconds in _RETRIES:
                await asyncio.sleep(seconds)
                if await self.show(match):
                    return

        if (name := f"retry {match.id}") not in self.errands:
            self.errands.replace(name, retry())

    async def _pings(self, match: Match, shown: Shown) -> tuple[int, ...]:
        table = match.table
        if table.cue == shown.cue:
            return ()
        preferences = await self._services.preferences.of(table.server)
        # Nobody loses a seat unwarned, whatever the setting.
        wanted = preferences.get(PINGS.name) != "off"
        return tuple(player for player in table.called if wanted or table.summoned(player))

    async def _show_board(
        self, match: Match, via: discord.Interaction | None, answer: _Answer | None, *, again: bool
    ) -> bool:
        channel = match.table.channel
        try:
            async with self._locks[channel]:
                if newest := await self._services.store.by_id(match.id):
                    await self._put_up(newest, via, answer, again=again)
        except TROUBLE as error:
            log.warning("Could not show match %d: %s", match.id, cause(error))
            if not isinstance(error, discord.HTTPException) or error.status >= 500:
                self._retry(match)
            elif error.code == _UNKNOWN_CHANNEL:
                await self._services.store.clear_channel(channel)
            return False
        except Refusal:
            log.warning("Could not note the board of match %d; it may come twice", match.id)
        return True

    async def _put_up(
        self, match: Match, via: discord.Interaction | None, answer: _Answer | None, *, again: bool
    ) -> None:
        table, outbox, messenger = match.table, self._services.outbox, self._messenger
        old = await outbox.board(match.id)
        if answer and answer.message < (old.message or 0):
            answer = None  # A newer board is below it already, so it stays a line of history.
        if not (answer or again) and (old.revision, old.cue) == (match.revision, table.cue):
            return
        presenter, scene = self._presenters[match.rules.name], match.scene()
        letters = await self._courier.plan(match)
        post = board_post(presenter, scene, letters.unreachable)
        painted = await post.painted(
            self._services.packs, attach=messenger.may_attach(table.channel, via)
        )
        message, cue = answer or (old.message, old.cue)
        in_place = message and (answer or cue == table.cue)
        if not (message and in_place and await messenger.edit(table.channel, message, painted)):
            pings = await self._pings(match, old._replace(cue=cue))
            message, cue = await messenger.send(table.channel, painted, pings, via), table.cue
        # A board goes down in history with the news that it was posted for.
        line = old.headline if message == old.message else headline(presenter, scene)
        shown = Shown(match.revision, cue, message, line)
        if old.message and old.message != message:
            history = Painted(Post(small(old.headline)))
            self.errands.run(messenger.retire(table.channel, old.message, history))
        await outbox.set_board(match.id, shown, letters_owed=bool(letters.due))
