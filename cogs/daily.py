"""What every daily puzzle has: one try in private, a streak, a ranking and sharing."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any, ClassVar, Generic

import discord
from babel.dates import format_date
from discord import ButtonStyle

from cogs.interactions.context import Context
from cogs.interactions.refusals import Wording
from cogs.ui.components import Button, CustomId, MatchIds
from cogs.ui.language import Language
from cogs.ui.markup import lines, mention, relative, small
from cogs.ui.message import Message, for_listening
from games.puzzle import PuzzleRules, Score, Z
from games.refusal import Illegal
from games.rules import M, S, V
from matches.concurrency import Locks
from matches.daily import Attempt, Daily
from matches.model.refusals import Reason
from matches.services import Services

_RANKED = 10
_STREAKS = 5


def _days(count: int, _: Language) -> str:
    return _.plural("{count} day", "{count} days", count)


def verdict(score: Score, _: Language) -> str:
    """Say in a word or three whether a puzzle was solved."""
    return _("Solved!") if score.solved else _("Not this time")


class DailyPuzzle(ABC, Generic[Z, S, M, V]):
    """A game's puzzle on Discord. It is played in a private message, so it blocks no channel."""

    rules: PuzzleRules[Z, S, M, V]
    owner: ClassVar[str]  # The first part of its buttons' ids.
    title: ClassVar[str]

    def __init__(self, services: Services, wording: Wording) -> None:
        self.daily = Daily(services, self.rules)
        self._services = services
        self._wording = wording
        self._locks = Locks()  # By player, so that an older board never replaces a newer one.

    # What a game provides.

    @abstractmethod
    def board(self, attempt: Attempt[V], ids: MatchIds, _: Language, *, in_words: bool) -> Message:
        """Write an attempt's board. Once it is over, the result and the buttons are added."""

    @abstractmethod
    def result(self, score: Score, _: Language) -> str:
        """Put the score of a solved puzzle into words."""

    @abstractmethod
    def squares(self, view: V) -> Sequence[str]:
        """Write rows of emoji that show how an attempt went, and give nothing away."""

    @abstractmethod
    async def press(self, ctx: Context, pressed: CustomId) -> None:
        """Answer a button of the board."""

    # What its `press` uses.

    @asynccontextmanager
    async def in_turn(self, ctx: Context) -> AsyncIterator[None]:
        """Acknowledge a press whose message is to be edited, and wait for the earlier ones."""
        # Joining the queue comes first, or two quick taps could overtake each other.
        acknowledged = asyncio.ensure_future(ctx.interaction.response.defer())
        async with self._locks[ctx.interaction.user.id]:
            await acknowledged
            yield

    async def message(
        self, ctx: Context, attempt: Attempt[V], board: Message | None = None
    ) -> Message:
        """Write the whole message of an attempt, around its usual board unless another is given."""
        _, in_words = ctx.language, await ctx.uses_screen_reader()
        board = board or self.board(attempt, self.ids(attempt), _, in_words=in_words)
        if attempt.score:
            board = await self._with_result(ctx, board, attempt, attempt.score)
        board = replace(board, text=lines(self._heading(attempt, _), board.text))
        return for_listening(board) if in_words else board

    def ids(self, attempt: Attempt[V]) -> MatchIds:
        """Return the maker of an attempt's custom ids."""
        return MatchIds(self.owner, attempt.day, attempt.turn)

    # What the game's cog uses.

    @classmethod
    def open_id(cls) -> CustomId:
        """Return the id of a button that opens today's puzzle."""
        return CustomId(cls.owner, 0, None, "open")

    async def open(self, ctx: Context) -> None:
        """Answer with the user's attempt at today's puzzle."""
        await ctx.think(lasting=True)  # It may have to queue, or wait for a computer's data.
        attempt = await self.daily.open(ctx.server, ctx.interaction.user.id, ctx.language.code)
        await ctx.reply(await self.message(ctx, attempt))

    async def ranking(self, server: int, _: Language) -> list[str]:
        """Write a server's best of today, and its longest streaks."""
        store, today, parts = self.daily.store, self.daily.today(), []
        if best := await store.best(server, today, _RANKED):
            parts.append(f"### {self.title} · " + _("Today's puzzle"))
        for rank, (player, score) in enumerate(best, 1):
            parts.append(f"{rank}. {mention(player)} · {self.result(score, _)}")
        if streaks := await store.longest_streaks(server, today, _STREAKS):
            parts.append(f"### {self.title} · " + _("Puzzle streaks"))
        for rank, (player, length) in enumerate(streaks, 1):
            parts.append(f"{rank}. {mention(player)} · 🔥 {_days(length, _)}")
        return parts

    async def __call__(self, interaction: discord.Interaction, pressed: CustomId) -> None:
        async with Context(interaction, self._services, self._wording, pressed) as ctx:
            _ = ctx.language
            match pressed.action:
                case "open":
                    await self.open(ctx)
                case "share":
                    async with self._locks[interaction.user.id]:
                        await self._share(ctx, pressed.match)
                case "ranking":
                    nobody = _("Nobody on this server has solved today's puzzle yet.")
                    await ctx.reply(Message(lines(*await self.ranking(ctx.server, _)) or nobody))
                case _:
                    await self.press(ctx, pressed)

    def _heading(self, attempt: Attempt[V], _: Language) -> str:
        day = format_date(attempt.date, locale=_.code)
        return _("**{game} puzzle** · {date}", game=self.title, date=day)

    async def _with_result(
        self, ctx: Context, board: Message, attempt: Attempt[V], score: Score
    ) -> Message:
        _, daily, ids = ctx.language, self.daily, self.ids(attempt)
        streak, todays = await daily.streak(ctx.interaction.user.id), attempt.day == daily.today()
        following = _("The next puzzle comes {time}.", time=relative(daily.next_at()))
        below = lines(
            f"### {verdict(score, _)}",
            self.result(score, _) if score.solved else None,
            board.below,
            _("🔥 Streak: {days} (best: {best})", days=_days(streak.length, _), best=streak.best),
            small(following if todays else _("Today's puzzle is open.")),
        )
        buttons = [Button(_("Share without spoilers"), ids.any_turn("share"), ButtonStyle.primary)]
        if ctx.server:
            buttons.append(Button(_("Ranking"), ids.any_turn("ranking")))
        go_on = [] if todays else [Button(_("Play today's"), self.open_id(), ButtonStyle.success)]
        return replace(board, below=below, rows=[buttons, go_on])

    async def _share(self, ctx: Context, day: int) -> None:
        daily, player, channel = self.daily, ctx.interaction.user.id, ctx.location.channel
        attempt, _ = await daily.find(player, day), await ctx.server_language()
        if (score := attempt.score) is None:
            raise Illegal(Reason.TOO_LATE)
        if await daily.store.is_shared(player, day, channel):
            raise Illegal(Reason.ALREADY_SHARED)
        result = f"{mention(player)}: "
        result += self.result(score, _) if score.solved else _("not solved")
        if (streak := (await daily.streak(player)).length) > 1:
            result += f" · 🔥 {_days(streak, _)}"
        text = lines(self._heading(attempt, _), result, *self.squares(attempt.view))
        await ctx.post(Message(text, rows=[[Button(_("Play today's"), self.open_id())]]))
        await daily.store.set_shared(player, day, channel)


AnyDailyPuzzle = DailyPuzzle[Any, Any, Any, Any]
