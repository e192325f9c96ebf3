"""Whom a change must ping."""

from games.rules import M, P, S, V, X, is_computer
from matches.model import strangers
from matches.model.match import Match
from matches.model.requests import AskAgain, Entry, Recover, Seen, SitOut, Unseen
from matches.model.table import Event, Phase


def called(
    before: Match[P, S, M, V, X], after: Match[P, S, M, V, X], entry: Entry[P, M]
) -> tuple[int, ...] | None:
    """List whom a new board should ping, or return None if editing the old one is enough."""
    old, new = before.table, after.table
    if isinstance(entry.request, Recover | Unseen | Seen | SitOut):
        return None  # The news is old, and has been told.
    if summoned := tuple(s.player for s in new.summonses if not old.summoned(s.player)):
        return summoned
    if new.strangers and (told := _strangers_to_tell(before, after, entry)):
        return told
    if new.reminded and not old.reminded:
        return tuple(player for player in after.waiting if player in new.people)
    if new.news.event is Event.MOVED and new.phase is Phase.PLAYING:
        # Nobody needs calling to a computer's turn, nor a lone player back from one.
        lone = is_computer(entry.actor.id) and len(new.people) == 1
        if lone or after.computers_turn:
            return None
    moved_on = (after.turn, new.phase, after.running) != (before.turn, old.phase, before.running)
    due = [p for p in after.waiting if after.running and (moved_on or p not in before.waiting)]
    if new.news.event is Event.REPLACED:
        due += filter(None, (new.news.other, new.news.player))
    people = tuple(p for p in dict.fromkeys(due) if p != entry.actor.id and not is_computer(p))
    proposed = new.stop_vote not in (None, old.stop_vote)
    return people if people or moved_on or proposed else None


def _strangers_to_tell(
    before: Match[P, S, M, V, X], after: Match[P, S, M, V, X], entry: Entry[P, M]
) -> tuple[int, ...]:
    """They watch no channel, so they are told of more than their turns."""
    old, new = before.table, after.table
    if not before.dealt:
        return tuple(new.people)
    if new.news.event is Event.OVERDUE:
        return tuple(p for p in new.people if strangers.is_kept_waiting(after.public(), p))
    asked = entry.request == AskAgain() or new.stop_vote not in (None, old.stop_vote)
    if asked or (new.phase, new.people) != (old.phase, old.people):
        return tuple(player for player in old.people if player != entry.actor.id)
    return ()
