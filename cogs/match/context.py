"""An interaction with the game in a channel."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from types import TracebackType
from typing import Generic, Protocol

import discord

from cogs.delivery import origin
from cogs.delivery.delivery import Delivery
from cogs.failures import DISCORD_ERRORS, log_failure
from cogs.interactions.context import Context
from cogs.match.naming import as_shown_to
from cogs.match.presenter import Presenter
from cogs.match.remedies import remedies
from cogs.ui.components import CustomId, Row
from cogs.ui.message import Message
from games.refusal import Illegal, Refusal
from games.rules import M, P, S, V, X
from matches.games import AnyMatch
from matches.gate import Target, target_of
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import Actor, Answer, Open, Play, Request
from matches.model.table import Phase, Table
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
        self.actor = Actor(interaction.user.id, self.language.code, bool(self.server) and moderator)
        self._found: Match[P, S, M, V, X] | None = None
        self._meant_in_dm: Table[P] | None = None  # Once `target` has looked it up.
        self._target: Target[P, S, M, V, X] | None = None
        self._committed = self._shown = self._lent = False

    async def __aexit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        handled = await super().__aexit__(kind, error, traceback)
        if isinstance(error, Refusal | None) and not self._committed:
            with suppress(Refusal):
                await self._after_only_looking()
        return handled

    async def _after_only_looking(self) -> None:
        # The board may be behind or waiting, only because there was no token to show it with.
        may_be_behind = not self._shown and self._lend_token()
        if (match := await self.match_meant()) is None:
            return
        if match.table.summoned(self.actor.id):  # Whatever they did, they are still here.
            target = target_of(match)
            match = await self.services.gate.submit(target, self.actor, Answer(), found=match)
        elif not (may_be_behind and match.table.is_shown_in(self.location.channel)):
            return
        await self.delivery.show(match, self.interaction)

    async def match_meant(self) -> AnyMatch | None:
        """Load the pressed match, even an ended one, or the open one that a command is for."""
        if self.custom_id and self.custom_id.match:
            return await self.services.store.by_id(self.custom_id.match)
        return await self._open_here()

    async def open_match(self) -> AnyMatch | None:
        """Load the match that is meant if it is still open, or else any that is open here."""
        match = await self.match_meant()
        return match if match and match.table.phase is not Phase.ENDED else await self._open_here()

    async def _open_here(self) -> AnyMatch | None:
        own, reader = await self.services.store.open_in(self.location.channel), self.location.reader
        shared = await self.services.matchmaking.game_of(reader) if reader else None
        if not (own and shared):
            return own or shared
        if own.rules.name != shared.rules.name:
            return own if own.rules.name == self.presenter.rules.name else shared
        # The DM holds two of a kind, and the player sees the one at its bottom.
        return own if await self._board_id(own) > await self._board_id(shared) else shared

    async def _board_id(self, match: AnyMatch) -> int:
        delivered = await self.services.outbox.read(match.id)
        return (delivered and delivered.boards[self.location.channel].message) or 0

    def _lend_token(self) -> bool:
        """Let boards be posted with a private answer's token, unless that gives a secret away."""
        interaction = self.interaction
        answered = interaction.response.type not in (None, discord.InteractionResponseType.modal)
        # A post with a command's token could show everyone that command's options.
        if self._thinking or not answered or list(interaction.namespace):
            return False
        if not self._lent:
            self.delivery.destinations.add_token(interaction)
        self._lent = True
        return True

    @property
    def in_panel(self) -> bool:
        """Whether this is a press on a private message, or on a DM about a game elsewhere."""
        meant, pressed = self._meant_in_dm, self.interaction.message is not None
        return super().in_panel or bool(pressed and meant and not meant.dms)

    @property
    def on_private_board(self) -> bool:
        """Whether the panel that was pressed is a board. Only a board has the button More."""
        message = self.interaction.message
        rows = message.components if message and self.in_panel else ()
        items = (
            item for row in rows if isinstance(row, discord.ActionRow) for item in row.children
        )
        return any((item.custom_id or "").endswith(":more:") for item in items)

    async def refuse(self, refusal: Refusal) -> None:
        if refusal.reason in (Reason.TOO_LATE, Reason.GAME_ENDED) and self.on_private_board:
            # It has lost its token, and with it the game. The board as it is now says it all.
            with suppress(Refusal, *DISCORD_ERRORS):
                if (match := await self.open_match() or await self.match_meant()) and match.dealt:
                    await self.open_panel(match)
                    return
        await super().refuse(refusal)

    async def remedies(self, refusal: Refusal) -> list[Row]:
        at, player, _ = self.location, self.actor.id, self.language
        with suppress(Refusal):
            match = await self.open_match()
            return [await remedies(refusal, self.presenter, match, self.services, at, player, _)]
        return []

    def _worded(self, message: Message) -> Message:
        # Unless the match is known to be another kind, it may be one with a stranger.
        meant, reader = self._meant_in_dm, self.location.reader
        return as_shown_to(
            message, reader if meant is None or meant.strangers else None, self.language
        )

    async def target(self) -> Target[P, S, M, V, X]:
        """Say which match, and which turn of it, the interaction means."""
        if self._target is None:
            channel, pressed = self.location.channel, self.custom_id
            number, turn = (pressed.match or None, pressed.turn) if pressed else (None, None)
            # The bot's DM also holds the secrets of games elsewhere, and a stranger's board.
            if self.location.reader and (match := await self.match_meant()):
                channel, self._meant_in_dm = match.table.channel, match.table
            self._target = Target(self.presenter.rules, channel, number, turn)
        return self._target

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
        if isinstance(request, Open):
            target = Target(self.presenter.rules, request.channel)
        else:
            target = await self.target()
        gate = self.services.gate
        match = await gate.submit(target, self.actor, request, self.interaction.id, self._found)
        self._committed = True
        return match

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
            if await self._answer(match, privately):
                return
        except Exception:
            # The usual apology would invite the player to make the move a second time.
            log.exception("Could not show match %d", match.id)
        if match.revision == 1 and origin.forces_private(self.interaction):
            # Only its answer has shown that. A game that nobody can see must not hold the channel.
            await self.services.store.delete(match.id)
            raise Illegal(Reason.PRIVATE_ANSWERS_ONLY)
        notice = _(
            "Sorry: that is saved, but I could not show the board. Press any of its buttons."
        )
        if self.server and not origin.is_brought_along(self.interaction):
            notice = _(
                "Sorry: that is saved, but I could not show the board. Try `/{command} board`, or"
                " ask a moderator to check my permissions in the channel.",
                command=match.rules.name,
            )
        await self.try_reply(Message(notice))

    async def open_panel(self, match: Match[P, S, M, V, X]) -> None:
        """Answer with the user's private board, in place of the one that was pressed if any was."""
        response = self.interaction.response
        answered = response.is_done() and not self._thinking
        if not response.is_done():
            await (response.defer() if self.on_private_board else self.think())
        await self.delivery.panels.open(self.interaction, match, follow_up=answered)
        self._thinking = False
        self._lend_token()

    @property
    def _on_board_in_dm(self) -> bool:
        meant = self._meant_in_dm
        return bool(meant and meant.dms and self.interaction.message and not self.in_panel)

    async def own_board(self) -> Message:
        """Write the user's own board: the pressed one in the bot's DM, or a private one."""
        match, content, at = await self.match(), self.delivery.content, self.location
        if self._on_board_in_dm:
            return await content.board(match, at, (), muted=False, clock_will_wait=False)
        return await content.panel(match, self.actor.id, self.language, in_dm=bool(at.reader))

    async def reply_on_own_board(self, message: Message) -> None:
        """Answer in private, in place of the pressed board if nobody else sees it."""
        if self.on_private_board or self._on_board_in_dm:
            await self.interaction.response.defer()
            await self.edit(message)
        else:
            await self.reply(message)

    async def back_to_own_board(self) -> None:
        """Put the board back in the place of such an answer."""
        match = await self.match()
        if self._on_board_in_dm:
            await self.reply_on_own_board(await self.own_board())
        else:
            await self.open_panel(match)

    async def _try_panel(self, match: Match[P, S, M, V, X]) -> None:
        try:
            await self.open_panel(match)
        except DISCORD_ERRORS as error:
            log_failure(f"answer interaction {self.interaction.id}", error)

    async def _answer(self, match: Match[P, S, M, V, X], privately: Message | None) -> bool:
        interaction, _ = self.interaction, self.language
        if self.custom_id and self.custom_id.match:
            in_public = not self.in_panel
        else:  # The answer is a new message.
            in_public = not origin.forces_private(interaction)
        if in_public and not privately:
            shown, self._lent = await self.delivery.answer_with_board(interaction, match), True
            if match.dealt and not match.table.dms and await self.uses_screen_reader():
                await self._try_panel(match)
            return shown
        # A last board has no More, so the game that it opens is known by being new.
        reads_on = match.revision == 1 and self.in_panel and await self.uses_screen_reader()
        if match.dealt and (self.on_private_board or reads_on) and not privately:
            await self._try_panel(match)
        else:
            await self.try_reply(
                privately or Message(_("Done. The board shows it.")), in_place=True
            )
        self._lend_token()
        return await self.delivery.show(match, interaction)


# Answers a press or form of one game.
Handler = Callable[[GameContext[P, S, M, V, X]], Awaitable[None]]


class SharedHandler(Protocol):
    """Answers a press or form of whichever game."""

    def __call__(self, ctx: GameContext[P, S, M, V, X], /) -> Awaitable[None]: ...
