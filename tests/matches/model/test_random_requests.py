"""Any request by anyone, in both games."""

import copy
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.interactions import refusals
from cogs.match.board import board_message
from cogs.registry import PRESENTERS
from cogs.ui.language import language
from games.codenames import moves as codenames
from games.codenames.seating import GUESSING_ROLES, PLACES, SHARED
from games.codinca import moves as codinca
from games.codinca.altar import CELLS, LINES, Element
from games.refusal import Refusal
from games.rules import Level, Result
from matches.model import flow, requests
from matches.model.requests import Actor, Play
from matches.model.table import Phase
from matches.storage.formats import formats_of
from tests.support.codinca import BASICS, good_action
from tests.support.tables import CODENAMES, CODINCA, MODERATOR, dealt

cells, cards, players = st.sampled_from(CELLS), st.integers(0, 26), st.integers(1, 5)
MOVES = {
    CODENAMES: st.one_of(
        st.builds(
            codenames.GiveClue,
            st.sampled_from(["sea", "sea horse"]) | st.text(max_size=8),
            st.sampled_from([0, 1, 3, "unlimited"]),
            ask=st.booleans(),
        ),
        st.just(codenames.GiveClue("sky", 2)),
        st.builds(codenames.Verdict, st.integers(1, 2), st.booleans()),
        st.builds(codenames.Guess, cards),
        st.builds(codenames.Point, cards, st.booleans()),
        st.sampled_from([codenames.Pass(), codenames.Unmark()]),
    ),
    CODINCA: st.one_of(
        st.sampled_from(BASICS),
        st.builds(codinca.Flip, cells, st.booleans()),
        st.builds(codinca.Push, st.sampled_from(list(LINES))),
        st.builds(codinca.Rotate, cells, st.sampled_from(codinca.ANGLES)),
        st.builds(codinca.Trap),
        st.builds(codinca.Touch, cells),
        st.sampled_from([codinca.Hold(), codinca.Undo(), codinca.End()]),
    ),
}


def other_requests(places):
    return st.one_of(
        st.builds(requests.Join, st.lists(st.sampled_from(places), max_size=1).map(tuple)),
        st.builds(requests.Replace, players, st.none() | players),
        st.builds(requests.Replace, players, computer=st.sampled_from(Level)),
        st.sampled_from([requests.AddComputer(), requests.Fill()]),
        st.sampled_from([requests.Leave(), requests.Pause(), requests.Resume(), requests.Answer()]),
    )


def steps(rules):
    """Mostly moves by the player on turn (None), so that games get somewhere."""
    anyone = players.map(Actor) | st.just(MODERATOR)
    places = (*PLACES, SHARED) if rules is CODENAMES else list(Element)
    on_turn = st.tuples(st.none(), MOVES[rules].map(Play))
    rest = st.tuples(anyone, MOVES[rules].map(Play) | other_requests(places))
    step = st.integers(0, 7).flatmap(lambda n: on_turn if n else rest)
    return st.lists(st.tuples(step, st.sampled_from([0, 0, 0, 70])), min_size=25, max_size=50)


def play_out(rules, data):
    """Yields the sitting after each request, with the match before it and any refusal."""
    options = {name: st.sampled_from(values) for name, values in rules.options.items()}
    sitting = dealt(rules, 4, timer=60, **data.draw(st.fixed_dictionaries(options)))
    for (actor, request), seconds in data.draw(steps(rules)):
        sitting.wait(seconds)
        waiting = sitting.match.public().waiting
        before = copy.deepcopy((sitting.table, sitting.match.state))
        try:
            sitting.do(actor or Actor(waiting[0] if waiting else 1), request)
        except Refusal as refusal:
            yield sitting, before, refusal
        else:
            yield sitting, before, None


both_games = pytest.mark.parametrize("rules", [CODENAMES, CODINCA], ids=lambda rules: rules.name)


@both_games
@given(data=st.data())
def test_a_refusal_changes_nothing_and_everything_can_be_put_into_words(rules, data):
    presenter = PRESENTERS[rules.name]
    for sitting, before, refusal in play_out(rules, data):
        if refusal:
            assert (sitting.table, sitting.match.state) == before
            assert refusals.explain(refusal, presenter.wording, language("de"))
        else:
            assert "None" not in board_message(presenter, sitting.match.public()).text


@both_games
@given(data=st.data())
def test_what_is_stored_loads_equal_and_the_log_replays_to_the_same_match(rules, data):
    formats = formats_of(rules)

    def reloaded(adapter, value):
        return adapter.validate_json(adapter.dump_json(value, warnings="error"))

    for sitting, _, _ in play_out(rules, data):
        assert reloaded(formats.table, sitting.table) == sitting.table
        assert reloaded(formats.state, sitting.match.state) == sitting.match.state
    log = [reloaded(formats.entry, entry) for entry in sitting.log]
    assert flow.replay(rules, log)[-1] == sitting.match


@given(data=st.data())
def test_codinca_conserves_its_tiles_and_nobody_holds_a_second_hand(data):
    for sitting, (_, before), _ in play_out(CODINCA, data):
        board = sitting.match.state.board
        assert sorted((t.number, t.element) for t in board.altar.tiles) == sorted(
            (t.number, t.element) for t in before.board.altar.tiles
        )
        assert Counter(tile.element for tile in board.altar.tiles) == dict.fromkeys(Element, 4)
        assert all(0 <= player.ghosts <= 3 for player in board.players.values())
        past = sitting.table.past
        assert len({seat.player for seat in past}) == len({(s.player, s.place) for s in past})


@given(data=st.data())
def test_codenames_conserves_its_key_and_nobody_guesses_by_it(data):
    have_seen_it = set()
    for sitting, (_, before), _ in play_out(CODENAMES, data):
        game, seats = sitting.match.state, sitting.table.seats
        assert (game.key, game.board.cards) == (before.key, before.board.cards)
        contacts = game.board.contacts
        assert len({(c.card, game.board.duet and c.side) for c in contacts}) == len(contacts)
        assert all(game.face(c.side.other)[c.card - 1] is c.identity for c in contacts)
        have_seen_it |= {seat.player for seat in seats if sitting.match.secret(seat.player)}
        assert have_seen_it.isdisjoint(s.player for s in seats if s.place.role in GUESSING_ROLES)


def test_a_whole_game_of_codinca_replays():
    sitting, rng = dealt(CODINCA, 3), Random(0)
    while sitting.table.phase is Phase.PLAYING:
        sitting.do(sitting.on_turn, Play(good_action(sitting.match.state, rng)))
    assert flow.replay(CODINCA, sitting.log)[-1] == sitting.match
    results = Counter(each.result for each in flow.results(sitting.match))
    assert results == {Result.WIN: 1, Result.LOSS: 2}
