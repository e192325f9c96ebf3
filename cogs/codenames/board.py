"""The board as the channel sees it."""

from collections.abc import Mapping
from functools import partial

from discord import ButtonStyle

from cogs.codenames import history
from cogs.codenames.history import CodenamesScene
from cogs.codenames.names import (
    EMOJI,
    IDENTITIES,
    KEY_LINES,
    PRESSES,
    card_line,
    clue_text,
    name,
    number_name,
)
from cogs.shared.controls import Button, Controls, Row
from cogs.shared.language import N_, Language
from cogs.shared.markup import latest, lines, mentions, small
from cogs.shared.post import Image
from cogs.shared.presenter import BoardParts
from games.codenames.board import Board, Identity, Review, Team
from games.codenames.game import Debrief
from games.codenames.seating import places
from render.codenames.board import Heading, board_image
from render.drawing import can_write

KEY_LABEL = N_("Show my key")

# A message holds 4,000 characters, and the board's text form may need 1,500 of them.
_ROOM_FOR_CLUES = 300
_ROOM_FOR_THE_RECAP = 1600


def _score(board: Board, _: Language) -> str:
    orange, violet = (board.agents_left(team) for team in Team)
    return _("Agents to find: Orange {orange}, Violet {violet}", orange=orange, violet=violet)


def _guesses_left(board: Board, _: Language) -> str:
    if (left := board.turn.guesses_left) is None:
        return _("any number of guesses")
    return _.plural("{count} guess left", "{count} guesses left", left)


def _image(view: Board | Debrief, board: Board, heading: Heading, _: Language) -> Image:
    known: Mapping[int, Identity] = (
        dict(enumerate(view.key, 1)) if isinstance(view, Debrief) else board.covered
    )
    cards = {card: card_line(board, card, _) for card in range(1, board.grid.size + 1)}
    text = [
        f"{line} ({_(IDENTITIES[known[card]])})" if card in known else line
        for card, line in cards.items()
    ]
    # Alt text is short, so the identities come first and the pictures as far as there is room.
    found = [
        f"{_(title)}: {', '.join(numbers)}"
        for identity, title in KEY_LINES.items()
        if (numbers := [str(card) for card in cards if known.get(card) is identity])
    ]
    alt = "; ".join([heading.title, *found, *cards.values()])
    return Image("board.png", partial(board_image, view, heading), alt, lines(*text))


def _grid(board: Board, action: str, controls: Controls, _: Language) -> list[Row]:
    covered, marked = board.covered, {card for player, card in board.marks}

    def button(card: int) -> Button:
        control = controls.now(action, card)
        if card in covered:
            return Button(None, control, emoji=EMOJI[covered[card]], enabled=False)
        if card in marked:
            # An id of its own, so that two impatient taps on the bare number only mark it.
            confirm = controls.now("confirm", card)
            return Button(_("Guess {card}?", card=card), confirm, ButtonStyle.primary)
        return Button(str(card), control)

    columns = board.grid.columns
    return [
        [button(row * columns + column + 1) for column in range(columns)]
        for row in range(board.grid.rows)
    ]


def _marks(board: Board, _: Language) -> list[str]:
    return [
        _(
            "👉 **{card}**, marked by {players}",
            card=card,
            players=mentions(player for player, marked in board.marks if marked == card),
        )
        for card in sorted({card for player, card in board.marks})
    ]


def _guessing(
    scene: CodenamesScene, board: Board, controls: Controls, _: Language
) -> tuple[Heading, str, list[Row]]:
    clue, left = board.turn.clue, _guesses_left(board, _)
    assert clue
    single = scene.table.setup.options.get(PRESSES.name) == "one"
    if single:
        how = _("Tap a number to guess that picture.")
    else:
        how = _("Tap a number to mark it, again to guess.")
    prompt = _(
        "{players}, which pictures fit {clue}? ({left})",
        players=mentions(scene.waiting),
        clue=clue_text(clue),
        left=left,
    )
    rows = _grid(board, "guess" if single else "point", controls, _)
    rows.append([Button(_("Pass"), controls.now("pass"), enabled=bool(board.turn.contacts))])
    word = clue.word if can_write(clue.word) else _("Clue")  # The text still shows it.
    heading = Heading(f"{word} · {number_name(clue.number, _)}", left)
    return heading, lines(prompt, *_marks(board, _), small(how)), rows


def _clueing(
    scene: CodenamesScene, board: Board, controls: Controls, _: Language
) -> tuple[Heading, str, list[Row]]:
    heading = Heading(_("{team} gives a clue", team=name(board.turn.team, _)))
    player = mentions(scene.waiting)
    if board.review is Review.PENDING:
        prompt = _("{player}, please allow or reject the clue in secret.", player=player)
        review = Button(_("Review clue"), controls.now("review"), ButtonStyle.primary)
        return heading, prompt, [[review, Button(_("Give clue"), controls.now("clue"))]]
    if board.relaxed:
        ask = N_("{player}, give your team a clue: a word or title, and how many pictures it fits.")
    else:
        ask = N_("{player}, give your team a clue: one word, and how many pictures it fits.")
    prompt = _(ask, player=player)
    return heading, prompt, [[Button(_("Give clue"), controls.now("clue"), ButtonStyle.primary)]]


def _ending(scene: CodenamesScene, debrief: Debrief, _: Language) -> BoardParts:
    board, prompt = debrief.board, ""
    heading = Heading(_("Game stopped"))
    if board.outcome and (winner := board.winner):
        if board.outcome.by_assassin:
            why = _("{team} met the assassin", team=name(winner.other, _))
        else:
            why = _("All of its agents are found")
        heading = Heading(_("{team} wins!", team=name(winner, _)), why)
        winners = mentions(scene.table.players(*places(winner)))
        prompt = f"## {EMOJI[winner.agent]} {heading.title}\n{why}. 🏆 {winners}"
    recap = history.recap(debrief, _, _ROOM_FOR_THE_RECAP)
    return BoardParts(_image(debrief, board, heading, _), prompt, recap)


def board(scene: CodenamesScene, controls: Controls, _: Language) -> BoardParts:
    view = scene.view
    if isinstance(view, Debrief):
        return _ending(scene, view, _)
    heading, prompt, moves = (_guessing if view.turn.clue else _clueing)(scene, view, controls, _)
    earlier = latest(history.clue_lines(view.turns[:-1]), _ROOM_FOR_CLUES)
    return BoardParts(
        _image(view, view, heading, _),
        f"{EMOJI[view.turn.team.agent]} {prompt}",
        small(lines(_score(view, _), *earlier)),
        moves,
        [
            Button(_(KEY_LABEL), controls.always("secret")),
            Button(_("Clues so far"), controls.always("clues")),
        ],
    )
