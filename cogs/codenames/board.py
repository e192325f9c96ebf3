"""The board as the channel sees it."""

from functools import partial

from discord import ButtonStyle

from cogs.codenames import history, prompts
from cogs.codenames.history import CodenamesScene
from cogs.codenames.names import EMOJI, IDENTITIES, by_identity, card_line, name
from cogs.codenames.options import PRESSES
from cogs.shared.controls import Button, Controls, idle
from cogs.shared.language import N_, Language
from cogs.shared.markup import latest, lines, plain, small
from cogs.shared.post import Image
from cogs.shared.presenter import BoardParts
from games.codenames.board import Board, Identity, Review, Team
from games.codenames.cards import describe
from games.codenames.game import Debrief
from render.codenames.board import board_image
from render.codenames.canvas import file_name, photos_in
from render.codenames.header import Heading

KEY_LABEL = N_("Show my key")

_Buttons = list[list[Button]]

# A message holds 4,000 characters, and the board's text form may need half of them.
_ROOM_FOR_CLUES = 300


def score(board: Board, _: Language) -> str:
    if board.duet:
        agents, turns = board.left(Identity.AGENT), board.turns_left
        return _("Agents to find: {agents}. Turns left: {turns}", agents=agents, turns=turns)
    orange, violet = (board.left(team.agent) for team in Team)
    return _("Agents to find: Orange {orange}, Violet {violet}", orange=orange, violet=violet)


def _faces(debrief: Debrief, _: Language) -> list[str]:
    """Both faces of a Duet key."""
    return [
        _("On the key of {team}", team=name(side, _))
        + f" – {'; '.join(by_identity(dict(enumerate(face, 1)), _, duet=debrief.board.duet))}"
        for side, face in zip(Team, (debrief.key, debrief.back), strict=True)
        if debrief.back and face
    ]


def image(view: Board | Debrief, board: Board, heading: Heading, _: Language) -> Image:
    known, faces = board.covered, []
    if isinstance(view, Debrief) and not (faces := _faces(view, _)):
        known = dict(enumerate(view.key, 1))
    notes = {card: _(IDENTITIES[identity]) for card, identity in known.items()} | {
        card: _("bystander for {team}", team=name(side, _)) for card, side in board.misses.items()
    }
    text = [
        f"{n}. {plain(describe(card, _.code))}" + (f" ({notes[n]})" if n in notes else "")
        for n, card in enumerate(board.cards, 1)
    ]
    # Alt text is short, so the identities come first and the cards as far as there is room.
    missed = [f"{card}: {notes[card]}" for card in board.misses]
    cards = [card_line(board, card, _) for card in range(1, board.grid.size + 1)]
    identities = faces or by_identity(known, _, duet=board.duet)
    alt = "; ".join([heading.title, *identities, *missed, *cards])
    draw, photos = partial(board_image, view, heading), photos_in(board.cards)
    return Image(file_name("board", board.cards), draw, alt, lines(*text), photos)


def _grid(board: Board, action: str, controls: Controls, _: Language) -> _Buttons:
    covered, marked = board.covered, {card for player, card in board.marks}
    closed = [card for card, side in board.misses.items() if side is board.turn.team.other]

    def button(card: int) -> Button:
        control = controls.now(action, card)
        if card in covered:
            return Button(None, control, emoji=EMOJI[covered[card]], enabled=False)
        if card in marked:
            # An id of its own, so that two impatient taps on the bare number only mark it.
            confirm = controls.now("confirm", card)
            return Button(_("Guess {card}?", card=card), confirm, ButtonStyle.primary)
        return Button(str(card), control, enabled=board.sudden_death or card not in closed)

    columns = board.grid.columns
    return [
        [button(row * columns + column + 1) for column in range(columns)]
        for row in range(board.grid.rows)
    ]


def guess_controls(board: Board, single: bool, controls: Controls, _: Language) -> _Buttons:
    grid = _grid(board, "guess" if single else "point", controls, _)
    skip = Button(_("Pass"), controls.now("pass"), enabled=bool(board.turn.contacts))
    return [*grid, [] if board.sudden_death else [skip]]


def _clue_controls(board: Board, controls: Controls, _: Language) -> _Buttons:
    if board.review is Review.PENDING:
        review = Button(_("Review clue"), controls.now("review"), ButtonStyle.primary)
        return [[review, Button(_("Give clue"), controls.now("clue"))]]
    return [[Button(_("Give clue"), controls.now("clue"), ButtonStyle.primary)]]


def board(scene: CodenamesScene, controls: Controls, _: Language) -> BoardParts:
    view = scene.view
    if isinstance(view, Debrief):
        heading, prompt = prompts.ending(scene, view.board, _)
        recap = history.recap(view, _)
        status = lines(recap, small(lines(*_faces(view, _))))
        return BoardParts(image(view, view.board, heading, _), prompt, status)
    if view.turn.clue or view.sudden_death:
        single = scene.table.setup.options.get(PRESSES.name) == "one"
        heading, prompt = (
            prompts.guessing_heading(view, _),
            prompts.guessing(scene, view, single, _),
        )
        moves = guess_controls(view, single, controls, _)
    else:
        heading, prompt = prompts.clueing(scene, view, _)
        moves = _clue_controls(view, controls, _)
    finished = [
        _("All agents on the key of {team} are found.", team=name(side, _))
        for side in view.finished
    ]
    earlier = latest(history.clue_lines(view, view.turns[:-1]), _ROOM_FOR_CLUES)
    return BoardParts(
        image(view, view, heading, _),
        f"{EMOJI[heading.team.agent]} {prompt}" if heading.team else prompt,
        small(lines(score(view, _), *finished, *earlier)),
        idle(moves) if scene.computers_turn else moves,
        [
            Button(_(KEY_LABEL), controls.always("secret")),
            Button(_("Clues so far"), controls.always("clues")),
        ],
    )
