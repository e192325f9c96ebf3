"""The live message of a match after its lobby: the board, or its end."""

from collections.abc import Collection
from dataclasses import replace
from typing import Generic, NamedTuple

from discord import ButtonStyle

from cogs.match import stranger_board
from cogs.match.news import headline, notice_buttons, notices
from cogs.match.presenter import Presenter
from cogs.match.seats import seat_rows, vacancy_list
from cogs.ui.components import Button, Row, disabled
from cogs.ui.language import Language, language
from cogs.ui.markup import lines, mentions, small
from cogs.ui.message import Message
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


def board_message(
    presenter: Presenter[P, S, M, V, X],
    public: PublicMatch[P, V],
    unreachable: Collection[int] = (),
    reader: Reader[X] | None = None,
) -> Message:
    """Write the board for a channel or one `reader`; the `unreachable` players take no DMs."""
    table, ids = public.table, presenter.ids(public)
    _, news = language(table.setup.language), headline(presenter, public)
    if not public.dealt:
        return Message(news)
    if reader and table.strangers and not table.seat(reader.player):
        return stranger_board.after_leaving(presenter, public, news, _)
    parts = presenter.board(public, ids, _)
    if table.phase is Phase.ENDED and reader and table.strangers:
        return stranger_board.at_the_end(presenter, public, reader.player, news, parts, _)
    if table.phase is Phase.ENDED:
        rematch = Button(_("Rematch"), ids.any_turn("rematch"), ButtonStyle.primary)
        below = lines(parts.prompt, parts.status)
        return Message(news, parts.image, below, [[rematch] if table.people else []])
    if presenter.secrets and reader and reader.secret is not None:
        parts = presenter.secrets.on_board(parts, public, reader.secret, _)
    if public.vacancies and table.strangers:
        prompt = _("Go on with a computer, or stop?")
        rows = stranger_board.choices(ids.any_turn("fill"), _)
    elif reader and is_kept_waiting(public, reader.player) and reader.player not in public.waiting:
        prompt = _("Wait some more, go on with a computer, or stop?")
        rows = stranger_board.choices(ids.any_turn("replace-stranger"), _)
    elif public.vacancies:
        places = vacancy_list(presenter, public, _)
        prompt = _("⏸️ The game is waiting for someone to take a seat: {places}.", places=places)
        rows = seat_rows(presenter, public, _)
    elif table.paused:
        prompt = _(
            "⏸️ The game is paused. Next to play: {players}", players=mentions(public.waiting)
        )
        rows = [[Button(_("Resume"), ids.any_turn("resume"), ButtonStyle.success)]]
    elif reader and reader.player not in public.waiting and not public.computers_turn:
        prompt = _("Waiting for {players}.", players=mentions(public.waiting))
        rows = disabled(parts.moves)
    else:
        prompt, rows = parts.prompt, list(parts.moves)
    first, closed_dms = list(notice_buttons(table, ids, _)), ""
    if presenter.secrets:
        first.append(Button(label := _(presenter.secrets.label), ids.any_turn("secret")))
        closed_dms = _closed_dms(table, unreachable, label, _)
    rows = _with_last_row(rows, first, parts.extras, Button(_("More"), ids.any_turn("more")))
    # What can scroll off a phone goes first, so that the image stays close to its buttons.
    above = lines(news, small(closed_dms), parts.status)
    return Message(above, parts.image, lines(prompt, *notices(table, _)), rows)


def _with_last_row(rows: list[Row], first: Row, extras: Row, more: Button) -> list[Row]:
    last = [*first, *extras, more]
    if sum(1 + len(row) for row in [*rows, last]) > _COMPONENTS:
        last = [*first, more]
    if rows and len(rows[-1]) + len(last) <= _ROW:
        return [*rows[:-1], [*rows[-1], *last]]
    return [*rows, last]


def _closed_dms(table: Table[P], unreachable: Collection[int], button: str, _: Language) -> str:
    players = mentions(seat.player for seat in table.seats if seat.player in unreachable)
    return players and _(
        "📪 {players}: I can't send you a DM. Press **{button}** instead.",
        players=players,
        button=button,
    )


def muted_headline(_: Language) -> str:
    """Say why a board has no text."""
    return _("This server's AutoMod blocks a word in this game, so the board has no text.")


def muted_board(public: PublicMatch[P, V], board: Message) -> Message:
    """Strip a board of all text that could hold a word of the players."""
    _ = language(public.table.setup.language)
    image = board.image and replace(board.image, alt=_("The board"), text="")
    waiting = public.waiting and _("Next to play: {players}", players=mentions(public.waiting))
    below = lines(waiting or None, *notices(public.table, _))
    return Message(small(muted_headline(_)), image, below, board.rows)
