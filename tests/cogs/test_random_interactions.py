"""Any command or press by anyone, in both games and all places, with time and restarts."""

import asyncio
import logging
import re
from contextlib import AsyncExitStack
from functools import wraps
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
import simcord
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from bot import Settings, create_bot
from cogs.codenames.names import by_identity
from cogs.codinca.names import key_in_words, key_name
from cogs.registry import PRESENTERS
from cogs.ui.language import language
from games.codenames.game import key_card
from games.codenames.seating import GUESSING_ROLES
from games.codinca.game import hand
from matches.model.table import Phase
from matches.model.timeouts import DAY
from tests.support import payloads, random_player, simulation
from tests.support.dm import paired
from tests.support.night import PLACES, Night
from tests.support.random_player import TEXTS

USER, BOOLEAN, INTEGER, ATTACHMENT = 6, 5, 4, 11

# What is on offer depends on the game, so a step is a seed for choosing among it.
seeds = st.integers(0, 2**32).map(Random)


class OneTask:
    """Hypothesis takes its steps synchronously, and simcord must be left in the task it entered."""

    def __init__(self):
        self.runner, self._steps = asyncio.Runner(), asyncio.Queue()
        self._task = self.runner.get_loop().create_task(self._work())

    async def _work(self):
        while True:
            step, done = await self._steps.get()
            try:
                done.set_result(await step)
            except Exception as error:
                done.set_exception(error)

    def do(self, step):
        loop = self.runner.get_loop()
        self._steps.put_nowait((step, done := loop.create_future()))
        loop.run_until_complete(done)


def in_the_loop(step):
    @wraps(step)
    def run(self, *arguments, **options):
        self.loop.do(step(self, *arguments, **options))

    return run


def subcommands(command, path=""):
    path = f"{path} {command['name']}".strip()
    if any(option["type"] in (1, 2) for option in command["options"]):
        for option in command["options"]:
            yield from subcommands(option, path)
    else:
        yield path, command["options"]


class RandomInteractions(RuleBasedStateMachine):
    def __init__(self, place):
        super().__init__()
        self.place = place
        self.loop, self.exits = OneTask(), AsyncExitStack()
        self.errors = BufferingHandler(1000)
        self.errors.setLevel(logging.ERROR)
        self.private = []  # Each private answer, with whoever got it.
        self.secrets = set()  # Each player with the texts that they have had a right to.
        self.checked = 0

    @initialize(
        opening=st.sampled_from(["codinca", "codenames", "duet", "trio"]),
        timer=st.sampled_from([0, 60]),
    )
    @in_the_loop
    async def deal(self, opening, timer):
        folder, rng = Path(self.exits.enter_context(TemporaryDirectory())), Random(3)
        logging.getLogger().addHandler(self.errors)
        self.exits.callback(logging.getLogger().removeHandler, self.errors)
        bots = await self.exits.enter_async_context(AsyncExitStack())

        def new_bot():
            bot = create_bot(Settings(database=folder / "keycard.db"), rng=rng)
            bots.push_async_callback(bot.close)
            return bot

        world = simcord.run(new_bot(), shard_count=1, settle_timeout=20)
        monkeypatch = self.exits.enter_context(pytest.MonkeyPatch.context())
        self.night = night = Night(
            await self.exits.enter_async_context(world), new_bot, monkeypatch
        )
        if self.place == "dms":
            await paired(night, "codinca" if opening == "codinca" else "codenames")
        else:
            night.move_to(self.place)
            await getattr(night, f"deal_{opening}")(timer=timer)
        registered = simulation.registered_commands(night.env)
        self.commands = [found for command in registered for found in subcommands(command)]

    async def someone(self, rng):
        """Often a player whose move it is, so that games get somewhere."""
        night, on_turn = self.night, {p for match in await self.matches() for p in match.waiting}
        waiting = [player for player in night.people if player.id in on_turn]
        player = rng.choice([*night.people, night.moderator, *waiting * 6])
        return player.user if self.place == "dms" else player

    async def matches(self):
        services = self.night.env.bot.services
        numbers = await services.database.read("SELECT id FROM matches")
        return [await services.store.by_id(number) for (number,) in numbers]

    def value(self, option, rng):
        if option.get("choices"):
            return rng.choice(option["choices"])["value"]
        values = {
            USER: [p.user if self.place == "dms" else p for p in self.night.people],
            BOOLEAN: [True, False],
            INTEGER: [0, 5, 30],
            ATTACHMENT: [("words.txt", b"moon, sun")],
        }
        return rng.choice(values.get(option["type"], TEXTS))

    def keep(self, player, answer):
        if answer and answer.private:
            self.private.append((player, answer))

    @rule(rng=seeds)
    @in_the_loop
    async def command(self, rng):
        player, (name, options) = await self.someone(rng), rng.choice(self.commands)
        given = {
            o["name"]: self.value(o, rng) for o in options if o["required"] or rng.random() < 0.3
        }
        where = () if self.place == "dms" else (self.night.channel,)
        result = await player.slash(*where, name, **given)
        self.keep(player, await random_player.answer_to(self.night, player, result, rng))

    async def use(self, player, seen, rng):
        if usable := random_player.usable(seen):
            answer = await random_player.use(self.night, player, seen, rng.choice(usable), rng)
            self.keep(player, answer)

    @rule(rng=seeds)
    @in_the_loop
    async def press_on_the_board(self, rng):
        for _ in range(3):
            player = await self.someone(rng)
            shown = self.night.messages(player.dm_channel if self.place == "dms" else None)
            if board := next((seen for seen in reversed(shown) if seen.controls), None):
                await self.use(player, board, rng)
                await self.note_rights()

    @rule(rng=seeds)
    @in_the_loop
    async def press_in_a_panel_however_old(self, rng):
        if panels := [(player, seen) for player, seen in self.private if seen.controls]:
            await self.use(*rng.choice([*panels, *panels[-1:] * len(panels)]), rng)

    @rule(seconds=st.sampled_from([3, 3, 3, 61, 301, 901, DAY]), restart=st.booleans())
    @in_the_loop
    async def time_passes(self, seconds, restart):
        if restart:
            await self.night.restart()
        await self.night.wait(seconds)

    async def note_rights(self):
        seats = [(m, seat) for m in await self.matches() if m.state for seat in m.table.seats]
        for match, seat in seats:
            if secret := rightful_secret(match, seat.place):
                presenter = PRESENTERS[match.rules.name]
                for code in ("en", "de"):
                    text = presenter.secrets.text(match.public(), secret, language(code))
                    self.secrets.add((seat.player, without_distances(text)))
                self.secrets.add((seat.player, as_alt_text(secret)))

    @invariant()
    def all_is_answered_and_no_error_is_logged(self):
        env = self.night.env
        assert simulation.unanswered(env) == []
        assert [self.errors.format(record) for record in self.errors.buffer] == []
        for request in env.http_requests[self.checked :]:
            payloads.check_limits(request)
        self.checked = len(env.http_requests)

    @invariant()
    @in_the_loop
    async def no_secret_reaches_the_wrong_person(self):
        night = self.night
        await self.note_rights()
        dms = [(player, dm) for player in night.people for dm in night.dms(player)]
        for player, seen in (*self.private, *dms):
            if is_secret(seen):
                own = {text for owner, text in self.secrets if owner == player.id}
                assert any(text in without_distances(f"{seen.text} {seen.alt}") for text in own)
        public, match = night.messages(), await night.match()
        assert not any(map(is_secret, public))
        if match and match.table.phase is Phase.PLAYING:
            board = next(seen for seen in reversed(public) if seen.images)
            assert_tells_nothing(f"{board.text}\n{board.alt}", match)

    @invariant()
    def no_dm_names_anyone_else(self):
        for player in self.night.people if self.place == "dms" else ():
            others = [str(other.id) for other in self.night.people if other is not player]
            for seen in self.night.dms(player):
                assert not any(other in f"{seen.text} {seen.controls}" for other in others)

    def teardown(self):
        with self.loop.runner:
            self.loop.do(self.exits.aclose())


def rightful_secret(match, place):
    if match.rules.name == "codinca":
        return hand(match.state, place)
    return place.role not in GUESSING_ROLES and key_card(match.state, place.team)


def as_alt_text(secret):
    """As a board in the bot's DM has it."""
    _ = language("en")
    if hasattr(secret, "open"):
        return f"Your open keys: {'; '.join(key_in_words(key, _) for key in secret.open)}."
    return "; ".join(by_identity(dict(enumerate(secret.key, 1)), _, duet=secret.board.duet))


def without_distances(text):
    """A preview or a review shows the same keys at other distances."""
    return re.sub(r": (\d+ actions? away|noch \d+ Aktion(en)?)", "", text)


def is_secret(seen):
    names = [file.filename.partition(".")[0] for file in seen.message.attachments]
    no_match = "real table" in (seen.alt or "") or re.match(r"\*\*(Tutorial|\w+ puzzle)", seen.text)
    return bool({"key", "cards"} & set(names)) and not no_match


def assert_tells_nothing(text, match):
    game = match.state
    if match.rules.name == "codinca":
        keys = [key for element in game.keys for key in hand(game, element).open]
        laid = [key for element in game.keys for key in hand(game, element).laid]
        names = [
            write(key, language("en"))
            for key in keys
            if key not in laid
            for write in (key_name, key_in_words)
        ]
        assert not [name for name in names if name in text]
    else:
        listed = re.findall(r"; (?:Orange|Violet|Agents|Bystanders|Assassins?): ([\d, ]+)", text)
        assert {int(card) for line in listed for card in line.split(",")} <= set(game.board.covered)


@pytest.mark.parametrize("place", [*PLACES, "dms"])
def test_any_interaction_is_answered_without_an_error_or_a_leak(monkeypatch, request, place):
    simulation.hurry(monkeypatch)
    examples = request.config.getoption("--examples")
    run_state_machine_as_test(
        lambda: RandomInteractions(place),
        settings=settings(max_examples=examples, stateful_step_count=40, phases=["generate"]),
    )
