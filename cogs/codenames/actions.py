"""What the buttons and forms of Codenames do."""

from collections.abc import Mapping

from discord import ButtonStyle, SelectOption, ui

from cogs.codenames import companion, computers, history, lesson, missions, recap, secrets
from cogs.codenames.history import board_of
from cogs.codenames.names import card_line, number_name
from cogs.codenames.packs import choosing
from cogs.codenames.types import CodenamesContext, CodenamesHandler
from cogs.interactions import refusals
from cogs.match import joining
from cogs.ui.components import Button
from cogs.ui.markup import mention, plain
from cogs.ui.message import Message
from cogs.ui.modals import answers, modal
from games.codenames import clues, play
from games.codenames.board import Review, Team
from games.codenames.moves import GiveClue, Guess, Pass, Point, Unmark, Verdict
from games.codenames.notation import parse_number
from games.codenames.seating import Place, Role, acting_as
from games.codenames.spelling import tidy
from games.refusal import Refusal
from matches.model.requests import Configure, Play


async def give_clue(ctx: CodenamesContext, move: GiveClue) -> None:
    _ = ctx.language
    try:
        if not move.insist and await _warn_if_unknown(ctx, move):
            return
        match = await ctx.commit(Play(move))
    except Refusal as refusal:
        if refusal.reason not in clues.DOUBTS:
            raise
        await _offer_to_ask(ctx, move, refusal)
        return
    asked = _(
        "I have asked the other spymaster about “{word}”. If they allow it, it is your clue.",
        word=plain(move.word),
    )
    pending = board_of(match.public()).review is Review.PENDING
    await ctx.show(match, privately=Message(asked) if pending else None)


def _clue_to_argument(move: GiveClue, word: str) -> str:
    """A refusal stores nothing, so the clue rides in the id of a button that only its giver has."""
    meant = sum(1 << card for card in move.meant)
    return f"{clues.NUMBERS.index(move.number)}:{meant:x}:{word}"


def _clue_from_argument(argument: str, *, ask: bool) -> GiveClue:
    number, bits, word = argument.split(":", 2)
    meant = int(bits, 16)
    cards = tuple(card for card in range(meant.bit_length()) if meant >> card & 1)
    return GiveClue(word, clues.NUMBERS[int(number)], cards, ask=ask, insist=True)


async def _warn_if_unknown(ctx: CodenamesContext, move: GiveClue) -> bool:
    """A slip of the thumb would otherwise leave a computer to guess blindly."""
    (match, place), _ = await ctx.match_and_place(), ctx.language
    if not match.table.computers:
        return False
    public = match.public()
    await ctx.preview(Play(move))
    word = tidy(move.word)
    if (
        computer := await computers.computer_not_knowing(word, public, board_of(public), place)
    ) is None:
        return False
    text = _(
        "{player} does not know the word “{word}”, and would have to guess blindly. Check the"
        " spelling, or give another clue.",
        player=mention(computer),
        word=plain(word),
    )
    ids = ctx.presenter.ids(public)
    again = Button(_("Give another clue"), ids.this_turn("clue"), ButtonStyle.primary)
    anyway = Button(_("Give it anyway"), ids.this_turn("insist", _clue_to_argument(move, word)))
    await ctx.reply(Message(text, rows=[[again, anyway]]))
    return True


async def _offer_to_ask(ctx: CodenamesContext, move: GiveClue, doubt: Refusal) -> None:
    public, _ = (await ctx.match()).public(), ctx.language
    if board_of(public).duet:
        advice, label = _("If you think it is fair, you can give it anyway."), _("Give it anyway")
    else:
        advice = _("Give another clue, or ask the other spymaster in secret to allow this one.")
        label = _("Ask the other spymaster")
    clue = _clue_to_argument(move, str(doubt.details["word"]))
    ids = ctx.presenter.ids(public)
    ask = Button(label, ids.this_turn("ask", clue))
    again = Button(_("Give another clue"), ids.this_turn("clue"), ButtonStyle.primary)
    text = f"{refusals.explain(doubt, ctx.wording, _)} {advice}"
    await ctx.reply(Message(text, rows=[[again], [ask]]))


async def _open_clue_form(ctx: CodenamesContext) -> None:
    (match, place), _ = await ctx.match_and_place(), ctx.language
    public = match.public()
    play.check_giver(board_of(public), acting_as(place, board_of(public)))
    key_card = match.secret(ctx.actor.id)
    assert key_card  # Whoever may give a clue has one.
    numbers = [SelectOption(label=number_name(n, _), value=str(n)) for n in clues.NUMBERS]
    cards = [
        SelectOption(label=card_line(key_card.board, card, _), value=str(card))
        for card in key_card.targets
    ]
    word: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="word", max_length=clues.longest(board_of(public))
    )
    form = modal(
        _("Give a clue"),
        ctx.presenter.ids(public).this_turn("clue-now"),
        ui.Label(text=_("Your word"), component=word),
        ui.Label(
            text=_("How many cards does it fit?"),
            component=ui.Select(custom_id="number", options=numbers, required=True),
        ),
        ui.Label(
            text=_("Which ones do you mean?"),
            description=_("Optional. It stays secret until the game is over."),
            component=ui.Select(
                custom_id="meant",
                options=cards,
                min_values=0,
                max_values=len(cards),
                required=False,
            ),
        ),
    )
    await ctx.interaction.response.send_modal(form)


async def _clue_as_answered(ctx: CodenamesContext) -> None:
    fields = answers(ctx.data)
    meant = tuple(map(int, fields.get("meant", ())))
    await give_clue(ctx, GiveClue(fields["word"][0], parse_number(fields["number"][0]), meant))


async def _review(ctx: CodenamesContext) -> None:
    match, place = await ctx.match_and_place()
    public = match.public()
    play.check_reviewer(board_of(public), place)
    key_card = match.secret(ctx.actor.id)
    question = key_card.question if key_card else None
    assert question  # A reviewer has one.
    await ctx.reply(secrets.review(question, ctx.presenter.ids(public), ctx.language))


async def _clues(ctx: CodenamesContext) -> None:
    board = board_of((await ctx.match()).public())
    await ctx.reply(Message(history.all_clues(board, ctx.language)))


async def _seat(ctx: CodenamesContext) -> None:
    team, role = ctx.argument.split(":")
    await joining.join(ctx, (Place(Team(team), Role(role)),))


PRESSES: Mapping[str, CodenamesHandler] = {
    "seat": _seat,
    "clue": _open_clue_form,
    "clue-now": _clue_as_answered,
    "ask": lambda ctx: give_clue(ctx, _clue_from_argument(ctx.argument, ask=True)),
    "insist": lambda ctx: give_clue(ctx, _clue_from_argument(ctx.argument, ask=False)),
    "review": _review,
    "allow": lambda ctx: ctx.play(Verdict(int(ctx.argument), allow=True)),
    "reject": lambda ctx: ctx.play(Verdict(int(ctx.argument), allow=False)),
    "point": lambda ctx: ctx.play(Point(int(ctx.argument))),
    "confirm": lambda ctx: ctx.play(Point(int(ctx.argument), confirm=True)),
    "guess": lambda ctx: ctx.play(Guess(int(ctx.argument))),
    "unmark": lambda ctx: ctx.play(Unmark()),
    "pass": lambda ctx: ctx.play(Pass()),
    "clues": _clues,
    "duet": lambda ctx: ctx.submit(Configure({"mode": "duet"})),
    "mode": lambda ctx: ctx.submit(Configure({"mode": ctx.argument})),
    "packs": choosing.choose,
    "mission": missions.choose,
    "recap": recap.post,
    "lesson": lambda ctx: ctx.reply(lesson.lesson({"mode": ctx.argument}, ctx.language)),
    **companion.PRESSES,
}
