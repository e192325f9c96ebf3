"""The daily puzzle. It is played in a private message, so it blocks no channel."""

import asyncio

import discord
from babel.dates import format_date
from discord import ButtonStyle

from cogs.codenames import board as boards
from cogs.codenames import computers, history, prompts
from cogs.codenames.names import EMOJI, clue_text
from cogs.shared.computers import DAILY
from cogs.shared.controls import Button, Control, Controls
from cogs.shared.language import Language
from cogs.shared.markup import lines, mention, relative, small
from cogs.shared.post import Painted, Post
from cogs.shared.presenter import Presenter
from cogs.shared.visit import Visit
from games.codenames import puzzle
from games.codenames.board import Board, Identity
from games.codenames.game import Debrief
from games.codenames.moves import Pass, Point
from games.refusal import Illegal
from matches.daily import Attempt
from matches.locks import Locks
from matches.refusals import Reason
from matches.services import Services
from render.codenames.header import Heading

NAME = DAILY.owner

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


def _in_play(attempt: Attempt, board: Board, _: Language) -> Post:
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
    controls = Controls(NAME, attempt.day, attempt.turn)
    *grid, last = boards.guess_controls(board, False, controls, _)
    return Post(
        lines(_title(attempt, _), news, small(lines(boards.score(board, _), *earlier))),
        boards.image(board, board, heading, _),
        lines(prompt, small(lines(*notes))),
        [*grid, [*last, Button(_("Board as text"), controls.always("text"))]],
    )


async def _finished(visit: Visit, attempt: Attempt, debrief: Debrief) -> Post:
    _, daily, score = visit.language, visit.services.daily, puzzle.score(debrief.board)
    title = _("Solved!") if score.solved else _("Not this time")
    heading = Heading(title, _score(score, _) if score.solved else "")
    streak = await daily.streak(visit.interaction.user.id)
    below = lines(
        f"## {title}",
        heading.subtitle,
        _("🔥 Streak: {days} (best: {best})", days=_days(streak.length, _), best=streak.best),
        small(_("The next puzzle comes {time}.", time=relative(daily.next_at()))),
    )
    controls = Controls(NAME, attempt.day, attempt.turn)
    buttons = [
        Button(_("Share without spoilers"), controls.always("share"), ButtonStyle.primary),
        Button(_("Ranking"), controls.always("ranking")),
    ]
    above = lines(_title(attempt, _), history.recap(debrief, _))
    return Post(above, boards.image(debrief, debrief.board, heading, _), below, [buttons])


async def _post(visit: Visit, attempt: Attempt) -> Post:
    if isinstance(attempt.view, Debrief):
        return await _finished(visit, attempt, attempt.view)
    return _in_play(attempt, attempt.view, visit.language)


async def open_puzzle(visit: Visit) -> None:
    interaction = visit.interaction
    # The first clue may have to wait for the word data.
    await interaction.response.defer(ephemeral=True, thinking=True)
    attempt = await visit.services.daily.open(
        visit.server, interaction.user.id, visit.language.code
    )
    await visit.tell(await _post(visit, attempt))


async def ranking(visit: Visit, _: Language) -> list[str]:
    daily, parts = visit.services.daily, []
    if best := await daily.best_of_today(visit.server, _RANKED):
        parts.append(_("### Today's puzzle"))
    for rank, (player, score) in enumerate(best, 1):
        parts.append(f"{rank}. {mention(player)} · {_score(score, _)}")
    if streaks := await daily.longest_streaks(visit.server, _STREAKS):
        parts.append(_("### Puzzle streaks"))
    for rank, (player, length) in enumerate(streaks, 1):
        parts.append(f"{rank}. {mention(player)} · 🔥 {_days(length, _)}")
    return parts


async def _share(visit: Visit, attempt: Attempt) -> None:
    """A row of squares for each clue. It tells no card, no clue and no position."""
    if not isinstance(attempt.view, Debrief):
        raise Illegal(Reason.TOO_LATE)
    _, board, player = await visit.server_language(), attempt.view.board, visit.interaction.user.id
    rows = ["".join(_SQUARES[c.identity] for c in turn.contacts) for turn in board.turns]
    result = f"{mention(player)}: {_score(puzzle.score(board), _)}"
    if (streak := (await visit.services.daily.streak(player)).length) > 1:
        result += f" · 🔥 {_days(streak, _)}"
    post = Post(lines(_title(attempt, _), result, *rows), rows=[[Button(_("Play today's"), DAILY)]])
    await visit.interaction.response.send_message(**Painted(post).to_send())


class Presses:
    def __init__(self, services: Services, presenter: Presenter) -> None:
        self._services = services
        self._presenter = presenter
        self._locks = Locks()  # By player, so that an older board never replaces a newer one.

    async def __call__(self, interaction: discord.Interaction, control: Control) -> None:
        async with Visit(interaction, self._services, self._presenter, control) as visit:
            _, daily, player = visit.language, self._services.daily, interaction.user.id
            match control.action:
                case "open":
                    await open_puzzle(visit)
                case "point" | "confirm" as action:
                    point = Point(int(control.argument), confirm=action == "confirm")
                    await self._play(visit, control, point)
                case "pass":
                    await self._play(visit, control, Pass())
                case "text":
                    image = (await _post(visit, await daily.find(player, control.match))).image
                    assert image
                    await visit.tell(Post(image.text))
                case "share":
                    await _share(visit, await daily.find(player, control.match))
                case "ranking":
                    nobody = _("Nobody on this server has solved today's puzzle yet.")
                    await visit.tell(Post(lines(*await ranking(visit, _)) or nobody))
                case _:
                    raise Illegal(Reason.TOO_LATE)

    async def _play(self, visit: Visit, control: Control, move: puzzle.Move) -> None:
        player = visit.interaction.user.id
        # Joining the queue comes first, or two quick taps could overtake each other.
        acknowledged = asyncio.ensure_future(visit.interaction.response.defer())
        async with self._locks[player]:
            await acknowledged
            attempt = await self._services.daily.play(player, control.match, control.turn, move)
            await visit.tell(await _post(visit, attempt))
