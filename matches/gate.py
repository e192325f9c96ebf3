"""The one way to change a match, for commands, buttons, forms, timers and computers alike."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Any

from games.refusal import Illegal, Refusal
from games.rules import AnyRules, PickedCards
from matches.codenames.packs import Packs
from matches.concurrency import Locks
from matches.flood import FloodLimit
from matches.model import flow, hosting
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import Actor, AnyRequest, Entry, Open, Play, Shuffle
from matches.model.table import Phase
from matches.storage.database import holding
from matches.storage.matches import MatchStore

log = logging.getLogger(__name__)

Clock = Callable[[], datetime]


@dataclass(frozen=True)
class Target:
    """A command means the game in its channel. A button means one match, and often one turn."""

    rules: AnyRules
    channel: int
    match: int | None = None
    turn: int | None = None
    revision: int | None = None  # A computer means the very position that it thought about.


class Gate:
    def __init__(
        self, store: MatchStore, packs: Packs, flood: FloodLimit, clock: Clock, rng: Random
    ) -> None:
        self._store = store
        self._packs = packs
        self._flood = flood
        self._clock = clock
        self._rng = rng
        # Held from loading a match to committing it, and never while Discord is called.
        self._locks = Locks()
        self.on_commit: list[Callable[[Match], None]] = []

    def now(self) -> float:
        return self._clock().timestamp()

    async def find(self, target: Target) -> Match:
        """The open match that is meant."""
        match = await self._store.open_in(target.channel)
        if target.match is not None and (match is None or match.id != target.match):
            raise Illegal(Reason.GAME_ENDED)
        if match is None:
            raise Illegal(Reason.NO_GAME)
        if match.rules.name != target.rules.name:
            raise Illegal(Reason.OTHER_GAME, game=match.rules.name)
        if target.turn not in (None, match.turn) or target.revision not in (None, match.revision):
            raise Illegal(Reason.TOO_LATE)
        return match

    async def preview(self, target: Target, actor: Actor, request: AnyRequest) -> Match:
        """What a request that needs no chance would lead to. Nothing is stored."""
        match = await self.find(target)
        return flow.advance(match.rules, match, Entry(actor, request, self.now()))

    async def submit(
        self, target: Target, actor: Actor, request: AnyRequest, interaction: int | None = None
    ) -> Match:
        async with holding(self._locks[target.channel]):
            if isinstance(request, Open):
                match = await self._occupant(target.channel)
            else:
                match = await self.find(target)
            return await self._commit(target, match, actor, request, interaction)

    async def _occupant(self, channel: int) -> Match | None:
        """The match that keeps a new one out of the channel. An unreadable one does not."""
        try:
            return await self._store.open_in(channel)
        except Refusal:
            await self._store.give_up_on(channel, self.now())
            return None

    async def rematch(self, target: Target, actor: Actor, interaction: int | None) -> Match:
        async with holding(self._locks[target.channel]):
            last = await self._store.latest_in(target.channel)
            if last is None or last.id < (target.match or 0):
                raise Illegal(Reason.NO_GAME)  # It has been deleted.
            if last.id != target.match or last.table.phase is not Phase.ENDED:
                raise Illegal(Reason.TOO_LATE)
            request = hosting.rematch(last, actor.id, self.now())
            return await self._commit(target, None, actor, request, interaction)

    async def _commit(
        self,
        target: Target,
        before: Match | None,
        actor: Actor,
        request: AnyRequest,
        interaction: int | None,
    ) -> Match:
        rules, draw, seed = target.rules, PickedCards((), ()), 0
        if flow.deals(request):
            opened: Any = before.table if before else request
            seen = await self._store.seen(target.channel, rules.name)
            own_cards = await self._packs.cards(opened.server, *opened.setup.packs)
            # Large packs take too long to sort through for the event loop.
            draw = await asyncio.to_thread(
                rules.draw, opened.setup.choices, own_cards, seen, self._rng
            )
        if flow.deals(request) or request == Shuffle():
            seed = self._rng.getrandbits(128)
        entry = Entry(actor, request, self.now(), seed, draw.cards, draw.stand_ins)
        after = flow.advance(rules, before, entry)
        after = await self._store.save(after, entry, interaction, draw.seen)
        # Alone, a player could deal and stop without end. Computers pace the turns.
        among_people = flow.deals(request) and len(after.table.people) > 1
        if (isinstance(request, Play) or among_people) and before and before.turn != after.turn:
            self._flood.forgive(actor.id)
        if (phase := after.table.phase) is not (before.table.phase if before else Phase.LOBBY):
            log.info("Match %d of %s is now %s", after.id, rules.name, phase)
        for listener in self.on_commit:
            listener(after)
        return after
