"""Who is to do what, or how the game ended: as the image's heading, and as text."""

from cogs.codenames import missions
from cogs.codenames.computers import advice
from cogs.codenames.history import board_of
from cogs.codenames.names import EMOJI, bare_clue, clue_text, name, number_name
from cogs.codenames.types import PublicCodenames
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, mention, mentions, small
from games.codenames.board import Board, Cause, Review
from games.codenames.scores import duet_score
from games.codenames.seating import places
from games.rules import is_computer
from render.codenames.header import Heading
from render.fonts import can_write

_NAMED = 2  # Operatives in the prompt. More would push the image off a phone.

_DUET_ENDINGS = {
    Cause.ALL_FOUND: (N_("You win together!"), N_("All agents are found")),
    Cause.ASSASSIN: (N_("You lose together"), N_("You met an assassin")),
    Cause.SUDDEN_DEATH: (N_("You lose together"), N_("A miss in sudden death")),
}


def guesses_left(board: Board, _: Language) -> str:
    if (count := board.turn.guesses_left) is None:
        return missions.mistakes_left(board, _) or _("any number of guesses")
    return _.plural("{count} guess left", "{count} guesses left", count)


def guessing_heading(board: Board, _: Language) -> Heading:
    if (clue := board.turn.clue) is None:
        return Heading(_("Sudden death"), _("No more clues, and any miss loses"))
    number = number_name(clue.number, _)
    # The text still shows a clue that the font cannot.
    word = clue.word if can_write(f"{clue.word} · {number}") else _("Clue")
    return Heading(f"{word} · {number}", guesses_left(board, _), board.guessers(board.turn))


def turn_detail(public: PublicCodenames, _: Language) -> str:
    """Say in a few words what the players on turn are to do."""
    board = board_of(public)
    if board.turn.clue:
        return bare_clue(board.turn.clue)
    if board.sudden_death:
        return _("Sudden death")
    return _("Review clue") if board.review is Review.PENDING else _("Give a clue")


def guessing(public: PublicCodenames, board: Board, single: bool, _: Language) -> str:
    """No mark changes it, so that the buttons stay under the finger."""
    clue, people = board.turn.clue, [player for player in public.waiting if not is_computer(player)]
    players = mentions(people[:_NAMED]) + (" …" if people[_NAMED:] else "")
    if public.computers_turn:
        thinking = N_("{player} is thinking about {clue}…") if clue else N_("{player} is thinking…")
        prompt = _(thinking, player=mention(public.waiting[0]), clue=clue and clue_text(clue))
    elif clue:
        prompt = _("{players}, which cards fit {clue}?", players=players, clue=clue_text(clue))
    else:
        prompt = _("{players}, guess the agents on the other side's key.", players=players)
    how = "" if public.computers_turn else how_to_guess(single, _)
    return lines(
        prompt, small(advice(board, _) or (how if clue else _("Sudden death: any miss loses.")))
    )


def how_to_guess(single: bool, _: Language) -> str:
    return (
        _("Tap a number to guess that card.") if single else _("Tap to mark, tap again to guess.")
    )


def clueing(public: PublicCodenames, board: Board, _: Language) -> tuple[Heading, str]:
    team, mistakes = board.turn.team, missions.mistakes_left(board, _)
    heading = Heading(_("{team} gives a clue", team=name(team, _)), mistakes, team)
    if computers := [player for player in public.waiting if is_computer(player)]:
        # Where either side may start, the computer does.
        if board.either_may_start:
            heading = Heading(_("The first clue is coming"), mistakes)
        return heading, _("{player} is thinking…", player=mention(computers[0]))
    if board.review is Review.PENDING:
        ask = N_("{player}, please allow or reject the clue in secret.")
    elif board.either_may_start:
        heading = Heading(_("Either side gives the first clue"), mistakes)
        ask = N_("{player}, look at your keys. Whoever has a clue for their agents goes first.")
    elif board.duet:
        ask = N_("{player}, give the other side a clue for the agents on your key.")
    elif board.relaxed:
        ask = N_("{player}, give your team a clue: a word or title, and how many cards it fits.")
    else:
        ask = N_("{player}, give your team a clue: one word, and how many cards it fits.")
    return heading, _(ask, player=mentions(public.waiting))


def _duet_ending(board: Board, cause: Cause, _: Language) -> tuple[Heading, str]:
    title, why = (_(message) for message in _DUET_ENDINGS[cause])
    score = duet_score(board)
    points = _("Score: {score}", score=score.points if score else 0)
    if score is None:
        return Heading(title, why), f"### {title}\n{points}"
    reasons = _(
        "3 × {left} for turns left + {clean} for turns without a mistake",
        left=score.turns_left,
        clean=score.clean_turns,
    )
    if score.sudden_death:
        reasons += " " + _("− 1 for sudden death")
    return Heading(title, f"{why} · {points}"), f"### {title}\n🏆 **{points}**\n{small(reasons)}"


def ending(public: PublicCodenames, board: Board, _: Language) -> tuple[Heading, str]:
    assert board.outcome
    cause, winner = board.outcome.cause, board.outcome.winner
    if cause is Cause.STOPPED:
        return Heading(_("Game stopped")), ""
    if winner is None:
        return _duet_ending(board, cause, _)
    title = _("{team} wins!", team=name(winner, _))
    if cause is Cause.ASSASSIN:
        why = _("{team} met the assassin", team=name(winner.other, _))
    else:
        why = _("All of its agents are found")
    winners = mentions(public.table.players(*places(winner)))
    return Heading(title, why, winner), f"### {EMOJI[winner.agent]} {title}\n🏆 {winners}"
