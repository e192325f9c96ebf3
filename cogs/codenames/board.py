"""The board as the channel sees it."""

from functools import lru_cache, partial

from discord import ButtonStyle

from cogs.codenames import history, prompts
from cogs.codenames.images import cards_image
from cogs.codenames.names import EMOJI, IDENTITIES, by_identity, name
from cogs.codenames.options import PRESSES
from cogs.codenames.types import PublicCodenames
from cogs.match.presenter import BoardParts
from cogs.ui.components import Button, MatchIds, disabled
from cogs.ui.language import Language
from cogs.ui.markup import latest, lines, plain, small
from cogs.ui.message import Image
from games.codenames.board import Board, Identity, Review, Team
from games.codenames.cards import describe
from games.codenames.game import RevealedBoard
from render.codenames.board import board_image
from render.codenames.header import Heading

_Buttons = list[list[Button]]

# A message holds 4,000 characters, and the board's text form may need half of them.
_ROOM_FOR_CLUES = 300


def score(board: Board, _: Language) -> str:
    if board.duet:
        agents, turns = board.left(Identity.AGENT), board.turns_left
        return _("Agents to find: {agents}. Turns left: {turns}", agents=agents, turns=turns)
    orange, violet = (board.left(team.agent) for team in Team)
    return _("Agents to find: Orange {orange}, Violet {violet}", orange=orange, violet=violet)


def _faces(revealed: RevealedBoard, _: Language) -> list[str]:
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
    if isinstance(view, RevealedBoard) and not (faces := _faces(view, _)):
        known = dict(enumerate(view.key, 1))
    notes = {card: _(IDENTITIES[identity]) for card, identity in known.items()} | {
        card: _("bystander for {team}", team=name(side, _)) for card, side in board.misses.items()
    }
    names, escaped = _card_lines(board.cards, _)
    text = [line + (f" ({notes[n]})" if n in notes else "") for n, line in enumerate(escaped, 1)]
    # Alt text is short, so the identities come first and the cards as far as there is room.
    missed = [f"{card}: {notes[card]}" for card in board.misses]
    identities = faces or by_identity(known, _, duet=board.duet)
    alt = "; ".join([heading.title, *identities, *missed, *names])
    draw = partial(board_image, view, heading, match=match)
    return cards_image("board", board.cards, draw, alt, lines(*text))


def _grid(board: Board, action: str, ids: MatchIds, _: Language) -> _Buttons:
    covered, marked = board.covered, {card for player, card in board.marks}
    closed = [card for card, side in board.misses.items() if side is board.turn.team.other]

    def button(card: int) -> Button:
        custom_id = ids.this_turn(action, card)
        if card in covered:
            return Button(None, custom_id, emoji=EMOJI[covered[card]], enabled=False)
        if card in marked:
            # An id of its own, so that two impatient taps on the bare number only mark it.
            confirm = ids.this_turn("confirm", card)
            return Button(_("Guess {card}?", card=card), confirm, ButtonStyle.primary)
        return Button(str(card), custom_id, enabled=board.sudden_death or card not in closed)

    columns = board.grid.columns
    return [
        [button(row * columns + column + 1) for column in range(columns)]
        for row in range(board.grid.rows)
    ]


def guess_buttons(board: Board, single: bool, ids: MatchIds, _: Language) -> _Buttons:
    grid = _grid(board, "guess" if single else "point", ids, _)
    skip = Button(_("Pass"), ids.this_turn("pass"), enabled=bool(board.turn.contacts))
    return [*grid, [] if board.sudden_death else [skip]]


def _clue_buttons(board: Board, ids: MatchIds, _: Language) -> _Buttons:
    if board.review is Review.PENDING:
        review = Button(_("Review clue"), ids.this_turn("review"), ButtonStyle.primary)
        return [[review, Button(_("Give clue"), ids.this_turn("clue"))]]
    return [[Button(_("Give clue"), ids.this_turn("clue"), ButtonStyle.primary)]]


def board(public: PublicCodenames, ids: MatchIds, _: Language) -> BoardParts:
    view = public.view
    if isinstance(view, RevealedBoard):
        heading, prompt = prompts.ending(public, view.board, _)
        recap = history.recap(view, _)
        status = lines(recap, small(lines(*_faces(view, _))))
        return BoardParts(image(view, view.board, heading, _), prompt, status)
    if view.turn.clue or view.sudden_death:
        single = public.table.setup.options.get(PRESSES.name) == "one"
        heading, prompt = (
            prompts.guessing_heading(view, _),
            prompts.guessing(public, view, single, _),
        )
        moves = guess_buttons(view, single, ids, _)
    else:
        heading, prompt = prompts.clueing(public, view, _)
        moves = _clue_buttons(view, ids, _)
    finished = [
        _("All agents on the key of {team} are found.", team=name(side, _))
        for side in view.finished
    ]
    earlier = latest(history.clue_lines(view, view.turns[:-1]), _ROOM_FOR_CLUES)
    return BoardParts(
        image(view, view, heading, _, public.id),
        f"{EMOJI[heading.team.agent]} {prompt}" if heading.team else prompt,
        small(lines(score(view, _), *finished, *earlier)),
        disabled(moves) if public.computers_turn else moves,
        [Button(_("Clues so far"), ids.any_turn("clues"))],
    )
