"""Keeps one live board in each location of a match, and leaves a line for each turn above it."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

import discord

from cogs.delivery.channel import ChannelMessages
from cogs.delivery.content import Content
from cogs.delivery.destination import Destination, Destinations
from cogs.delivery.origin import location_of
from cogs.delivery.plan import Answer, plan_board
from cogs.delivery.tasks import BackgroundTasks
from cogs.ui.components import CustomId
from cogs.ui.markup import latest, lines, small
from cogs.ui.message import Message, Notification, RenderedMessage
from cogs.ui.options import PINGS
from games.rules import M, P, S, V, X
from matches.model.deadlines import clock_runs_past
from matches.model.match import Match
from matches.model.table import Location, Phase, Table
from matches.services import Services
from matches.storage.outbox import Delivered, PostedBoard

_HISTORY = 1500  # Characters that one message keeps, of a game that is played on in place.


def _match_pressed(interaction: discord.Interaction) -> int:
    """0 for a command, and for a button that belongs to no match and so acts like one."""
    data: Any = interaction.data
    custom_id = interaction.message and CustomId.parse(data["custom_id"])
    return custom_id.match if custom_id else 0


def _pressed_board(interaction: discord.Interaction | None, match_id: int) -> int | None:
    """The public message of this match that was pressed, if one was."""
    if interaction is None or interaction.message is None or interaction.message.flags.ephemeral:
        return None
    return interaction.message.id if _match_pressed(interaction) == match_id else None


class LiveBoard:
    """Answers an interaction in public, and brings a board up to date."""

    def __init__(
        self,
        client: discord.Client,
        services: Services,
        content: Content,
        destinations: Destinations,
        tasks: BackgroundTasks,
    ) -> None:
        self._services = services
        self._content = content
        self._destinations = destinations
        self._tasks = tasks
        self._channel = ChannelMessages(client, destinations)
        # By match and channel: a line that has not become the board yet. A retry edits it, and
        # pings no more.
        self._lines: dict[tuple[int, int], Answer] = {}

    async def answer(
        self, interaction: discord.Interaction, match: Match[P, S, M, V, X]
    ) -> Answer | None:
        """Answer an interaction in public at once, before any image is drawn."""
        if interaction.message and _match_pressed(interaction):
            await interaction.response.defer()
            self._destinations.add_token(interaction, interaction.message.id)
            return None
        # A command's answer carries the ping, which the edit that adds the image could not.
        at = location_of(interaction)
        pings = await self._called(match.table, at) if match.newly_cued else ()
        line = partial(self._line, match, at, pings)
        if (message := await self._channel.answer(interaction, match.id, line)) is None:
            return None
        return Answer(message, match.table.cue if match.newly_cued else None)

    async def update(
        self,
        match: Match[P, S, M, V, X],
        at: Location,
        delivered: Delivered,
        interaction: discord.Interaction | None,
        answer: Answer | None,
        *,
        redraw: bool,
    ) -> PostedBoard | None:
        """Show the match there unless it is shown, and return the board that must be recorded."""
        table, old = match.table, delivered.boards[at.channel]
        if interaction and interaction.channel_id != at.channel:
            interaction = answer = None
        answer = answer or self._lines.get((match.id, at.channel))
        # Each new message in a DM rings its reader's phone, so none is posted for the other's turn.
        cue = old.cue if at.reader and at.reader not in table.called else table.cue
        pressed = _pressed_board(interaction, match.id)
        plan = plan_board(old, match.revision, cue, answer=answer, pressed=pressed, redraw=redraw)
        if plan is None:
            return None
        to, called, edit = self._destinations.find(at), await self._called(table, at), plan.edit
        if plan.ping and called:
            edit = await self._channel.ping(to, match.id, partial(self._line, match, at, called))
        if edit and edit not in plan.old_boards:
            self._lines[match.id, at.channel] = Answer(edit, table.cue)
        message = await self._channel.put(
            to,
            match.id,
            partial(self._board, match, at, delivered.without_their_secret, to),
            edit=edit,
            old_board=max(plan.old_boards, default=None),
            mentions=called,
        )
        self._lines.pop((match.id, at.channel), None)
        for outdated in plan.old_boards:
            if outdated != message:
                history = old.history if outdated == old.message else ""
                into = RenderedMessage(Message(small(history))) if history else None
                self._tasks.run(self._channel.retire(to, outdated, into))
        # The new board shows the latest turn itself, so that turn's line waits until it goes too.
        kept = old.history.splitlines() if message == old.message else []
        muted = match.id in self._channel.muted_matches
        news, told_turn = self._content.history(match, at, old.told_turn, muted=muted)
        news = [line for line in news if not old.history.endswith(line)]  # It is only shown again.
        history = lines(*latest([*kept, *news], _HISTORY))
        if table.phase is Phase.ENDED:
            self._channel.muted_matches.discard(match.id)
        return PostedBoard(match.revision, table.cue, message, history, told_turn)

    async def _board(
        self,
        match: Match[P, S, M, V, X],
        at: Location,
        uninformed: Collection[int],
        to: Destination,
    ) -> RenderedMessage:
        now, left = self._services.gate.now(), to.seconds_left
        board = await self._content.board(
            match,
            at,
            uninformed,
            muted=match.id in self._channel.muted_matches,
            clock_will_wait=left is not None and clock_runs_past(match.table, now + left),
        )
        return await board.rendered(self._services.database, attach=to.may_attach)

    def _line(
        self, match: Match[P, S, M, V, X], at: Location, pings: Sequence[int]
    ) -> Notification:
        if not pings:
            return Notification(self._headline(match, at))
        muted = match.id in self._channel.muted_matches
        return Notification(self._content.ping(match, at, pings, muted=muted), pings)

    def _headline(self, match: Match[P, S, M, V, X], at: Location) -> str:
        return self._content.headline(match, at, muted=match.id in self._channel.muted_matches)

    async def _called(self, table: Table[P], at: Location) -> tuple[int, ...]:
        if at.reader or not table.called:
            return tuple(player for player in table.called if player == at.reader)
        wanted = (await self._services.preferences.of(table.server)).get(PINGS.name) != "off"
        # Nobody loses a seat unwarned, whatever the setting.
        return tuple(player for player in table.called if wanted or table.summoned(player))
