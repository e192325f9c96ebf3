"""Codinca's daily puzzle: one key, in as few actions as possible."""

from cogs.codinca import solo
from cogs.codinca.names import key_name, name, steps_name
from cogs.codinca.secrets import OwnView
from cogs.daily import DailyPuzzle
from cogs.interactions.context import Context
from cogs.ui.components import CustomId, MatchIds
from cogs.ui.language import Language
from cogs.ui.markup import lines, small
from cogs.ui.message import Message
from games.codinca.moves import Step
from games.codinca.puzzle import CodincaPuzzle, Puzzle, Try
from games.puzzle import Score
from matches.daily import Attempt


def _actions(count: int, _: Language) -> str:
    return _.plural("{count} action", "{count} actions", count)


def _view(position: Puzzle) -> OwnView:
    return OwnView(position.board, position.hand, distances=False)


def _in_play(state: Try, ids: MatchIds, _: Language) -> solo.SoloBoard:
    start = state.start
    text = _(
        "Lay your four {element} tiles out as the key {key}, anywhere and turned any way. Swap and"
        " flip in any order; a ghost card counts as one action. You have one try.",
        element=name(start.element, _),
        key=key_name(start.key, _),
    )
    prompt = lines(
        _("It can be done in **{actions}**.", actions=_actions(start.best, _)),
        small(_("Tap again to flip, a neighbour to swap.")),
        small(_("No action can be taken back.")),
    )
    news = _("Actions made: {made}. Left: {left}", made=len(state.steps), left=state.left)
    return solo.SoloBoard(_view(state.now), ids, text, prompt, news)


class CodincaDaily(DailyPuzzle[Puzzle, Try, Step, Try]):
    """Shows Codinca's puzzle, and takes its taps."""

    rules = CodincaPuzzle()
    owner = "codinca_daily"
    title = "Codinca"

    def board(
        self, attempt: Attempt[Try], ids: MatchIds, _: Language, *, in_words: bool
    ) -> Message:
        state = attempt.view
        if attempt.score is None:
            return _in_play(state, ids, _).message(_, in_words=in_words)
        told = [_("You played: {actions}", actions=steps_name(state.steps, _))]
        view, news = _view(state.now), _("Solved!")
        if attempt.score.misses:
            # The start is shown again, so that the best can be followed on it.
            view, news = _view(state.start), _("How it began")
            told.append(
                _(
                    "The best, from the start above: {actions}",
                    actions=steps_name(state.start.solution(), _),
                )
            )
        if in_words:
            return Message(view.in_words(_), below=lines(*told))
        return Message("", view.image(_, news), small(lines(*told)))

    def result(self, score: Score, _: Language) -> str:
        actions = _actions(score.steps, _)
        if score.misses:
            return _("{actions}, {count} over the best", actions=actions, count=score.misses)
        return _("{actions}, the best possible", actions=actions)

    def squares(self, view: Try) -> list[str]:
        """Mark each action that kept to a best solution. It tells no tile and no kind of action."""
        return ["".join("✅" if gain > 0 else "⬜" for gain in view.gains())]

    async def press(self, ctx: Context, pressed: CustomId) -> None:
        player, day, _ = ctx.interaction.user.id, pressed.match, ctx.language
        async with self.in_turn(ctx):
            attempt, board = await self.daily.find(player, day), None
            # A second tap, or one on an older message, only shows how things stand.
            if attempt.turn == pressed.turn and not attempt.score:
                if step := solo.step_of(pressed):
                    attempt = await self.daily.play(player, day, pressed.turn, step)
                else:
                    now = _in_play(attempt.view, self.ids(attempt), _)
                    board = now.after(pressed, _, in_words=await ctx.uses_screen_reader())
            await ctx.edit(await self.message(ctx, attempt, board))
