"""Writes what delivery sends, with the presenter of each match's game."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from cogs.delivery.content import Dm
from cogs.delivery.origin import link_to
from cogs.match.board import Reader, board_message, muted_board, muted_headline
from cogs.match.last_board import evening_score
from cogs.match.lobby import lobby_message
from cogs.match.naming import as_shown_to, text_as_shown_to
from cogs.match.news import headline, ping, seat_change
from cogs.match.presenter import AnyPresenter, Presenter
from cogs.ui.components import Link
from cogs.ui.language import Language, language
from cogs.ui.message import Message
from games.rules import M, P, S, V, X
from matches.model.match import Match, PublicMatch
from matches.model.table import Location, Phase, Table
from matches.services import Services


def _link_back(table: Table[P], _: Language) -> Link:
    return Link(_("Back to the game"), link_to(Location(table.server, table.channel)))


def _language_of(player: int, table: Table[P]) -> Language:
    return language(table.languages.get(player, table.setup.language))


def _in_language(public: PublicMatch[P, V], code: str) -> PublicMatch[P, V]:
    setup = replace(public.table.setup, language=code)
    return replace(public, table=replace(public.table, setup=setup))


def _public(match: Match[P, S, M, V, X], at: Location) -> PublicMatch[P, V]:
    """Strangers who need no common language each have the board in their own."""
    public, table = match.public(), match.table
    own = table.languages.get(at.reader or 0)
    if not (table.strangers and own) or match.rules.uses_language:
        return public
    return _in_language(public, own)


def _line(text: str, public: PublicMatch[P, V], at: Location) -> str:
    return text_as_shown_to(text, at.reader, language(public.table.setup.language))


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

    def history(
        self, match: Match[P, S, M, V, X], at: Location, after_turn: int, *, muted: bool
    ) -> tuple[list[str], int]:
        presenter, public = self._presenter(match), _public(match, at)
        turns = (
            presenter.history(public, language(public.table.setup.language)) if public.dealt else {}
        )
        told = [line for turn, line in turns.items() if turn > after_turn and not muted]
        told += seat_change(presenter, public)
        return [_line(line, public, at) for line in told], max(turns, default=after_turn)

    async def board(
        self,
        match: Match[P, S, M, V, X],
        at: Location,
        uninformed: Collection[int],
        *,
        muted: bool,
        clock_will_wait: bool,
    ) -> Message:
        presenter, public = self._presenter(match), _public(match, at)
        _, strangers = language(public.table.setup.language), self._services.matchmaking.enabled
        remarks = await self._evening(match, _)
        if clock_will_wait:
            remarks.append(
                _("💤 I may not post here by myself, so this clock waits for the next press.")
            )
        if public.table.phase is Phase.LOBBY:
            warn = presenter.lobby.warnings
            remarks += await warn(public, self._services, _) if warn else ()
            show = presenter.lobby.preview
            preview = show(public, presenter.ids(public), self._services, _) if show else None
            board = lobby_message(presenter, public, remarks, preview, strangers=strangers)
        else:
            reader = await self._reader(match, at.reader) if at.reader else None
            board = board_message(presenter, public, reader, uninformed=uninformed, remarks=remarks)
        board = muted_board(public, board) if muted else board
        return as_shown_to(board, at.reader, _)

    async def panel(
        self, match: Match[P, S, M, V, X], player: int, _: Language, *, in_dm: bool
    ) -> Message:
        reader, public = await self._reader(match, player), _in_language(match.public(), _.code)
        remarks = await self._evening(match, _)
        board = board_message(
            self._presenter(match), public, reader._replace(panel=True), remarks=remarks
        )
        if match.table.dms:
            return as_shown_to(board, player, _)
        back = [_link_back(match.table, _)] if in_dm else []
        return as_shown_to(replace(board, top_row=[*board.top_row, *back]), None, _)

    async def _reader(self, match: Match[P, S, M, V, X], player: int) -> Reader[X]:
        in_words = await self._services.preferences.uses_screen_reader(player)
        return Reader(player, match.secret(player), in_words)

    async def _evening(self, match: Match[P, S, M, V, X], _: Language) -> list[str]:
        if (phase := match.table.phase) is Phase.PLAYING:
            return []
        # The board of a first game says who has won it anyway.
        fewest = 1 if phase is Phase.LOBBY else 2
        return evening_score(await self._services.store.evening(match), _, fewest=fewest)

    def dms(self, match: Match[P, S, M, V, X], player: int) -> Iterable[Dm]:
        presenter, table, secret = self._presenter(match), match.table, match.secret(player)
        if secret is None or presenter.secrets is None or table.dms:  # There the board has it.
            return ()
        _ = _language_of(player, table)
        if presenter.secrets.dms is None:
            notification = _("Your cards for {game}", game=presenter.title)
            # Both only rise. The cue tells of a pause or the end, which begin no turn.
            return [Dm("hand", match.turn + table.cue, notification, None)]
        if table.phase is not Phase.PLAYING:
            return ()
        return presenter.secrets.dms(secret, presenter.ids(match.public()), _)

    async def dm(self, match: Match[P, S, M, V, X], player: int, dm: Dm) -> Message:
        _ = _language_of(player, match.table)
        if dm.write is None:
            return await self.panel(match, player, _, in_dm=True)
        message = dm.write()
        return replace(message, rows=[*message.rows, [_link_back(match.table, _)]])
