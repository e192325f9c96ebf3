"""The daily puzzle. It is played in a private message, so it blocks no channel."""

import asyncio

import discord
from babel.dates import format_date
from discord import ButtonStyle

from cogs.codenames import board as boards
from cogs.codenames import computers, history, prompts
from cogs.codenames.names import EMOJI, clue_text
from cogs.interactions.context import Context
from cogs.interactions.refusals import Wording
from cogs.ui.components import Button, CustomId, MatchIds
from cogs.ui.language import Language
from cogs.ui.markup import lines, mention, relative, small
from cogs.ui.message import Message
from games.codenames import puzzle
from games.codenames.board import Board, Identity
from games.codenames.game import RevealedBoard
from games.codenames.moves import Pass, Point
from games.refusal import Illegal
from matches.codenames.daily import Attempt, Daily
from matches.concurrency import Locks
from matches.model.refusals import Reason
from matches.services import Services
from render.codenames.header import Heading

NAME = "daily"
OPEN = CustomId(NAME, 0, None, "open")

_RANKED = 10
_STREAKS = 5
_SQUARES = {**EMOJI, Identity.BYSTANDER: "⬜"}


def _title(attempt: Attempt, _: Language) -> str:
    return _("**Daily puzzle** · {date}", date=format_date(attempt.date, locale=_.code))


def _score(score: puzzle.Score, _: Language) -> str:
    if not score.solved:
        return _("not solved")
    clues = _.plural("{count} clue", "{count} clues", score.clues)
    misses = _.plural("{count} miss", "{count} misses", score.misses)
    return f"{clues}, {misses}"


def _days(count: int, _: Language) -> str:
    return _.plural("{count} day", "{count} days", count)


def _in_play(attempt: Attempt, board: Board, _: Language) -> Message:
    if board.contacts:
        news = history.latest_guess(board, _)
    else:
        news = _(
            "Find the {agents} agents with as few of my clues as you can. A bystander ends the"
            " turn, and the assassin the puzzle. You have one try.",
            agents=puzzle.AGENTS,
        )
    if clue := board.turn.clue:
        prompt = _("Which cards fit {clue}?", clue=clue_text(clue))
    else:
        prompt = _("**Sudden death!** Find the rest without a clue. Any miss loses.")
    notes = [_("Tap a number to mark it, again to guess.")]
    if board.turns_left > 1:
        notes.append(_("**Pass** brings the next clue."))
    elif clue:
        notes.append(_("This is the last clue. After it, any miss loses."))
    notes += computers.beta_notice(board.language, _)
    heading = prompts.guessing_heading(board, _)._replace(team=None)
    earlier = history.clue_lines(board, board.turns[:-1])
    ids = MatchIds(NAME, attempt.day, attempt.turn)
    *grid, last = boards.guess_buttons(board, False, ids, _)
    return Message(
        lines(_title(attempt, _), news, small(lines(boards.score(board, _), *earlier))),
        boards.image(board, board, heading, _),
        lines(prompt, small(lines(*notes))),
        [*grid, [*last, Button(_("Board as text"), ids.any_turn("text"))]],
    )


async def _finished(ctx: Context, attempt: Attempt, revealed: RevealedBoard) -> Message:
    _, daily, score = ctx.language, Daily(ctx.services), puzzle.score(revealed.board)
    title = _("Solved!") if score.solved else _("Not this time")
    heading = Heading(title, _score(score, _) if score.solved else "")
    streak = await daily.streak(ctx.interaction.user.id)
    below = lines(
        f"## {title}",
        heading.subtitle,
        _("🔥 Streak: {days} (best: {best})", days=_days(streak.length, _), best=streak.best),
        small(_("The next puzzle comes {time}.", time=relative(daily.next_at()))),
    )
    ids = MatchIds(NAME, attempt.day, attempt.turn)
    buttons = [Button(_("Share without spoilers"), ids.any_turn("share"), ButtonStyle.primary)]
    if ctx.server:
        buttons.append(Button(_("Ranking"), ids.any_turn("ranking")))
    above = lines(_title(attempt, _), history.recap(revealed, _))
    return Message(above, boards.image(revealed, revealed.board, heading, _), below, [buttons])


async def _message(ctx: Context, attempt: Attempt) -> Message:
    if isinstance(attempt.view, RevealedBoard):
        return await _finished(ctx, attempt, attempt.view)
    return _in_play(attempt, attempt.view, ctx.language)


async def open_puzzle(ctx: Context) -> None:
    await ctx.think(lasting=True)  # It may have to queue, or wait for the word data.
    attempt = await Daily(ctx.services).open(ctx.server, ctx.interaction.user.id, ctx.language.code)
    await ctx.reply(await _message(ctx, attempt))


async def ranking(ctx: Context, _: Language) -> list[str]:
    daily, parts = Daily(ctx.services), []
    if best := await daily.best_of_today(ctx.server, _RANKED):
        parts.append(_("### Today's puzzle"))
    for rank, (player, score) in enumerate(best, 1):
        parts.append(f"{rank}. {mention(player)} · {_score(score, _)}")
    if streaks := await daily.longest_streaks(ctx.server, _STREAKS):
        parts.append(_("### Puzzle streaks"))
    for rank, (player, length) in enumerate(streaks, 1):
        parts.append(f"{rank}. {mention(player)} · 🔥 {_days(length, _)}")
    return parts


async def _share(ctx: Context, attempt: Attempt) -> None:
    """A row of squares for each clue. It tells no card, no clue and no position."""
    if not isinstance(attempt.view, RevealedBoard):
        raise Illegal(Reason.TOO_LATE)
    _, board, player = await ctx.server_language(), attempt.view.board, ctx.interaction.user.id
    rows = ["".join(_SQUARES[c.identity] for c in turn.contacts) for turn in board.turns]
    result = f"{mention(player)}: {_score(puzzle.score(board), _)}"
    if (streak := (await Daily(ctx.services).streak(player)).length) > 1:
        result += f" · 🔥 {_days(streak, _)}"
    message = Message(
        lines(_title(attempt, _), result, *rows), rows=[[Button(_("Play today's"), OPEN)]]
    )
    await ctx.post(message)


class Presses:
    def __init__(self, services: Services, wording: Wording) -> None:
        self._services = services
        self._daily = Daily(services)
        self._wording = wording
        self._locks = Locks()  # By player, so that an older board never replaces a newer one.

    async def __call__(self, interaction: discord.Interaction, custom_id: CustomId) -> None:
        async with Context(interaction, self._services, self._wording, custom_id) as ctx:
            _, daily, player = ctx.language, self._daily, interaction.user.id
            match custom_id.action:
                case "open":
                    await open_puzzle(ctx)
                case "point" | "confirm" as action:
                    point = Point(int(custom_id.argument), confirm=action == "confirm")
                    await self._play(ctx, custom_id, point)
                case "pass":
                    await self._play(ctx, custom_id, Pass())
                case "text":
                    image = (await _message(ctx, await daily.find(player, custom_id.match))).image
                    assert image
                    await ctx.reply(Message(image.text))
                case "share":
                    await _share(ctx, await daily.find(player, custom_id.match))
                case "ranking":
                    nobody = _("Nobody on this server has solved today's puzzle yet.")
                    await ctx.reply(Message(lines(*await ranking(ctx, _)) or nobody))
                case _:
                    raise Illegal(Reason.TOO_LATE)

    async def _play(self, ctx: Context, custom_id: CustomId, move: puzzle.Move) -> None:
        player = ctx.interaction.user.id
        # Joining the queue comes first, or two quick taps could overtake each other.
        acknowledged = asyncio.ensure_future(ctx.interaction.response.defer())
        async with self._locks[player]:
            await acknowledged
            attempt = await self._daily.play(player, custom_id.match, custom_id.turn, move)
            await ctx.reply(await _message(ctx, attempt))
