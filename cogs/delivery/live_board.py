"""Keeps one live board for each match, and shrinks the earlier ones to a line each."""

from typing import Any

import discord

from cogs.delivery.channel import ChannelMessages
from cogs.delivery.content import Content
from cogs.delivery.destination import find_destination
from cogs.delivery.plan import Answer, plan_board
from cogs.delivery.tasks import BackgroundTasks
from cogs.ui.components import CustomId
from cogs.ui.markup import lines, mentions, small
from cogs.ui.message import Message, RenderedMessage
from cogs.ui.options import PINGS
from games.rules import M, P, S, V, X
from matches.model.match import Match
from matches.model.table import Phase, Table
from matches.services import Services
from matches.storage.outbox import Delivered, PostedBoard


def _pressed_board(
    interaction: discord.Interaction | None, match: Match[P, S, M, V, X]
) -> int | None:
    """The public message of this match that was pressed, if one was."""
    if interaction is None or interaction.channel_id != match.table.channel:
        return None
    if interaction.message is None or interaction.message.flags.ephemeral:
        return None
    data: Any = interaction.data
    custom_id = CustomId.parse(data["custom_id"])
    return interaction.message.id if custom_id and custom_id.match == match.id else None


class LiveBoard:
    def __init__(
        self, client: discord.Client, services: Services, content: Content, tasks: BackgroundTasks
    ) -> None:
        self._client = client
        self._services = services
        self._content = content
        self._tasks = tasks
        self._channel = ChannelMessages(client)

    async def answer(
        self, interaction: discord.Interaction, match: Match[P, S, M, V, X]
    ) -> Answer | None:
        """Answer an interaction in public at once, before any image is drawn."""
        if interaction.message:
            await interaction.response.defer()
            self._channel.edit_through(interaction, interaction.message.id)
            return None
        # A command's answer carries the ping, which the edit that adds the image could not.
        pings = await self._pings(match.table) if match.newly_cued else ()

        async def write() -> RenderedMessage:
            return RenderedMessage(Message(lines(self._headline(match), mentions(pings))))

        message = await self._channel.answer(interaction, match.id, write, pings)
        return Answer(message, match.table.cue if match.newly_cued else None)

    async def update(
        self,
        match: Match[P, S, M, V, X],
        delivered: Delivered,
        interaction: discord.Interaction | None,
        answer: Answer | None,
        *,
        redraw: bool,
    ) -> PostedBoard | None:
        """Show the match unless it is shown, and return the board that must then be recorded."""
        table, old, pressed = match.table, delivered.board, _pressed_board(interaction, match)
        plan = plan_board(
            old, match.revision, table.cue, answer=answer, pressed=pressed, redraw=redraw
        )
        if plan is None:
            return None
        to = find_destination(self._client, table.channel, interaction)

        async def write() -> RenderedMessage:
            muted = match.id in self._channel.muted_matches
            board = await self._content.board(match, delivered.unreachable, muted=muted)
            return await board.rendered(self._services.database, attach=to.may_attach)

        pings = await self._pings(table) if plan.ping else ()
        message = await self._channel.put(to, match.id, write, plan.edit, pings)
        for outdated in plan.old_boards:
            if outdated != message:
                line = RenderedMessage(Message(small(old.headline or self._headline(match))))
                self._tasks.run(self._channel.edit_last_time(table.channel, outdated, line))
        # When it shrinks, a board keeps the news that it was posted for.
        headline = (message == old.message and old.headline) or self._headline(match)
        if table.phase is Phase.ENDED:
            self._channel.muted_matches.discard(match.id)
        return PostedBoard(match.revision, table.cue, message, headline)

    def _headline(self, match: Match[P, S, M, V, X]) -> str:
        return self._content.headline(match, muted=match.id in self._channel.muted_matches)

    async def _pings(self, table: Table[P]) -> tuple[int, ...]:
        if not table.called:
            return ()
        wanted = (await self._services.preferences.of(table.server)).get(PINGS.name) != "off"
        # Nobody loses a seat unwarned, whatever the setting.
        return tuple(player for player in table.called if wanted or table.summoned(player))
