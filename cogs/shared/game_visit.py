"""An interaction with the game in a channel."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from cogs.shared.controls import Control
from cogs.shared.messenger import TROUBLE
from cogs.shared.post import Post
from cogs.shared.presenter import Presenter
from cogs.shared.stage import Stage
from cogs.shared.visit import Visit
from games.refusal import Illegal, Refusal
from matches.gate import Target
from matches.match import Match
from matches.refusals import Reason
from matches.requests import Actor, AnyRequest, Play
from matches.services import Services

log = logging.getLogger(__name__)


class GameVisit(Visit):
    presenter: Presenter

    def __init__(
        self,
        interaction: discord.Interaction,
        services: Services,
        stage: Stage,
        presenter: Presenter,
        control: Control | None = None,
    ) -> None:
        super().__init__(interaction, services, presenter, control)
        self.stage = stage
        rights = interaction.permissions
        moderator = rights.manage_messages or rights.manage_guild or rights.administrator
        self.actor = Actor(interaction.user.id, self.language.code, moderator)

    async def target(self) -> Target:
        rules, channel = self.presenter.rules, self.interaction.channel_id or 0
        if self.control is None:
            return Target(rules, channel)
        if not self.server:  # A button in a DM.
            if (match := await self.services.store.by_id(self.control.match)) is None:
                raise Illegal(Reason.GAME_ENDED)
            channel = match.table.channel
        return Target(rules, channel, self.control.match, self.control.turn)

    async def match(self) -> Match:
        return await self.services.gate.find(await self.target())

    async def to_move(self) -> tuple[Match, Any]:
        """The match and this player's place, if they may make moves at all right now."""
        match = await self.match()
        seat = match.seat_of(self.actor.id)
        match.require_running()
        return match, seat.place

    async def commit(self, request: AnyRequest) -> Match:
        gate = self.services.gate
        return await gate.submit(await self.target(), self.actor, request, self.interaction.id)

    async def submit(self, request: AnyRequest) -> None:
        await self.show(await self.commit(request))

    async def play(self, move: object) -> None:
        await self.submit(Play(move))

    async def refuse(self, refusal: Refusal) -> None:
        await super().refuse(refusal)
        # The press may have been late only because the newest board never arrived.
        outdated = refusal.reason in (Reason.TOO_LATE, Reason.GAME_ENDED) and not self.in_panel
        if outdated and self.control and self.interaction.response.is_done():
            with suppress(Refusal):
                match = await self.services.store.by_id(self.control.match)
                if match and match.table.channel == self.interaction.channel_id:
                    await self.stage.show(match, self.interaction)

    async def _answer(self, match: Match, privately: Post | None) -> bool:
        interaction, _ = self.interaction, self.language
        if not (privately or self.in_panel):
            after = self.stage.after_press if interaction.message else self.stage.after_command
            return await after(interaction, match)
        with suppress(*TROUBLE):
            await self.turn_to(privately or Post(_("Done. The board shows it.")))
        if await self.stage.show(match):
            return True
        # A press's token posts where the bot may not. A command's could show its options.
        by_token = self.server and interaction.message and interaction.response.is_done()
        return bool(by_token) and await self.stage.show(match, interaction)

    async def show(self, match: Match, privately: Post | None = None) -> None:
        """Answer an accepted request, and bring the board up to date."""
        _ = self.language
        try:
            shown = await self._answer(match, privately)
        except Exception:
            # The usual apology would invite the player to make the move a second time.
            log.exception("Could not show match %d", match.id)
            shown = False
        if not shown:
            notice = _(
                "Sorry: that is saved, but I could not show the board. Try `/{command} board`, or"
                " ask a moderator to check my permissions in the channel.",
                command=match.rules.name,
            )
            await self.last_word(Post(notice))


Handler = Callable[[GameVisit], Awaitable[None]]
