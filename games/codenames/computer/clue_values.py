"""What a spymaster can expect of each clue, counted in agents found."""

import numpy as np

from games.codenames.computer.packed import Floats

_FURTHER = 2.5  # What each agent after the first is worth, since it saves a turn.
_TOO_FAINT = 20  # A penalty and not a ban: where no clue is good enough, the least bad is given.


def clue_values(
    agents: Floats, others: Floats, miss_costs: Floats, least: Floats, noise: float
) -> Floats:
    """Return the value of each clue, by number from 1 and clue, to a guesser picking by softmax.

    `agents` has the fits to the agents and `others` those to the other cards, by card and clue.
    `miss_costs` is what picking each of those would cost. `least` is how well a clue must fit its
    best agent, its second best and so on. `noise` is how far the guesser may misjudge a fit.
    """
    agents = -np.sort(-agents, axis=0)
    right, wrong = np.exp(agents / noise), np.exp(others / noise)
    all_wrong, all_costs = wrong.sum(0), (wrong * miss_costs).sum(0)
    worth = []
    going, total = np.ones_like(all_wrong), np.zeros_like(all_wrong)
    for found, (fits, needed) in enumerate(zip(agents, least, strict=False)):
        all_right = right[found:].sum(0)
        share = going / (all_right + all_wrong)
        going = share * all_right
        total = total + going * (_FURTHER if found else 1) - share * all_costs
        total -= _TOO_FAINT * (fits < needed)
        worth.append(total)
    return np.array(worth, np.float32)


def chance_of_all(agents: Floats, others: Floats, noise: float) -> Floats:
    """Return for each clue the log of the chance that such a guesser picks every agent in a row."""
    right = np.exp(np.sort(agents, axis=0) / noise).cumsum(0)
    return np.asarray(np.log(right / (right + np.exp(others / noise).sum(0))).sum(0))
