"""What a trap would bring. Its pattern is hidden even from its owner, so all are tried."""

from functools import cache

import numpy as np

from games.codinca import actions, box
from games.codinca.computer.arrangements import BITS, FACINGS, placements
from games.codinca.computer.distances import Keys, matching
from games.codinca.computer.plans import Plans
from games.codinca.computer.steps import NO_STEP, Ints
from games.codinca.moves import Side

SIDES = tuple(Side)


@cache
def _facings() -> Ints:
    """[placement, side, trap]: the faces that it leaves there."""
    faces = [[list(actions.turned(trap, side)) for trap in box.TRAPS] for side in SIDES]
    gold = (np.array(faces) == "G").astype(np.uint8).transpose(2, 0, 1)
    facings: Ints = (gold[placements()] * BITS[:, None, None].astype(np.uint8)).sum(1, np.uint8)
    return facings


def with_trap(plans: Plans, keys: Keys) -> Plans:
    """Follow each plan with a trap: a row for each side, and within it for each pattern."""
    placed = plans.tiles // FACINGS
    tiles = placed[:, :, None, None] * FACINGS + _facings()[placed]
    tiles = np.moveaxis(tiles, 1, -1).reshape(-1, placed.shape[1])
    plans = plans.only(np.arange(len(placed)).repeat(len(SIDES) * len(box.TRAPS)))
    return plans._replace(
        tiles=tiles,
        last=np.full_like(plans.last, NO_STEP),
        ghosts=plans.ghosts - 1,
        laid=matching(keys, tiles[:, 0]),
    )
