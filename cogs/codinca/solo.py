"""The board of the tutorial and the puzzle, where one person plays and no match is stored."""

from dataclasses import replace
from typing import NamedTuple

from cogs.codinca import buttons, ghosts
from cogs.codinca.secrets import OwnView
from cogs.ui.components import CustomId, MatchIds
from cogs.ui.language import Language
from cogs.ui.markup import lines
from cogs.ui.message import Message
from games.codinca.moves import Step, Trap


def step_of(pressed: CustomId) -> Step | None:
    """Return the action that a press makes, if it makes one."""
    if pressed.action == "touch":
        return buttons.touch(pressed.argument).action
    if pressed.action in ("push", "rotate"):
        action = ghosts.read(pressed.action, pressed.argument.partition(":")[2])
        return None if isinstance(action, Trap) else action
    return None


class SoloBoard(NamedTuple):
    """A position, and what is written above and below it."""

    view: OwnView
    ids: MatchIds
    text: str
    prompt: str
    news: str = ""  # The image's caption, in place of the last move.
    task: str = ""  # Before the prompt. It stays in sight while a ghost card is chosen.

    def message(self, _: Language, *, in_words: bool) -> Message:
        """Write it with the buttons that play."""
        board, ids = self.view.board, self.ids
        last = [buttons.undo(board, ids, _), buttons.ghost_card(board, ids, _)]
        rows = [*buttons.tiles(board, ids, _, in_words=in_words), last]
        below = lines(self.task, self.prompt)
        if in_words:
            text = lines(self.text, self.view.in_words(_), self.news)
            return Message(text, None, below, rows)
        return Message(self.text, self.view.image(_, self.news), below, rows)

    def after(self, pressed: CustomId, _: Language, *, in_words: bool) -> Message:
        """Write it after a press that makes no action: it picks a tile or chooses a ghost card."""
        view, board = self.view, self.view.board
        if pressed.action == "ghosts":
            argument, news = pressed.argument, self.news
            picker = ghosts.picker(
                view, self.ids, argument, _, in_words=in_words, traps=False, news=news
            )
            return replace(
                picker, text=lines(self.text, self.task, picker.text if in_words else None)
            )
        picked = buttons.touch(pressed.argument).tile if pressed.action == "touch" else None
        view = view._replace(board=replace(board, turn=replace(board.turn, picked=picked)))
        return self._replace(view=view).message(_, in_words=in_words)
