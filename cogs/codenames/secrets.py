"""What only a spymaster sees: the key, and a clue to review."""

from functools import partial

from discord import ButtonStyle

from cogs.codenames import prompts
from cogs.codenames.images import cards_image
from cogs.codenames.names import EMOJI, by_identity, description, key_lines, name
from cogs.codenames.types import PublicCodenames
from cogs.delivery.content import Dm
from cogs.ui.components import Button, MatchIds
from cogs.ui.language import N_, Language
from cogs.ui.markup import lines, plain
from cogs.ui.message import Image, Message
from games.codenames.board import Identity
from games.codenames.game import KeyCard, Question
from render.codenames.board import key_image
from render.codenames.header import Heading


def _key_line(key_card: KeyCard, identity: Identity, _: Language) -> str:
    board, covered = key_card.board, _("covered")
    return ", ".join(
        (f"~~{{}} {{}}~~ ({covered})" if card in board.covered else "{} {}").format(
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


def _role(key_card: KeyCard, _: Language) -> str:
    if key_card.board.duet:
        role = N_(
            "{emoji} You are on the **{team}** side. Lead the other side to your agents, and away"
            " from your skulls. Their key is different."
        )
    else:
        role = N_(
            "{emoji} You are the spymaster of **{team}**. Lead your team to its cards, and away"
            " from the skull."
        )
    return _(role, emoji=EMOJI[key_card.team.agent], team=name(key_card.team, _))


def text(key_card: KeyCard, _: Language) -> str:
    """List the cards of each identity, and say what to do with them."""
    titles = key_lines(duet=key_card.board.duet)
    cards = (_.labelled(_(title), _key_line(key_card, who, _)) for who, title in titles.items())
    return lines(*cards, _role(key_card, _))


def _key(key_card: KeyCard, _: Language) -> Message:
    draw = partial(key_image, key_card, _heading(key_card, _))
    alt = _("The key card: each card framed by who is behind it. The text lists them.")
    # The long text comes first, so that the image is what a phone shows.
    return Message(text(key_card, _), cards_image("key", key_card.board.cards, draw, alt))


def misleads(key_card: KeyCard) -> bool:
    """Say whether its owner is guessing in Duet, where only the other side's key counts."""
    board = key_card.board
    guessing = board.turn.clue is not None and board.guessers(board.turn) is key_card.team
    return board.duet and (guessing or board.sudden_death)


def image(plain_board: Image, public: PublicCodenames, key_card: KeyCard, _: Language) -> Image:
    """Show the key in place of the board."""
    board, heading = key_card.board, _heading(key_card, _)
    if misleads(key_card):
        heading = Heading(_("Your secret key"), _("Guess by theirs, not by this one"))
    elif board.turn.clue:
        heading = prompts.guessing_heading(board, _)
    known = by_identity(dict(enumerate(key_card.key, 1)), _, duet=board.duet)
    alt = "; ".join([_("Your secret key"), *known, plain_board.alt])
    draw = partial(key_image, key_card, heading)
    return cards_image("key", board.cards, draw, alt, lines(*known, plain_board.text))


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
