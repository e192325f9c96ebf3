"""Runs `keycard` with seeded deals, so that a test meets the same games in every run.

python -m tests.support.seeded [ARGUMENT ...]
"""

import runpy
import secrets
import signal
from functools import partial
from random import Random


def seed_the_deals(seed):
    secrets.SystemRandom = partial(Random, seed)


if __name__ == "__main__":
    seed_the_deals(0)
    # A shell makes background jobs ignore Ctrl+C, which is how the tests stop the demo.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    runpy.run_module("bot", run_name="__main__")
