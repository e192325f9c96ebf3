"""The Duet campaign: its missions, and which of them a group may play."""

from collections.abc import Collection
from typing import NamedTuple

from games.codenames.cards import Kind
from games.codenames.words import BASE


class Mission(NamedTuple):
    """A Duet with limits of its own."""

    turns: int
    mistakes: int
    cards: Kind
    after: tuple[str, ...]  # Winning any of these unlocks it.
    pack: str = BASE


_PICTURES, _WORDS, _MIXED = Kind

# Easiest first, as `benchmarks.codenames.missions` measures them. The ids are stored.
MISSIONS = {
    "harbour": Mission(11, 11, _PICTURES, ()),
    "market": Mission(10, 5, _PICTURES, ("harbour",)),
    "beach": Mission(9, 3, _PICTURES, ("harbour",)),
    "station": Mission(11, 4, _MIXED, ("harbour",), "travel"),
    "orchard": Mission(11, 11, _MIXED, ("market",)),
    "castle": Mission(11, 3, _MIXED, ("market", "beach"), "fantasy"),
    "circus": Mission(8, 1, _PICTURES, ("beach", "station")),
    "library": Mission(11, 11, _WORDS, ("station",)),
    "bridge": Mission(9, 2, _MIXED, ("orchard",)),
    "museum": Mission(10, 2, _MIXED, ("orchard", "castle"), "history"),
    "cinema": Mission(11, 11, _WORDS, ("castle", "circus"), "film"),
    "theatre": Mission(8, 3, _MIXED, ("circus", "library"), "film"),
    "observatory": Mission(9, 9, _WORDS, ("library",)),
    "jungle": Mission(7, 0, _PICTURES, ("bridge", "museum")),
    "airport": Mission(10, 2, _WORDS, ("museum", "cinema"), "travel"),
    "desert": Mission(7, 1, _MIXED, ("cinema", "theatre")),
    "glacier": Mission(6, 0, _PICTURES, ("theatre", "observatory")),
    "ruins": Mission(9, 1, _WORDS, ("jungle", "airport"), "history"),
    "cave": Mission(8, 2, _WORDS, ("desert", "glacier"), "fantasy"),
    "volcano": Mission(6, 0, _WORDS, ("ruins", "cave")),
}


def unlocked(won: Collection[str]) -> list[str]:
    """List the missions that a group may play, given those that it has won."""
    return [
        name
        for name, mission in MISSIONS.items()
        if name in won or not mission.after or any(earlier in won for earlier in mission.after)
    ]


def to_play(wish: str | None, won: Collection[str]) -> str:
    """Return the mission that was wished for if it is unlocked, or else the easiest not yet won."""
    playable = unlocked(won)
    if wish and wish in playable:
        return wish
    return next((name for name in playable if name not in won), playable[-1])
