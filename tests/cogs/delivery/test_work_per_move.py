"""A move does each thing once."""

import cProfile
import pstats

from cogs.match.board import board_message
from matches.model import flow
from matches.model.match import Match
from matches.storage.matches import MatchStore
from matches.storage.outbox import Outbox


def calls(profile, function):
    code = function.__code__
    counts = pstats.Stats(profile).stats[code.co_filename, code.co_firstlineno, code.co_name]
    return counts[1]


async def test_a_guess_loads_advances_and_writes_out_its_match_once(night):
    spymaster, operative, *_ = await night.deal_codenames()
    await night.slash(spymaster, "codenames clue", word="sea", number="2")
    game = await night.state()
    card = game.targets(game.board.turn.team)[0]
    await night.press(operative, f"{card:02}")
    with cProfile.Profile() as profile:
        await night.press(operative, f"{card:02}")
    assert calls(profile, MatchStore.open_in) == 1
    assert calls(profile, flow.advance) == 1
    assert calls(profile, Outbox.read) == 1
    assert calls(profile, Match._public.func) == 1
    assert calls(profile, board_message) == 1
