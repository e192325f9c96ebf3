"""What has happened so far, in words."""

from collections.abc import Sequence
from itertools import groupby, zip_longest

from cogs.codenames.names import EMOJI, IDENTITIES, clue_text, description, name
from cogs.codenames.types import PublicCodenames
from cogs.ui.language import N_, Language
from cogs.ui.markup import latest, lines, mention, plain
from games.codenames.board import Board, Ending, Review, Turn
from games.codenames.game import RevealedBoard

_TOLD = 2  # Turns: one round, which is all that can pass between two of a player's own.
_ROOM_AT_THE_END = 1800  # The board's text form may need the rest of a message's 4,000 characters.


def board_of(public: PublicCodenames) -> Board:
    """Return the board, without the key that is revealed at the end."""
    return public.view.board if isinstance(public.view, RevealedBoard) else public.view


def latest_guess(board: Board, _: Language) -> str:
    turn = next(turn for turn in reversed(board.turns) if turn.contacts)
    contact = turn.contacts[-1]
    if board.solo:
        text = N_("**{card}** ({picture}): {emoji} **{identity}**.")
    elif turn.clue:
        text = N_("{player} guessed **{card}** ({picture}) for {clue}: {emoji} **{identity}**.")
    else:
        text = N_("{player} guessed **{card}** ({picture}): {emoji} **{identity}**.")
    return _(
        text,
        player=mention(contact.player),
        card=contact.card,
        picture=plain(description(board, contact.card, _)),
        clue=turn.clue and clue_text(turn.clue),
        emoji=EMOJI[contact.identity],
        identity=_(IDENTITIES[contact.identity]),
    )


def news(public: PublicCodenames, _: Language) -> str:
    board = board_of(public)
    turn, player = board.turn, mention(public.table.news.player)
    if board.review is Review.PENDING:
        return _("{player} asked the other spymaster about a clue.", player=player)
    if board.review is Review.REJECTED:
        return _("{player} did not allow the clue.", player=player)
    if turn.contacts:
        return latest_guess(board, _)
    if turn.clue:
        team = name(board.guessers(turn), _)
        return _("The clue for {team} is {clue}.", team=team, clue=clue_text(turn.clue))
    turn = board.turns[-2]
    if turn.ending is Ending.TIME_OUT:
        late = board.guessers(turn) if turn.clue else turn.team
        return _("Time ran out for {team}.", team=name(late, _))
    if turn.ending is Ending.PASS:
        return _("{player} passed for {team}.", player=player, team=name(board.guessers(turn), _))
    if turn.ending is Ending.NO_GUESSES_LEFT:
        return latest_guess(board, _) + " " + _("No guesses are left.")
    return latest_guess(board, _)


def _turn_line(board: Board, turn: Turn, _: Language) -> str:
    """The clue, what was guessed for it, and who did each."""
    if turn.clue:
        clue = clue_text(turn.clue)
        if not board.solo:
            giver = f" {mention(turn.giver)}" if turn.giver else ""
            clue = f"{EMOJI[turn.team.agent]}{giver} {clue}"
    elif turn.contacts:
        clue = "**" + _("Sudden death") + "**"
    else:
        return "⌛ " + _("Time ran out for {team}.", team=name(turn.team, _))
    guesses = [
        ("" if board.solo else f"{mention(player)} ")
        + ", ".join(f"{c.card}\u00a0{EMOJI[c.identity]}" for c in contacts)
        for player, contacts in groupby(turn.contacts, lambda contact: contact.player)
    ]
    late = ["⌛"] if turn.ending is Ending.TIME_OUT else []
    return f"{clue} → {', '.join([*guesses, *late]) or '–'}"


def finished_turns(public: PublicCodenames, _: Language) -> dict[int, str]:
    """Write a line for each of the latest turns that are over, by its number."""
    board = board_of(public)
    turns = list(enumerate(board.turns[:-1], 1))[-_TOLD:]
    return {number: _turn_line(board, turn, _) for number, turn in turns}


def clue_lines(board: Board, turns: Sequence[Turn], _: Language) -> list[str]:
    """Write a line for each of these turns that has a clue or a guess."""
    return [_turn_line(board, turn, _) for turn in turns if turn.clue or turn.contacts]


def all_clues(board: Board, _: Language) -> str:
    clues = latest(clue_lines(board, board.turns, _), 3800)
    return lines(_("**Clues so far**"), *clues) if clues else _("No clue has been given yet.")


def with_what_was_meant(revealed: RevealedBoard, _: Language) -> str:
    board = revealed.board
    entries = [
        lines(line, "-# " + _("meant: {cards}", cards=", ".join(map(str, meant))) if meant else "")
        for line, meant in zip_longest(clue_lines(board, board.turns, _), revealed.meant)
    ]
    return lines(*latest(entries, _ROOM_AT_THE_END))
