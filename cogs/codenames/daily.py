"""Codenames' daily puzzle: the computer gives the clues."""

from cogs.codenames import board as boards
from cogs.codenames import computers, history, prompts
from cogs.codenames import in_words as words
from cogs.codenames.names import EMOJI, clue_text
from cogs.daily import DailyPuzzle, verdict
from cogs.interactions.context import Context
from cogs.ui.components import Button, CustomId, MatchIds
from cogs.ui.language import Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Message
from games.codenames import puzzle
from games.codenames.board import Board, Identity
from games.codenames.cards import Kind
from games.codenames.game import Game, RevealedBoard
from games.codenames.moves import Pass, Point, Unmark
from games.puzzle import Score
from games.refusal import Illegal
from matches.daily import Attempt
from matches.model.refusals import Reason
from render.codenames.header import Heading

_SQUARES = {**EMOJI, Identity.BYSTANDER: "⬜"}

_View = Board | RevealedBoard


def _board_of(view: _View) -> Board:
    return view.board if isinstance(view, RevealedBoard) else view


def _in_play(board: Board, ids: MatchIds, _: Language, *, in_words: bool) -> Message:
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
    below = lines(prompt, small(lines(*notes)))
    if in_words:
        text = lines(None if board.contacts else news, words.story(board, _))
        return Message(text, below=below, rows=words.buttons(board, False, ids, _))
    heading = prompts.guessing_heading(board, _)._replace(team=None)
    earlier = history.clue_lines(board, board.turns[:-1], _)
    notice = computers.language_notice(board.language, Kind.PICTURES, _)
    *grid, last = boards.guess_buttons(board, False, ids, _)
    return Message(
        lines(small(lines(*notice, *earlier)), news),
        boards.image(board, board, heading, _),
        below,
        [*grid, [*last, Button(_("As text"), ids.any_turn("text"))]],
    )


def _move(pressed: CustomId) -> puzzle.Move:
    match pressed.action:
        case "point" | "confirm" as action:
            return Point(int(pressed.argument), confirm=action == "confirm")
        case "pass":
            return Pass()
        case "unmark":
            return Unmark()
    raise Illegal(Reason.TOO_LATE)


class CodenamesDaily(DailyPuzzle[puzzle.Puzzle, Game, puzzle.Move, _View]):
    """Shows Codenames' puzzle, and takes its guesses."""

    rules = puzzle.CodenamesPuzzle()
    owner = "daily"
    title = "Codenames"

    def board(
        self, attempt: Attempt[_View], ids: MatchIds, _: Language, *, in_words: bool
    ) -> Message:
        view, score = attempt.view, attempt.score
        if not (isinstance(view, RevealedBoard) and score):
            return _in_play(_board_of(view), ids, _, in_words=in_words)
        if in_words:
            return Message(words.ending(view, _))
        heading = Heading(verdict(score, _), self.result(score, _) if score.solved else "")
        return Message(
            history.with_what_was_meant(view, _), boards.image(view, view.board, heading, _)
        )

    def result(self, score: Score, _: Language) -> str:
        clues = _.plural("{count} clue", "{count} clues", score.steps)
        misses = _.plural("{count} miss", "{count} misses", score.misses)
        return f"{clues}, {misses}"

    def squares(self, view: _View) -> list[str]:
        """Write a row for each clue. It tells no card, no clue and no position."""
        turns = _board_of(view).turns
        return ["".join(_SQUARES[each.identity] for each in turn.contacts) for turn in turns]

    async def press(self, ctx: Context, pressed: CustomId) -> None:
        player, day = ctx.interaction.user.id, pressed.match
        if pressed.action == "text":
            view = (await self.daily.find(player, day)).view
            image = boards.image(view, _board_of(view), Heading(""), ctx.language)
            await ctx.reply(Message(image.text))
            return
        async with self.in_turn(ctx):
            attempt = await self.daily.play(player, day, pressed.turn, _move(pressed))
            await ctx.edit(await self.message(ctx, attempt))
