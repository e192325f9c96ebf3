"""Runs `keycard` with seeded deals, so that a test meets the same games in every run.

python -m tests.support.seeded [ARGUMENT ...]
"""

import runpy
import secrets
from functools import partial
from random import Random


def seed_the_deals(seed):
    secrets.SystemRandom = partial(Random, seed)


if __name__ == "__main__":
    seed_the_deals(0)
    runpy.run_module("bot", run_name="__main__")
