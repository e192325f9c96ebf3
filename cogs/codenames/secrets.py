"""What only a spymaster sees: the key, and a clue to review."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from cogs.codenames.names import EMOJI, KEY_LINES, description, name
from cogs.shared.controls import Button, Controls
from cogs.shared.language import Language
from cogs.shared.markup import lines, plain
from cogs.shared.post import Image, Post
from cogs.shared.presenter import Letter
from games.codenames.board import Identity
from games.codenames.game import Briefing, Question
from render.codenames.board import Heading, key_image


def _key_line(briefing: Briefing, identity: Identity, _: Language) -> str:
    board = briefing.board
    cards = [
        ("~~{} {}~~ ✓" if card in board.covered else "{} {}").format(
            card, description(board, card, _)
        )
        for card, behind in enumerate(briefing.key, 1)
        if behind is identity
    ]
    return f"{_(KEY_LINES[identity])}: {', '.join(cards)}"


def _key(briefing: Briefing, _: Language) -> Post:
    team = name(briefing.team, _)
    heading = Heading(_("Your secret key"), _("You give clues for {team}", team=team))
    alt = _("The key card: each picture framed by who is behind it. The text lists them.")
    # The long text comes first, so that the image is what a phone shows.
    return Post(
        lines(*(_key_line(briefing, identity, _) for identity in Identity)),
        Image("key.png", partial(key_image, briefing, heading), alt),
        _(
            "{emoji} You are the spymaster of **{team}**. Lead your team to its pictures, and away"
            " from the skull.",
            emoji=EMOJI[briefing.team.agent],
            team=team,
        ),
    )


def key(briefing: Briefing, controls: Controls, _: Language) -> Post:
    """The key has pushed the board off the screen, so it brings the board's button along."""
    turn = briefing.board.turn
    if turn.team is not briefing.team or turn.clue:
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
    owed = [Letter("key", edition, _key(briefing, _))]
    if question := briefing.question:
        owed.append(Letter(f"review {question.number}", 0, review(question, controls, _)))
    return owed
