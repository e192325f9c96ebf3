"""The board of a match after its lobby. From its image to its last button, it fits a phone."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple

from discord import ButtonStyle

from cogs.match import stranger_board
from cogs.match.last_board import last_board
from cogs.match.news import clocks, news_line, notice_buttons, notices
from cogs.match.presenter import BoardParts, Presenter
from cogs.match.seats import join_button, seat_list, vacancy_list, vacancy_rows
from cogs.ui.components import Button, MatchIds, Row, disabled
from cogs.ui.language import Language, language
from cogs.ui.markup import lines, mentions, small
from cogs.ui.message import Message, for_listening
from games.rules import M, P, S, V, X
from matches.model.match import PublicMatch
from matches.model.strangers import is_kept_waiting
from matches.model.table import Phase, Table

_ROW = 5  # Buttons.
_COMPONENTS = 37  # Buttons with their rows. Two texts and the image make up Discord's 40.


class Reader(NamedTuple, Generic[X]):
    """The one player who sees a board, with their secret if they have one."""

    player: int
    secret: X | None
    in_words: bool = False  # They use a screen reader.
    panel: bool = False  # They have asked for it in private, beside the board.


def board_message(
    presenter: Presenter[P, S, M, V, X],
    public: PublicMatch[P, V],
    reader: Reader[X] | None = None,
    *,
    uninformed: Collection[int] = (),
    remarks: Sequence[str] = (),
) -> Message:
    """Write the board for a channel or one `reader`; no DM has reached the `uninformed`."""
    table, _ = public.table, language(public.table.setup.language)
    if reader and table.strangers and not table.seat(reader.player):
        message = stranger_board.after_leaving(presenter, public, _)
    elif table.phase is Phase.ENDED:
        parts = _parts(presenter, public, reader, _) if public.dealt else BoardParts(None, "")
        message = last_board(
            presenter, public, parts, reader.player if reader else None, remarks, _
        )
    else:
        message = _running(presenter, public, reader, uninformed, remarks, _)
    return for_listening(message) if reader and reader.in_words else message


def _parts(
    presenter: Presenter[P, S, M, V, X],
    public: PublicMatch[P, V],
    reader: Reader[X] | None,
    _: Language,
) -> BoardParts:
    ids, secrets = presenter.ids(public), presenter.secrets
    if reader and reader.in_words and presenter.in_words:
        seat = public.table.seat(reader.player)
        parts = presenter.in_words(public, seat.place if seat else None, ids, _)
    else:
        parts = presenter.board(public, ids, _)
    if not (
        secrets and reader and reader.secret is not None and public.table.phase is Phase.PLAYING
    ):
        return parts
    if reader.panel or reader.in_words:
        text = secrets.in_words if reader.in_words and secrets.in_words else secrets.text
        parts = replace(parts, status=lines(text(public, reader.secret, _), parts.status))
    if parts.image and (reader.panel or not secrets.misleads(reader.secret)):
        parts = replace(parts, image=secrets.image(parts.image, public, reader.secret, _))
    return parts


def _running(
    presenter: Presenter[P, S, M, V, X],
    public: PublicMatch[P, V],
    reader: Reader[X] | None,
    uninformed: Collection[int],
    remarks: Sequence[str],
    _: Language,
) -> Message:
    table, ids = public.table, presenter.ids(public)
    parts = _parts(presenter, public, reader, _)
    prompt, rows = _held_up(presenter, public, reader, _) or _moves(public, parts, reader, _)
    own = [*_private_button(presenter, ids, reader, _), Button(_("More"), ids.any_turn("more"))]
    if rows and len(rows[-1]) + len(own) <= _ROW:
        rows = [*rows[:-1], [*rows[-1], *own]]
    else:
        rows = [*rows, own]
    top_row = list(notice_buttons(table, ids, _))
    if not (reader or public.vacancies):
        top_row += join_button(presenter, public, _)
    room = _COMPONENTS - sum(1 + len(row) for row in rows) - 1
    # What can scroll off a phone goes first, so that the image stays close to its buttons.
    above = lines(
        parts.status,
        news_line(presenter, public, parts),
        small(seat_list(presenter, public, _)) if public.turn == 1 else None,
        small(lines(_closed_dms(presenter, table, uninformed, _), *remarks)),
        *notices(table, _),
    )
    below = lines(prompt, small(lines(*clocks(table, _))))
    return Message(above, parts.image, below, rows, top_row[:room])


def _held_up(
    presenter: Presenter[P, S, M, V, X],
    public: PublicMatch[P, V],
    reader: Reader[X] | None,
    _: Language,
) -> tuple[str, list[Row]] | None:
    """The prompt and the buttons of a game that cannot go on as it is."""
    table, ids = public.table, presenter.ids(public)
    if public.vacancies and table.strangers:
        return _("Go on with a computer, or stop?"), stranger_board.choices(ids.any_turn("fill"), _)
    if reader and is_kept_waiting(public, reader.player) and reader.player not in public.waiting:
        rows = stranger_board.choices(ids.any_turn("replace-stranger"), _)
        return _("Wait some more, go on with a computer, or stop?"), rows
    if public.vacancies:
        places = vacancy_list(presenter, public, _)
        prompt = _("⏸️ The game is waiting for someone to take a seat: {places}.", places=places)
        return prompt, [*vacancy_rows(presenter, public, _), []]
    if table.paused:
        prompt = _(
            "⏸️ The game is paused. Next to play: {players}", players=mentions(public.waiting)
        )
        return prompt, [[Button(_("Resume"), ids.any_turn("resume"), ButtonStyle.success)]]
    return None


def _moves(
    public: PublicMatch[P, V], parts: BoardParts, reader: Reader[X] | None, _: Language
) -> tuple[str, list[Row]]:
    if not reader or reader.player in public.waiting:
        return parts.prompt, list(parts.moves)
    prompt = _("Waiting for {players}.", players=mentions(public.waiting))
    return parts.prompt if public.computers_turn else prompt, disabled(parts.moves)


def _private_button(
    presenter: Presenter[P, S, M, V, X], ids: MatchIds, reader: Reader[X] | None, _: Language
) -> list[Button]:
    """It opens the private board, or on that board brings it up to date."""
    custom_id, secrets = ids.any_turn("secret"), presenter.secrets
    if reader and reader.panel:
        return [Button(_("Refresh") if reader.in_words else None, custom_id, emoji="🔄")]
    if not secrets or (reader and (reader.in_words or reader.secret is None)):
        return []
    on_the_board = reader and reader.secret is not None and not secrets.misleads(reader.secret)
    return [] if on_the_board else [Button(_(secrets.label), custom_id)]


def _closed_dms(
    presenter: Presenter[P, S, M, V, X], table: Table[P], uninformed: Collection[int], _: Language
) -> str:
    players = mentions(seat.player for seat in table.seats if seat.player in uninformed)
    if not (players and presenter.secrets):
        return ""
    return _(
        "📪 {players}: I can't send you a DM. Press **{button}** instead.",
        players=players,
        button=_(presenter.secrets.label),
    )


def muted_headline(_: Language) -> str:
    """Say why a board has no text."""
    return _("This server's AutoMod blocks a word in this game, so the board has no text.")


def muted_board(public: PublicMatch[P, V], board: Message) -> Message:
    """Strip a board of all text that could hold a word of the players."""
    table, _ = public.table, language(public.table.setup.language)
    image = board.image and replace(board.image, alt=_("The board"), text="")
    waiting = public.waiting and _("Next to play: {players}", players=mentions(public.waiting))
    text = lines(small(muted_headline(_)), *notices(table, _))
    return replace(board, text=text, image=image, below=lines(waiting or None, *clocks(table, _)))
