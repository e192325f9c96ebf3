"""What the buttons and forms of Codenames do."""

from collections.abc import Mapping
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from cogs.codenames import companion, computers, history, lesson, secrets
from cogs.codenames.names import card_line, number_name
from cogs.codenames.packs import choosing
from cogs.shared import refusals
from cogs.shared.actions import submitting
from cogs.shared.controls import Button
from cogs.shared.forms import answers, form
from cogs.shared.game_visit import GameVisit, Handler
from cogs.shared.markup import mention, plain
from cogs.shared.post import Post
from games.codenames import clues, play
from games.codenames.board import Review, Team
from games.codenames.game import Briefing
from games.codenames.moves import GiveClue, Guess, Pass, Point, Verdict
from games.codenames.notation import parse_number, tidy
from games.codenames.seating import Place, Role
from games.refusal import Refusal
from matches.requests import Configure, Join, Play


async def give_clue(visit: GameVisit, move: GiveClue) -> None:
    _ = visit.language
    try:
        if not move.insist and await _warn_if_unknown(visit, move):
            return
        match = await visit.commit(Play(move))
    except Refusal as refusal:
        if refusal.reason not in clues.DOUBTS:
            raise
        await _offer_to_ask(visit, move, refusal)
        return
    asked = _(
        "I have asked the other spymaster about “{word}”. If they allow it, it is your clue.",
        word=plain(move.word),
    )
    pending = match.scene().view.review is Review.PENDING
    await visit.show(match, privately=Post(asked) if pending else None)


def _carrying(move: GiveClue, word: str) -> str:
    """A refusal stores nothing, so the clue rides in the id of a button that only its giver has."""
    meant = sum(1 << card for card in move.meant)
    return f"{clues.NUMBERS.index(move.number)}:{meant:x}:{word}"


def _carried(argument: str, *, ask: bool) -> GiveClue:
    number, bits, word = argument.split(":", 2)
    meant = int(bits, 16)
    cards = tuple(card for card in range(meant.bit_length()) if meant >> card & 1)
    return GiveClue(word, clues.NUMBERS[int(number)], cards, ask=ask, insist=True)


async def _warn_if_unknown(visit: GameVisit, move: GiveClue) -> bool:
    """A slip of the thumb would otherwise leave a computer to guess blindly."""
    (match, place), _ = await visit.to_move(), visit.language
    if not match.table.computers:
        return False
    scene = match.scene()
    await visit.services.gate.rehearse(await visit.target(), visit.actor, Play(move))
    word = tidy(move.word)
    if (computer := await computers.stumped_by(word, scene, scene.view, place)) is None:
        return False
    text = _(
        "{player} does not know the word “{word}”, and would have to guess blindly. Check the"
        " spelling, or give another clue.",
        player=mention(computer),
        word=plain(word),
    )
    controls = visit.presenter.controls(scene)
    again = Button(_("Give another clue"), controls.now("clue"), ButtonStyle.primary)
    anyway = Button(_("Give it anyway"), controls.now("insist", _carrying(move, word)))
    await visit.tell(Post(text, rows=[[again, anyway]]))
    return True


async def _offer_to_ask(visit: GameVisit, move: GiveClue, doubt: Refusal) -> None:
    scene, _ = (await visit.match()).scene(), visit.language
    if scene.view.duet:
        advice, label = _("If you think it is fair, you can give it anyway."), _("Give it anyway")
    else:
        advice = _("Give another clue, or ask the other spymaster in secret to allow this one.")
        label = _("Ask the other spymaster")
    clue = _carrying(move, str(doubt.details["word"]))
    ask = Button(label, visit.presenter.controls(scene).now("ask", clue), ButtonStyle.primary)
    text = f"{refusals.word(doubt, visit.presenter, _)} {advice}"
    await visit.tell(Post(text, rows=[[ask]]))


async def _open_clue_form(visit: GameVisit) -> None:
    (match, place), _ = await visit.to_move(), visit.language
    scene = match.scene()
    play.check_giver(scene.view, place)
    briefing: Briefing = match.secret(visit.actor.id)
    numbers = [SelectOption(label=number_name(n, _), value=str(n)) for n in clues.NUMBERS]
    cards = [
        SelectOption(label=card_line(briefing.board, card, _), value=str(card))
        for card in briefing.targets
    ]
    word: ui.TextInput[Any] = ui.TextInput(custom_id="word", max_length=clues.longest(scene.view))
    modal = form(
        _("Give a clue"),
        visit.presenter.controls(scene).now("clue-now"),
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
    await visit.interaction.response.send_modal(modal)


async def _clue_as_answered(visit: GameVisit) -> None:
    fields = answers(visit.data)
    meant = tuple(map(int, fields.get("meant", ())))
    await give_clue(visit, GiveClue(fields["word"][0], parse_number(fields["number"][0]), meant))


async def _review(visit: GameVisit) -> None:
    match, place = await visit.to_move()
    scene = match.scene()
    play.check_reviewer(scene.view, place)
    question = match.secret(visit.actor.id).question
    await visit.tell(secrets.review(question, visit.presenter.controls(scene), visit.language))


async def _clues(visit: GameVisit) -> None:
    board = history.board_of((await visit.match()).scene())
    await visit.tell(Post(history.all_clues(board, visit.language)))


async def _seat(visit: GameVisit) -> None:
    team, role = visit.argument.split(":")
    await visit.submit(Join((Place(Team(team), Role(role)),)))


PRESSES: Mapping[str, Handler] = {
    "seat": _seat,
    "clue": _open_clue_form,
    "clue-now": _clue_as_answered,
    "ask": lambda visit: give_clue(visit, _carried(visit.argument, ask=True)),
    "insist": lambda visit: give_clue(visit, _carried(visit.argument, ask=False)),
    "review": _review,
    "allow": lambda visit: visit.play(Verdict(int(visit.argument), allow=True)),
    "reject": lambda visit: visit.play(Verdict(int(visit.argument), allow=False)),
    "point": lambda visit: visit.play(Point(int(visit.argument))),
    "confirm": lambda visit: visit.play(Point(int(visit.argument), confirm=True)),
    "guess": lambda visit: visit.play(Guess(int(visit.argument))),
    "pass": submitting(Play(Pass())),
    "clues": _clues,
    "duet": submitting(Configure({"mode": "duet"})),
    "packs": choosing.choose,
    "lesson": lambda visit: visit.tell(lesson.lesson({"mode": visit.argument}, visit.language)),
    **companion.PRESSES,
}
