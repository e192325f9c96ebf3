"""The one way to change a match, for commands, buttons, forms, timers and computers alike."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Generic

from games.refusal import Illegal, Refusal
from games.rules import M, P, PickedCards, Rules, S, V, X, is_computer
from matches.concurrency import Locks
from matches.flood import FloodLimit
from matches.games import AnyMatch, Deal
from matches.model import flow, next_game, strangers
from matches.model.match import Match
from matches.model.refusals import Reason
from matches.model.requests import Actor, AskAgain, Entry, Open, Play, Request, Shuffle, SitOut
from matches.model.table import Phase
from matches.storage.database import locked_in_time
from matches.storage.matches import MatchStore
from matches.storage.saving import Outdated

log = logging.getLogger(__name__)

Clock = Callable[[], datetime]


@dataclass(frozen=True)
class Target(Generic[P, S, M, V, X]):
    """The match that a request is for: a channel's for a command, a certain one for a button."""

    rules: Rules[P, S, M, V, X]
    channel: int
    match: int | None = None
    turn: int | None = None
    revision: int | None = None  # A computer means the very position that it thought about.


def target_of(match: Match[P, S, M, V, X]) -> Target[P, S, M, V, X]:
    """Mean this match, whichever turn it has reached."""
    return Target(match.rules, match.table.channel, match.id)


class Gate:
    """Applies requests to matches one at a time, and commits each before anything is shown."""

    def __init__(self, store: MatchStore, flood: FloodLimit, clock: Clock, rng: Random) -> None:
        self._store = store
        self._flood = flood
        self._clock = clock
        self._rng = rng
        # By channel. Held from loading a match to committing it, and never while Discord is called.
        self._locks = Locks()
        self.on_commit: list[Callable[[AnyMatch], None]] = []

    def now(self) -> float:
        """Return the time in seconds since the epoch."""
        return self._clock().timestamp()

    async def find(self, target: Target[P, S, M, V, X]) -> Match[P, S, M, V, X]:
        """Load the open match that is meant, or refuse if it is over or has moved on."""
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

    def preview(
        self, match: Match[P, S, M, V, X], actor: Actor, request: Request[P, M]
    ) -> Match[P, S, M, V, X]:
        """Return what a request that needs no chance would lead to, and store nothing."""
        return flow.advance(match.rules, match, Entry(actor, request, self.now()))

    async def submit(
        self,
        target: Target[P, S, M, V, X],
        actor: Actor,
        request: Request[P, M],
        interaction: int | None = None,
        found: Match[P, S, M, V, X] | None = None,
    ) -> Match[P, S, M, V, X]:
        """Apply and commit a request, and return the new match.

        A caller that has just `found` the target passes it on, which saves loading it again.
        """
        async with locked_in_time(self._locks[target.channel]):
            if isinstance(request, Open):
                match = await self._occupant(target.channel)
                return await self._commit(target, match, actor, request, interaction)
            if found:
                with suppress(Outdated):
                    return await self._commit(target, found, actor, request, interaction)
            return await self._commit(target, await self.find(target), actor, request, interaction)

    async def open_next(
        self,
        target: Target[P, S, M, V, X],
        actor: Actor,
        interaction: int | None,
        defaults: Mapping[str, str] | None = None,
        *,
        deal: bool,
    ) -> Match[P, S, M, V, X]:
        """Open the next game for the players of one that has ended; strangers must both ask."""
        async with locked_in_time(self._locks[target.channel]):
            last = await self._ended(target)
            if last.table.strangers:
                other = strangers.other_than(last.table, actor.id)
                if not strangers.has_asked_again(last.table, other, self.now()):
                    return await self._commit(target, last, actor, AskAgain(), interaction)
            request = next_game.request(last, actor.id, self.now(), defaults, deal=deal)
            return await self._commit(target, None, actor, request, interaction)

    async def sit_out(
        self, target: Target[P, S, M, V, X], actor: Actor, interaction: int | None
    ) -> Match[P, S, M, V, X]:
        """Keep a player of a game that has ended out of the next one."""
        async with locked_in_time(self._locks[target.channel]):
            return await self._commit(
                target, await self._ended(target), actor, SitOut(), interaction
            )

    async def _ended(self, target: Target[P, S, M, V, X]) -> Match[P, S, M, V, X]:
        """The match that is meant, if it has ended and no other has followed."""
        last = await self._store.latest_in(target.channel)
        if last is None or last.id < (target.match or 0):
            raise Illegal(Reason.NO_GAME)  # It has been deleted.
        if last.id != target.match or last.table.phase is not Phase.ENDED:
            raise Illegal(Reason.TOO_LATE)
        return last

    async def _occupant(self, channel: int) -> AnyMatch | None:
        """The match that keeps a new one out of the channel. An unreadable one does not."""
        try:
            return await self._store.open_in(channel)
        except Refusal:
            await self._store.close_unread(channel, self.now())
            return None

    async def _commit(
        self,
        target: Target[P, S, M, V, X],
        before: Match[P, S, M, V, X] | None,
        actor: Actor,
        request: Request[P, M],
        interaction: int | None,
    ) -> Match[P, S, M, V, X]:
        rules, picked, seed, deals = target.rules, PickedCards(), 0, flow.deals(request)
        if deals:
            table = request if isinstance(request, Open) else before and before.table
            assert table
            players = {seat.player for seat in table.seats if not is_computer(seat.player)}
            people = players | {actor.id} if isinstance(request, Open) else players
            deal = Deal(table.server, table.channel, table.setup.choices, people)
            picked = await self._store.pick_cards(rules.name, deal, self._rng)
        if deals or isinstance(request, Shuffle):
            seed = self._rng.getrandbits(128)
        entry = Entry(
            actor, request, self.now(), seed, picked.cards, picked.stand_ins, picked.options
        )
        after = flow.advance(rules, before, entry)
        after = await self._store.save(after, entry, interaction, picked.seen)
        # Alone, a player could deal and stop without end. Computers pace the turns.
        among_people = deals and len(after.table.people) > 1
        if (isinstance(request, Play) or among_people) and before and before.turn != after.turn:
            self._flood.forgive(actor.id)
        if (phase := after.table.phase) is not (before.table.phase if before else Phase.LOBBY):
            log.info("Match %d of %s is now %s", after.id, rules.name, phase)
        for listener in self.on_commit:
            listener(after)
        return after
