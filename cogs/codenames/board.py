"""The board as the channel sees it."""

from collections.abc import Callable
from functools import lru_cache, partial

from discord import ButtonStyle

from cogs.codenames import history, missions, prompts
from cogs.codenames.images import cards_image
from cogs.codenames.names import EMOJI, IDENTITIES, by_identity, name
from cogs.codenames.options import PRESSES
from cogs.codenames.types import PublicCodenames
from cogs.match.presenter import BoardParts
from cogs.match.recap import recap_button
from cogs.ui.components import Button, MatchIds, disabled
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, plain, small
from cogs.ui.message import Image
from games.codenames.board import Board, Identity, Review, Team
from games.codenames.cards import describe
from games.codenames.game import RevealedBoard
from games.codenames.scores import is_won_mission
from render.codenames.board import board_image
from render.codenames.header import Heading

_Buttons = list[list[Button]]


def score(board: Board, _: Language) -> str:
    if board.duet:
        agents, turns = board.left(Identity.AGENT), board.turns_left
        return _("Agents to find: {agents}. Turns left: {turns}", agents=agents, turns=turns)
    orange, violet = (board.left(team.agent) for team in Team)
    return _("Agents to find: Orange {orange}, Violet {violet}", orange=orange, violet=violet)


def faces_of(revealed: RevealedBoard, _: Language) -> list[str]:
    """Both faces of a Duet key."""
    return [
        _("On the key of {team}", team=name(side, _))
        + f" – {'; '.join(by_identity(dict(enumerate(face, 1)), _, duet=revealed.board.duet))}"
        for side, face in zip(Team, (revealed.key, revealed.back), strict=True)
        if revealed.back and face
    ]


@lru_cache(maxsize=1024)  # Every board of a game has the same.
def _card_lines(cards: tuple[str, ...], _: Language) -> tuple[list[str], list[str]]:
    """Each card's number and description: as they are, and escaped for markdown."""
    names = list(enumerate((describe(card, _.code) for card in cards), 1))
    return [f"{n}. {name}" for n, name in names], [f"{n}. {plain(name)}" for n, name in names]


def image(
    view: Board | RevealedBoard,
    board: Board,
    heading: Heading,
    _: Language,
    match: int | None = None,
) -> Image:
    known, faces = board.covered, []
    if isinstance(view, RevealedBoard) and not (faces := faces_of(view, _)):
        known = dict(enumerate(view.key, 1))
    notes = {card: _(IDENTITIES[identity]) for card, identity in known.items()} | {
        card: _("bystander for {team}", team=name(side, _)) for card, side in board.misses.items()
    }
    names, escaped = _card_lines(board.cards, _)
    notes |= {card: _("marked") for player, card in board.marks}
    text = [line + (f" ({notes[n]})" if n in notes else "") for n, line in enumerate(escaped, 1)]
    header = [heading.subtitle, None if board.outcome else score(board, _)]
    # Alt text is short, so the identities come first and the cards as far as there is room.
    missed = [f"{card}: {notes[card]}" for card in board.misses]
    identities = faces or by_identity(known, _, duet=board.duet)
    alt = "; ".join([heading.title, *filter(None, header), *identities, *missed, *names])
    draw = partial(board_image, view, heading, match=match)
    return cards_image("board", board.cards, draw, alt, lines(*header, *text, *faces))


def grid(board: Board, single: bool, ids: MatchIds, label: Callable[[int], str]) -> _Buttons:
    """Lay out a button for each card. A mark changes only its colour, and never its width."""
    marked = {card for player, card in board.marks}
    allowed = board.uncovered if board.sudden_death else board.open_to(board.guessers(board.turn))

    def button(card: int) -> Button:
        if card in marked:
            # An id of its own, so that two impatient taps on the bare number only mark it.
            return Button(label(card), ids.this_turn("confirm", card), ButtonStyle.primary)
        custom_id = ids.this_turn("guess" if single else "point", card)
        return Button(label(card), custom_id, enabled=card in allowed)

    columns = board.grid.columns
    return [
        [button(row * columns + column + 1) for column in range(columns)]
        for row in range(board.grid.rows)
    ]


def below_the_grid(
    board: Board, single: bool, ids: MatchIds, _: Language, *, named: bool = False
) -> list[Button]:
    """Offer to pass and to take a mark back; the second has room for its name only if `named`."""
    skip = Button(_("Pass"), ids.this_turn("pass"), enabled=bool(board.turn.contacts))
    label = _("Take my mark back") if named else None
    unmark = Button(label, ids.this_turn("unmark"), emoji="↩️", enabled=bool(board.marks))
    return [*([] if board.sudden_death else [skip]), *([] if single else [unmark])]


def guess_buttons(board: Board, single: bool, ids: MatchIds, _: Language) -> _Buttons:
    # Two digits each, so that the columns line up as the cards do.
    return [*grid(board, single, ids, "{:02}".format), below_the_grid(board, single, ids, _)]


def _clue_buttons(board: Board, ids: MatchIds, _: Language) -> _Buttons:
    give = Button(_("Give clue"), ids.any_turn("clue"))  # So that an old panel's still works.
    if board.review is Review.PENDING:
        return [[Button(_("Review clue"), ids.this_turn("review"), ButtonStyle.primary), give], []]
    return [[give._replace(style=ButtonStyle.primary)]]


def takes_one_tap(public: PublicCodenames) -> bool:
    return public.table.setup.options.get(PRESSES.name) == "one"


def _mission_line(board: Board, _: Language) -> str:
    return f"🗺️ {missions.title(board.mission, _)}" if board.mission else ""


def board(public: PublicCodenames, ids: MatchIds, _: Language) -> BoardParts:
    view = public.view
    if isinstance(view, RevealedBoard):
        heading, prompt = prompts.ending(public, view.board, _)
        return BoardParts(
            image(view, view.board, heading, _),
            prompt,
            lines(_mission_line(view.board, _), history.with_what_was_meant(view, _)),
            extras=[recap_button(ids, _)] if view.board.contacts else [],
            next_game=N_("Next mission") if is_won_mission(view.board) else N_("Next game"),
        )
    if view.turn.clue or view.sudden_death:
        heading = prompts.guessing_heading(view, _)
        prompt = prompts.guessing(public, view, takes_one_tap(public), _)
        moves = guess_buttons(view, takes_one_tap(public), ids, _)
    else:
        heading, prompt = prompts.clueing(public, view, _)
        moves = _clue_buttons(view, ids, _)
    finished = [
        _("All agents on the key of {team} are found.", team=name(side, _))
        for side in view.finished
    ]
    return BoardParts(
        image(view, view, heading, _, public.id),
        f"{EMOJI[heading.team.agent]} {prompt}" if heading.team else prompt,
        small(
            lines(_mission_line(view, _), *history.finished_turns(public, _).values(), *finished)
        ),
        disabled(moves) if public.computers_turn else moves,
        [Button(_("Clues so far"), ids.any_turn("clues"))],
    )
