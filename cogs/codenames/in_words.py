"""The board for a screen reader: sentences, and buttons that are named by their cards."""

from collections.abc import Iterator
from dataclasses import replace

from cogs.codenames import board as boards
from cogs.codenames import prompts
from cogs.codenames.names import IDENTITIES, clue_text, description, name
from cogs.codenames.types import PublicCodenames
from cogs.match.presenter import BoardParts
from cogs.ui.components import Button, MatchIds
from cogs.ui.language import N_, Language
from cogs.ui.markup import latest, lines, mention, plain
from games.codenames.board import Board, Ending, Turn
from games.codenames.game import RevealedBoard
from games.codenames.seating import GUESSING_ROLES, Place
from render.codenames.header import Heading

_ROOM = 1200  # Characters for what has happened. A key and the cards take most of a message.
_LONGEST_LABEL = 80


def _sentences(board: Board, turn: Turn, _: Language) -> Iterator[str]:
    team = name(board.guessers(turn), _)
    if turn.clue:
        yield _("The clue for {team} is {clue}.", team=team, clue=clue_text(turn.clue))
    for contact in turn.contacts:
        yield _(
            N_("Card {card}, {picture}: {identity}.")
            if board.solo
            else N_("{player} guessed {card}, {picture}: {identity}."),
            player=mention(contact.player),
            card=contact.card,
            picture=plain(description(board, contact.card, _)),
            identity=_(IDENTITIES[contact.identity]),
        )
    if turn.ending is Ending.PASS:
        yield _("{team} passed.", team=team)
    elif turn.ending is Ending.TIME_OUT:
        yield _("Time ran out for {team}.", team=team if turn.clue else name(turn.team, _))


def story(board: Board, _: Language) -> str:
    """Write a sentence for each move of the last round, and the score."""
    moves = [sentence for turn in board.turns[-3:] for sentence in _sentences(board, turn, _)]
    return lines(*latest(moves, _ROOM), f"{boards.score(board, _)}.")


def buttons(board: Board, single: bool, ids: MatchIds, _: Language) -> list[list[Button]]:
    """Name each button by its card, and by what is known of it."""
    marked = {card for player, card in board.marks}

    def label(card: int) -> str:
        state = ""
        if card in board.covered:
            state = f": {_(IDENTITIES[board.covered[card]])}"
        elif card in board.misses:
            state = ": " + _("bystander for {team}", team=name(board.misses[card], _))
        elif card in marked:
            state = ": " + _("marked, press to guess")
        return f"{card} {description(board, card, _)}"[: _LONGEST_LABEL - len(state)] + state

    last_row = boards.below_the_grid(board, single, ids, _, named=True)
    return [*boards.grid(board, single, ids, label), last_row]


def ending(revealed: RevealedBoard, _: Language) -> str:
    """Tell the last moves, and then each card with who it was."""
    text = boards.image(revealed, revealed.board, Heading(""), _).text
    return lines(story(revealed.board, _), text)


def board(public: PublicCodenames, place: Place | None, ids: MatchIds, _: Language) -> BoardParts:
    parts, view = boards.board(public, ids, _), public.view
    if isinstance(view, RevealedBoard):
        heading, prompt = prompts.ending(public, view.board, _)
        prompt = lines(prompt or heading.title, heading.subtitle)
        return replace(
            parts, image=None, prompt=prompt, status=ending(view, _), tells_the_move=True
        )
    assert parts.image
    if not (view.turn.clue or view.sudden_death):
        # Whoever has a key hears every card in it.
        cards = parts.image.text if place is None or place.role in GUESSING_ROLES else None
        return BoardParts(
            None, parts.prompt, lines(cards, story(view, _)), parts.moves, tells_the_move=True
        )
    heading = prompts.guessing_heading(view, _)
    moves = buttons(view, boards.takes_one_tap(public), ids, _)
    return BoardParts(
        None,
        lines(parts.prompt, f"{heading.subtitle}."),
        story(view, _),
        moves,
        tells_the_move=True,
    )
