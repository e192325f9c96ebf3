"""An interaction with the game in a channel."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from cogs.delivery.channel import DISCORD_ERRORS
from cogs.delivery.live_board import Delivery
from cogs.interactions.context import Context
from cogs.match.presenter import Presenter
from cogs.ui.components import CustomId
from cogs.ui.message import Message
from games.refusal import Illegal, Refusal
from matches.gate import Target
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import Actor, AnyRequest, Play
from matches.services import Services

log = logging.getLogger(__name__)


class GameContext(Context):
    presenter: Presenter

    def __init__(
        self,
        interaction: discord.Interaction,
        services: Services,
        delivery: Delivery,
        presenter: Presenter,
        custom_id: CustomId | None = None,
    ) -> None:
        super().__init__(interaction, services, presenter, custom_id)
        self.delivery = delivery
        rights = interaction.permissions
        moderator = rights.manage_messages or rights.manage_guild or rights.administrator
        self.actor = Actor(interaction.user.id, self.language.code, moderator)

    async def target(self) -> Target:
        rules, channel = self.presenter.rules, self.interaction.channel_id or 0
        if self.custom_id is None:
            return Target(rules, channel)
        if not self.server:  # A button in a DM.
            if (match := await self.services.store.by_id(self.custom_id.match)) is None:
                raise Illegal(Reason.GAME_ENDED)
            channel = match.table.channel
        return Target(rules, channel, self.custom_id.match, self.custom_id.turn)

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
        if outdated and self.custom_id and self.interaction.response.is_done():
            with suppress(Refusal):
                match = await self.services.store.by_id(self.custom_id.match)
                if match and match.table.channel == self.interaction.channel_id:
                    await self.delivery.show(match, self.interaction)

    async def _answer(self, match: Match, privately: Message | None) -> bool:
        interaction, _ = self.interaction, self.language
        if not (privately or self.in_panel):
            after = (
                self.delivery.after_press if interaction.message else self.delivery.after_command
            )
            return await after(interaction, match)
        with suppress(*DISCORD_ERRORS):
            await self.reply_in_place(privately or Message(_("Done. The board shows it.")))
        if await self.delivery.show(match):
            return True
        # A press's token posts where the bot may not. A command's could show its options.
        by_token = self.server and interaction.message and interaction.response.is_done()
        return bool(by_token) and await self.delivery.show(match, interaction)

    async def show(self, match: Match, privately: Message | None = None) -> None:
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
            await self.try_reply(Message(notice))


Handler = Callable[[GameContext], Awaitable[None]]
