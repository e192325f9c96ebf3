"""The daily puzzle. It is played in a private message, so it blocks no channel."""

import asyncio

import discord
from babel.dates import format_date
from discord import ButtonStyle

from cogs.codenames import board as boards
from cogs.codenames import computers, history, prompts
from cogs.codenames import in_words as words
from cogs.codenames.names import EMOJI, clue_text
from cogs.interactions.context import Context
from cogs.interactions.refusals import Wording
from cogs.ui.components import Button, CustomId, MatchIds
from cogs.ui.language import Language
from cogs.ui.markup import lines, mention, relative, small
from cogs.ui.message import Message, for_listening
from games.codenames import puzzle
from games.codenames.board import Board, Identity
from games.codenames.game import RevealedBoard
from games.codenames.moves import Pass, Point, Unmark
from games.refusal import Illegal
from matches.codenames.daily import Attempt, Daily
from matches.codenames.refusals import Reason as PuzzleReason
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


def _in_play(attempt: Attempt, board: Board, _: Language, *, in_words: bool) -> Message:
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
    notes = [prompts.how_to_guess(False, _)]
    if board.turns_left > 1:
        notes.append(_("After one guess, you may pass for the next clue."))
    elif clue:
        notes.append(_("This is the last clue. After it, any miss loses."))
    ids, below = MatchIds(NAME, attempt.day, attempt.turn), lines(prompt, small(lines(*notes)))
    if in_words:
        text = lines(_title(attempt, _), None if board.contacts else news, words.story(board, _))
        return for_listening(Message(text, below=below, rows=words.buttons(board, False, ids, _)))
    heading = prompts.guessing_heading(board, _)._replace(team=None)
    earlier = history.clue_lines(board, board.turns[:-1], _)
    beta = computers.beta_notice(board.language, _)
    *grid, last = boards.guess_buttons(board, False, ids, _)
    return Message(
        lines(_title(attempt, _), small(lines(*beta, *earlier)), news),
        boards.image(board, board, heading, _),
        below,
        [*grid, [*last, Button(_("As text"), ids.any_turn("text"))]],
    )


async def _finished(
    ctx: Context, attempt: Attempt, revealed: RevealedBoard, *, in_words: bool
) -> Message:
    _, daily, score = ctx.language, Daily(ctx.services), puzzle.score(revealed.board)
    title = _("Solved!") if score.solved else _("Not this time")
    heading = Heading(title, _score(score, _) if score.solved else "")
    streak, todays = await daily.streak(ctx.interaction.user.id), attempt.day == daily.today()
    following = _("The next puzzle comes {time}.", time=relative(daily.next_at()))
    below = lines(
        f"### {title}",
        heading.subtitle,
        _("🔥 Streak: {days} (best: {best})", days=_days(streak.length, _), best=streak.best),
        small(following if todays else _("Today's puzzle is open.")),
    )
    ids = MatchIds(NAME, attempt.day, attempt.turn)
    buttons = [Button(_("Share without spoilers"), ids.any_turn("share"), ButtonStyle.primary)]
    if ctx.server:
        buttons.append(Button(_("Ranking"), ids.any_turn("ranking")))
    rows = [buttons, [] if todays else [Button(_("Play today's"), OPEN, ButtonStyle.success)]]
    if in_words:
        above = lines(_title(attempt, _), words.ending(revealed, _))
        return for_listening(Message(above, below=below, rows=rows))
    above = lines(_title(attempt, _), history.recap(revealed, _))
    return Message(above, boards.image(revealed, revealed.board, heading, _), below, rows)


async def _message(ctx: Context, attempt: Attempt) -> Message:
    in_words = await ctx.services.preferences.uses_screen_reader(ctx.interaction.user.id)
    if isinstance(attempt.view, RevealedBoard):
        return await _finished(ctx, attempt, attempt.view, in_words=in_words)
    return _in_play(attempt, attempt.view, ctx.language, in_words=in_words)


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
    daily, channel = Daily(ctx.services), ctx.location.channel
    if await daily.is_shared(player, attempt.day, channel):
        raise Illegal(PuzzleReason.ALREADY_SHARED)
    rows = ["".join(_SQUARES[c.identity] for c in turn.contacts) for turn in board.turns]
    result = f"{mention(player)}: {_score(puzzle.score(board), _)}"
    if (streak := (await daily.streak(player)).length) > 1:
        result += f" · 🔥 {_days(streak, _)}"
    message = Message(
        lines(_title(attempt, _), result, *rows), rows=[[Button(_("Play today's"), OPEN)]]
    )
    await ctx.post(message)
    await daily.set_shared(player, attempt.day, channel)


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
                case "unmark":
                    await self._play(ctx, custom_id, Unmark())
                case "text":
                    view = (await daily.find(player, custom_id.match)).view
                    board = view.board if isinstance(view, RevealedBoard) else view
                    await ctx.reply(Message(boards.image(view, board, Heading(""), _).text))
                case "share":
                    async with self._locks[player]:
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
            await ctx.edit(await _message(ctx, attempt))
