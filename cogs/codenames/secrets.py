"""What only a spymaster sees: the key, and a clue to review."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from cogs.codenames.names import EMOJI, description, key_lines, name
from cogs.shared.controls import Button, Controls
from cogs.shared.language import N_, Language
from cogs.shared.markup import lines, plain
from cogs.shared.post import Image, Post
from cogs.shared.presenter import Letter
from games.codenames.board import Identity
from games.codenames.game import Briefing, Question
from render.codenames.board import key_image
from render.codenames.canvas import file_name, photos_in
from render.codenames.header import Heading


def _key_line(briefing: Briefing, identity: Identity, _: Language) -> str:
    board = briefing.board
    return ", ".join(
        ("~~{} {}~~ ✓" if card in board.covered else "{} {}").format(
            card, plain(description(board, card, _))
        )
        for card, behind in enumerate(briefing.key, 1)
        if behind is identity
    )


def _key(briefing: Briefing, _: Language) -> Post:
    board, team = briefing.board, name(briefing.team, _)
    if board.duet:
        subtitle = _("Give clues for the ticked cards")
        role = N_(
            "{emoji} You are on the **{team}** side. Lead the other side to your agents, and away"
            " from your skulls. Their key is different."
        )
    else:
        subtitle = _("You give clues for {team}", team=team)
        role = N_(
            "{emoji} You are the spymaster of **{team}**. Lead your team to its cards, and away"
            " from the skull."
        )
    draw = partial(key_image, briefing, Heading(_("Your secret key"), subtitle, briefing.team))
    alt = _("The key card: each card framed by who is behind it. The text lists them.")
    titles = key_lines(duet=board.duet)
    # The long text comes first, so that the image is what a phone shows.
    return Post(
        lines(*(f"{_(title)}: {_key_line(briefing, who, _)}" for who, title in titles.items())),
        Image(file_name("key", board.cards), draw, alt, photos=photos_in(board.cards)),
        _(role, emoji=EMOJI[briefing.team.agent], team=team),
    )


def key(briefing: Briefing, controls: Controls, _: Language) -> Post:
    """The key has pushed the board off the screen, so it brings the board's button along."""
    board = briefing.board
    on_turn = board.turn.team is briefing.team or board.either_may_start
    if not on_turn or board.turn.clue or board.sudden_death:
        return _key(briefing, _)
    give_clue = Button(_("Give clue"), controls.now("clue"), ButtonStyle.primary)
    return replace(_key(briefing, _), rows=[[give_clue]])


def review(question: Question, controls: Controls, _: Language) -> Post:
    text = _(
        "The other spymaster would like to give the clue **{word}**. Do you allow it?",
        word=plain(question.word),
    )
    allow = Button(_("Allow"), controls.now("allow", question.number), ButtonStyle.success)
    reject = Button(_("Reject"), controls.now("reject", question.number), ButtonStyle.danger)
    return Post(text, rows=[[allow, reject]])


def letters(briefing: Briefing, controls: Controls, _: Language) -> list[Letter]:
    # The key is brought up to date when one of its team's turns starts with new cards covered.
    edition = covered = 0
    for turn in briefing.board.turns:
        if turn.team is briefing.team:
            edition = covered
        covered += len(turn.contacts)
    owed = [Letter("key", edition, partial(_key, briefing, _))]
    if question := briefing.question:
        owed.append(Letter(f"review {question.number}", 0, partial(review, question, controls, _)))
    return owed
