"""What only a spymaster sees: the key, and a clue to review."""

from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from cogs.codenames import prompts
from cogs.codenames.images import cards_image
from cogs.codenames.names import EMOJI, by_identity, description, key_lines, name
from cogs.codenames.types import PublicCodenames
from cogs.delivery.content import Dm
from cogs.match.presenter import BoardParts
from cogs.ui.components import Button, MatchIds
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, plain
from cogs.ui.message import Message
from games.codenames.board import Identity
from games.codenames.game import KeyCard, Question
from render.codenames.board import key_image
from render.codenames.header import Heading


def _key_line(key_card: KeyCard, identity: Identity, _: Language) -> str:
    board = key_card.board
    return ", ".join(
        ("~~{} {}~~ ✓" if card in board.covered else "{} {}").format(
            card, plain(description(board, card, _))
        )
        for card, behind in enumerate(key_card.key, 1)
        if behind is identity
    )


def _heading(key_card: KeyCard, _: Language) -> Heading:
    if key_card.board.duet:
        subtitle = _("Give clues for the ticked cards")
    else:
        subtitle = _("You give clues for {team}", team=name(key_card.team, _))
    return Heading(_("Your secret key"), subtitle, key_card.team)


def _key(key_card: KeyCard, _: Language) -> Message:
    board, team = key_card.board, name(key_card.team, _)
    if board.duet:
        role = N_(
            "{emoji} You are on the **{team}** side. Lead the other side to your agents, and away"
            " from your skulls. Their key is different."
        )
    else:
        role = N_(
            "{emoji} You are the spymaster of **{team}**. Lead your team to its cards, and away"
            " from the skull."
        )
    draw = partial(key_image, key_card, _heading(key_card, _))
    alt = _("The key card: each card framed by who is behind it. The text lists them.")
    titles = key_lines(duet=board.duet)
    # The long text comes first, so that the image is what a phone shows.
    return Message(
        lines(*(f"{_(title)}: {_key_line(key_card, who, _)}" for who, title in titles.items())),
        cards_image("key", board.cards, draw, alt),
        _(role, emoji=EMOJI[key_card.team.agent], team=team),
    )


def key(key_card: KeyCard, ids: MatchIds, _: Language) -> Message:
    """The key has pushed the board off the screen, so it brings the board's button along."""
    board = key_card.board
    on_turn = board.turn.team is key_card.team or board.either_may_start
    if not on_turn or board.turn.clue or board.sudden_death:
        return _key(key_card, _)
    give_clue = Button(_("Give clue"), ids.this_turn("clue"), ButtonStyle.primary)
    return replace(_key(key_card, _), rows=[[give_clue]])


def on_board(
    parts: BoardParts, public: PublicCodenames, key_card: KeyCard, _: Language
) -> BoardParts:
    """Show the key in place of the board, except while it would mislead its owner's guesses."""
    board, team = key_card.board, key_card.team
    guessing = board.turn.clue or board.sudden_death
    if board.duet and guessing and (board.sudden_death or board.guessers(board.turn) is team):
        return parts
    heading = prompts.guessing_heading(board, _) if guessing else _heading(key_card, _)
    assert parts.image
    known = by_identity(dict(enumerate(key_card.key, 1)), _, duet=board.duet)
    alt, text = (
        "; ".join([_("Your secret key"), *known, parts.image.alt]),
        lines(*known, parts.image.text),
    )
    image = cards_image("key", board.cards, partial(key_image, key_card, heading), alt, text)
    return replace(parts, image=image)


def review(question: Question, ids: MatchIds, _: Language) -> Message:
    text = _(
        "The other spymaster would like to give the clue **{word}**. Do you allow it?",
        word=plain(question.word),
    )
    allow = Button(_("Allow"), ids.this_turn("allow", question.number), ButtonStyle.success)
    reject = Button(_("Reject"), ids.this_turn("reject", question.number), ButtonStyle.danger)
    return Message(text, rows=[[allow, reject]])


def dms(key_card: KeyCard, ids: MatchIds, _: Language) -> list[Dm]:
    # The key is brought up to date when one of its team's turns starts with new cards covered.
    version = covered = 0
    for turn in key_card.board.turns:
        if turn.team is key_card.team:
            version = covered
        covered += len(turn.contacts)
    owed = [Dm("key", version, _("Your secret key for Codenames"), partial(_key, key_card, _))]
    if question := key_card.question:
        wanted = _("Please allow or reject a clue in Codenames")
        owed.append(Dm(f"review {question.number}", 0, wanted, partial(review, question, ids, _)))
    return owed
