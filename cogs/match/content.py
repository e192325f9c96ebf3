"""Writes what delivery sends, with the presenter of each match's game."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from cogs.delivery.content import Dm
from cogs.match.board import board_message, muted_board, muted_headline
from cogs.match.news import headline, ping
from cogs.match.presenter import AnyPresenter, Presenter
from cogs.ui.components import Link
from cogs.ui.language import Language, language
from cogs.ui.markup import lines, small
from cogs.ui.message import Message
from games.rules import M, P, S, V, X
from matches.model.match import Match
from matches.model.table import Phase, Table
from matches.services import Services


def _with_link_back(dm: Dm, table: Table[P], _: Language) -> Message:
    message, url = dm.write(), f"https://discord.com/channels/{table.server}/{table.channel}"
    return replace(message, rows=[*message.rows, [Link(_("Back to the game"), url)]])


class MatchContent:
    """The `Content` of all registered games."""

    def __init__(self, services: Services, presenters: Mapping[str, AnyPresenter]) -> None:
        self._services = services
        self._presenters = presenters

    def _presenter(self, match: Match[P, S, M, V, X]) -> Presenter[P, S, M, V, X]:
        return self._presenters[match.rules.name]

    def headline(self, match: Match[P, S, M, V, X], *, muted: bool) -> str:
        if muted:
            return muted_headline(language(match.table.setup.language))
        return headline(self._presenter(match), match.public())

    def ping(self, match: Match[P, S, M, V, X], players: Sequence[int], *, muted: bool) -> str:
        return ping(self._presenter(match), match.public(), players, muted=muted)

    async def board(
        self,
        match: Match[P, S, M, V, X],
        unreachable: Collection[int],
        *,
        muted: bool,
        clock_will_wait: bool,
    ) -> Message:
        presenter, public = self._presenter(match), match.public()
        warnings: Sequence[str] = ()
        _ = language(public.table.setup.language)
        if presenter.lobby.warnings and public.table.phase is Phase.LOBBY:
            warnings = await presenter.lobby.warnings(public, self._services, _)
        board = board_message(presenter, public, unreachable, warnings)
        if clock_will_wait:
            notice = _("💤 I may not post here by myself, so this clock waits for the next press.")
            board = replace(board, below=lines(board.below, small(notice)))
        return muted_board(public, board) if muted else board

    def dms(self, match: Match[P, S, M, V, X], player: int) -> Iterable[Dm]:
        presenter, table = self._presenter(match), match.table
        secret = match.secret(player) if table.phase is Phase.PLAYING else None
        if secret is None or presenter.secrets is None:
            return ()
        _ = language(table.languages.get(player, table.setup.language))
        dms = presenter.secrets.dms(secret, presenter.ids(match.public()), _)
        return [dm._replace(write=partial(_with_link_back, dm, table, _)) for dm in dms]
