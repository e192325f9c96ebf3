"""Pairs strangers, and keeps apart those who must not meet."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from games.refusal import Illegal, Refusal
from games.rules import P
from matches.games import AnyMatch, HostedGame
from matches.gate import Gate, Target
from matches.model import strangers
from matches.model.refusals import Reason
from matches.model.requests import Actor, Open
from matches.model.table import Setup, Table
from matches.storage.matches import MatchStore
from matches.storage.strangers import Search, StrangerStore


class Pairing(NamedTuple):
    """A new game, and the two searches that it has ended."""

    match: AnyMatch
    searches: tuple[Search, Search]


class Matchmaking:
    """Decides who may play with whom. The store sees to it that nobody is paired twice."""

    def __init__(
        self,
        searches: StrangerStore,
        matches: MatchStore,
        gate: Gate,
        games: Mapping[str, HostedGame],
        rng: Random,
        *,
        enabled: bool,
    ) -> None:
        self._searches = searches
        self._matches = matches
        self._gate = gate
        self._games = games
        self._rng = rng
        self.enabled = enabled

    async def game_of(self, player: int) -> AnyMatch | None:
        """Return the player's running game with a stranger. An unreadable one is closed."""
        if (channel := await self._searches.channel_of(player)) is None:
            return None
        try:
            return await self._matches.open_in(channel)
        except Refusal:
            await self._matches.close_unread(channel, self._gate.now())
            return None

    async def require_free(self, player: int) -> None:
        """Refuse a player who may not begin a game with a stranger now."""
        if not self.enabled:
            raise Illegal(Reason.NO_STRANGERS)
        if until := await self._searches.banned_until(player, self._gate.now()):
            raise Illegal(Reason.MAY_NOT_SEARCH, time=until)
        if await self.game_of(player):
            raise Illegal(Reason.ALREADY_WITH_A_STRANGER)

    async def require_both_free(self, table: Table[P], player: int) -> None:
        """Refuse another game between the same strangers. The cause can be the other's secret."""
        await self.require_free(player)
        if not await self._may_meet(player, strangers.other_than(table, player)):
            raise Illegal(Reason.STRANGER_UNAVAILABLE)

    async def pair(self, player: int) -> Pairing | None:
        """Open a game for a player who is searching, with whoever fits and has waited longest."""
        now = self._gate.now()
        for other in await self._searches.searches(now) if self.enabled else ():
            if (own := await self._searches.search_of(player, now)) is None:
                return None  # Another search has found this player meanwhile.
            if self._fit(own, other) and await self._may_meet(player, other.player):
                try:
                    return Pairing(await self._open(own, other), (own, other))
                except Illegal as refusal:
                    if refusal.reason is not Reason.STRANGER_UNAVAILABLE:
                        raise
        return None

    def _fit(self, one: Search, other: Search) -> bool:
        if one.player == other.player or one.game != other.game:
            return False
        return one.language == other.language or not self._games[one.game].rules.uses_language

    async def _may_meet(self, one: int, other: int) -> bool:
        store, now = self._searches, self._gate.now()
        for player in (one, other):
            if await store.banned_until(player, now) or await store.channel_of(player):
                return False
        return not await store.kept_apart(one, other)

    async def _open(self, own: Search, other: Search) -> AnyMatch:
        rules, channel = self._games[own.game].rules, -1 - self._rng.getrandbits(62)
        request = Open[object](
            0,
            channel,
            Setup(own.language, options=dict(rules.for_strangers or {})),
            languages=tuple((search.player, search.language) for search in (own, other)),
            deal=True,
            dms=tuple((search.player, search.channel) for search in (own, other)),
            strangers=True,
        )
        actor = Actor(own.player, own.language)
        return await self._gate.submit(Target(rules, channel), actor, request)
