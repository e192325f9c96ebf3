"""Writes what delivery sends, with the presenter of each match's game."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from cogs.delivery.content import Dm
from cogs.delivery.origin import link_to
from cogs.match.anonymity import anonymous, anonymous_text
from cogs.match.board import Reader, board_message, muted_board, muted_headline
from cogs.match.lobby import lobby_message
from cogs.match.news import headline, ping
from cogs.match.presenter import AnyPresenter, Presenter
from cogs.ui.components import Link
from cogs.ui.language import Language, language
from cogs.ui.markup import lines, small
from cogs.ui.message import Message
from games.rules import M, P, S, V, X
from matches.model.match import Match, PublicMatch
from matches.model.table import Location, Phase, Table
from matches.services import Services


def _with_link_back(dm: Dm, table: Table[P], _: Language) -> Message:
    message, url = dm.write(), link_to(Location(table.server, table.channel))
    return replace(message, rows=[*message.rows, [Link(_("Back to the game"), url)]])


def _public(match: Match[P, S, M, V, X], at: Location) -> PublicMatch[P, V]:
    """Strangers who need no common language each have the board in their own."""
    public, table = match.public(), match.table
    own = table.languages.get(at.reader or 0)
    if not (table.strangers and own) or match.rules.uses_language:
        return public
    setup = replace(table.setup, language=own)
    return replace(public, table=replace(table, setup=setup))


def _line(text: str, public: PublicMatch[P, V], at: Location) -> str:
    _ = language(public.table.setup.language)
    return anonymous_text(text, at.reader, _) if at.reader else text


class MatchContent:
    """The `Content` of all registered games."""

    def __init__(self, services: Services, presenters: Mapping[str, AnyPresenter]) -> None:
        self._services = services
        self._presenters = presenters

    def _presenter(self, match: Match[P, S, M, V, X]) -> Presenter[P, S, M, V, X]:
        return self._presenters[match.rules.name]

    def headline(self, match: Match[P, S, M, V, X], at: Location, *, muted: bool) -> str:
        public = _public(match, at)
        if muted:
            return muted_headline(language(public.table.setup.language))
        return _line(headline(self._presenter(match), public), public, at)

    def ping(
        self, match: Match[P, S, M, V, X], at: Location, players: Sequence[int], *, muted: bool
    ) -> str:
        public = _public(match, at)
        return _line(ping(self._presenter(match), public, players, muted=muted), public, at)

    async def board(
        self,
        match: Match[P, S, M, V, X],
        at: Location,
        unreachable: Collection[int],
        *,
        muted: bool,
        clock_will_wait: bool,
    ) -> Message:
        presenter, public = self._presenter(match), _public(match, at)
        _, strangers = language(public.table.setup.language), self._services.matchmaking.enabled
        if public.table.phase is Phase.LOBBY:
            warn = presenter.lobby.warnings
            warnings = await warn(public, self._services, _) if warn else ()
            board = lobby_message(presenter, public, warnings, strangers=strangers)
        else:
            reader = Reader(at.reader, match.secret(at.reader)) if at.reader else None
            board = board_message(presenter, public, unreachable, reader)
        if clock_will_wait:
            notice = _("💤 I may not post here by myself, so this clock waits for the next press.")
            board = replace(board, below=lines(board.below, small(notice)))
        board = muted_board(public, board) if muted else board
        return anonymous(board, at.reader, _) if at.reader else board

    def dms(self, match: Match[P, S, M, V, X], player: int) -> Iterable[Dm]:
        presenter, table = self._presenter(match), match.table
        secret = match.secret(player) if table.phase is Phase.PLAYING else None
        if secret is None or presenter.secrets is None or table.dms:  # There the board has it.
            return ()
        _ = language(table.languages.get(player, table.setup.language))
        dms = presenter.secrets.dms(secret, presenter.ids(match.public()), _)
        return [dm._replace(write=partial(_with_link_back, dm, table, _)) for dm in dms]
