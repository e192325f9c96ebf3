"""An interaction with the game in a channel."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from types import TracebackType
from typing import Generic, Protocol

import discord

from cogs.delivery.delivery import Delivery
from cogs.interactions.context import Context
from cogs.match.presenter import Presenter
from cogs.ui.components import CustomId
from cogs.ui.message import Message
from games.refusal import Illegal, Refusal
from games.rules import M, P, S, V, X
from matches.games import AnyMatch
from matches.gate import Target
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import Actor, Play, Request
from matches.services import Services

log = logging.getLogger(__name__)


class GameContext(Context, Generic[P, S, M, V, X]):
    """A command, press or form of one game, which can read its match and send it requests."""

    def __init__(
        self,
        interaction: discord.Interaction,
        services: Services,
        delivery: Delivery,
        presenter: Presenter[P, S, M, V, X],
        custom_id: CustomId | None = None,
    ) -> None:
        super().__init__(interaction, services, presenter.wording, custom_id)
        self.delivery = delivery
        self.presenter = presenter
        rights = interaction.permissions
        moderator = rights.manage_messages or rights.manage_guild or rights.administrator
        self.actor = Actor(interaction.user.id, self.language.code, moderator)
        self._found: Match[P, S, M, V, X] | None = None
        self._shown = False

    async def __aexit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        handled = await super().__aexit__(kind, error, traceback)
        if isinstance(error, Refusal | None) and not self._shown and self._lend_token():
            # The board may be behind or waiting, only because there was no token to show it with.
            with suppress(Refusal):
                match = await self._match_meant()
                if match and match.table.channel == self.interaction.channel_id:
                    await self.delivery.show(match, self.interaction)
        return handled

    async def _match_meant(self) -> AnyMatch | None:
        if self.custom_id and self.custom_id.match:
            return await self.services.store.by_id(self.custom_id.match)
        return await self.services.store.open_in(self.interaction.channel_id or 0)

    def _lend_token(self) -> bool:
        """Let boards be posted with a private answer's token, unless that gives a secret away."""
        interaction = self.interaction
        answered = interaction.response.type not in (None, discord.InteractionResponseType.modal)
        # A post with a command's token could show everyone that command's options.
        if self._thinking or not answered or list(interaction.namespace):
            return False
        self.delivery.destinations.add_token(interaction)
        return True

    async def target(self) -> Target[P, S, M, V, X]:
        """Say which match, and which turn of it, the interaction means."""
        rules, channel = self.presenter.rules, self.interaction.channel_id or 0
        if self.custom_id is None:
            return Target(rules, channel)
        if not self.server:  # A button in a DM.
            if (match := await self.services.store.by_id(self.custom_id.match)) is None:
                raise Illegal(Reason.GAME_ENDED)
            channel = match.table.channel
        return Target(rules, channel, self.custom_id.match, self.custom_id.turn)

    async def match(self) -> Match[P, S, M, V, X]:
        """Return the match as the interaction found it, or refuse if it is over or has moved on."""
        self._found = self._found or await self.services.gate.find(await self.target())
        return self._found

    async def match_and_place(self) -> tuple[Match[P, S, M, V, X], P]:
        """Return the match and the user's place, or refuse if they can make no move at all now."""
        match = await self.match()
        seat = match.seat_of(self.actor.id)
        match.require_running()
        return match, seat.place

    async def preview(self, request: Request[P, M]) -> Match[P, S, M, V, X]:
        """Return what a request would lead to, and store nothing."""
        return self.services.gate.preview(await self.match(), self.actor, request)

    async def commit(self, request: Request[P, M]) -> Match[P, S, M, V, X]:
        """Apply and store a request, and leave the answer to the caller."""
        gate, target = self.services.gate, await self.target()
        return await gate.submit(target, self.actor, request, self.interaction.id, self._found)

    async def submit(self, request: Request[P, M]) -> None:
        """Apply and store a request, and show the result."""
        await self.show(await self.commit(request))

    async def play(self, move: M) -> None:
        """Make a move, and show the result."""
        await self.submit(Play(move))

    async def show(self, match: Match[P, S, M, V, X], privately: Message | None = None) -> None:
        """Answer with the board, or answer `privately` and bring the board up to date."""
        _, self._shown = self.language, True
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

    async def _answer(self, match: Match[P, S, M, V, X], privately: Message | None) -> bool:
        interaction, _ = self.interaction, self.language
        if not (privately or self.in_panel):
            return await self.delivery.answer_with_board(interaction, match)
        await self.try_reply(privately or Message(_("Done. The board shows it.")), in_place=True)
        self._lend_token()
        return await self.delivery.show(match, interaction)


# Answers a press or form of one game.
Handler = Callable[[GameContext[P, S, M, V, X]], Awaitable[None]]


class SharedHandler(Protocol):
    """Answers a press or form of whichever game."""

    def __call__(self, ctx: GameContext[P, S, M, V, X], /) -> Awaitable[None]: ...
