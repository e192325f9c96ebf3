"""A game night: the real bot on a simulated server, with players who can only see and press."""

import re

import discord

from games.codenames import play
from games.codenames.board import Team
from games.codenames.moves import GiveClue, Guess
from games.codenames.seating import SIDES, TEAM_ROLES, Place
from games.codinca.altar import Element
from games.rules import Seat
from matches.model.requests import SCHEDULER, Entry, Wake
from tests.support import simulation
from tests.support.payloads import walk

PLACES = ("server", "group dm", "server without the bot")


def seconds_left(night, clock):
    """On the board's timer."""
    return int(re.findall(r"<t:(\d+):R>", night.board.text)[-1]) - clock().timestamp()


async def rig(night, state, match=None):
    """Put another state of play into a match, without showing it."""
    match = match or await night.match()
    await night.env.bot.services.store.save(
        match.with_state(state), Entry(SCHEDULER, Wake(), 0), None, ()
    )


class Seen:
    """A message as a player sees it."""

    def __init__(self, env, message):
        self.message = message
        self.private = message.flags.ephemeral or message.guild is None
        parts = list(walk(simulation.components(env, message)))
        texts = [part["content"] for part in parts if "content" in part]
        self.text = "\n".join(texts) or message.content
        self.alt = next((part["description"] for part in parts if "media" in part), None)
        self.controls = [part for part in parts if part.get("type") in (2, 3, 5)]
        self.images = [simulation.file_bytes(env, file) for file in message.attachments]

    @property
    def labels(self):
        """Of the buttons that can be pressed."""
        buttons = [c for c in self.controls if c["type"] == 2 and not c.get("disabled")]
        return [button.get("label") or button["emoji"]["name"] for button in buttons]

    def id_of(self, label):
        """Of the button with that label, or with no label but that emoji."""
        ids = {
            c.get("label") or c.get("emoji", {}).get("name"): c.get("custom_id")
            for c in reversed(self.controls)
        }
        return ids[label]

    def menu(self, placeholder):
        return next(c for c in self.controls if c.get("placeholder") == placeholder)


class Night:
    def __init__(self, env, new_bot, monkeypatch):
        self.env, self._new_bot, self.locales, self._places = env, new_bot, {}, {}
        simulation.use_locales(monkeypatch, self.locales)
        simulation.use_places(monkeypatch, self._places)
        self.server = env.create_guild()
        self.channel = self.server.create_text_channel("games")
        self.fox, self.owl, self.otter, self.hare, self.crow = self.people = [
            self.server.add_member(env.create_user(name))
            for name in ("fox", "owl", "otter", "hare", "crow")
        ]
        rights = discord.Permissions(manage_guild=True, manage_messages=True)
        role = self.server.create_role("moderators", permissions=rights)
        self.moderator = self.server.add_member(env.create_user("badger"), roles=[role])

    # What players see.

    def messages(self, channel=None):
        history = (channel or self.channel).history()
        return [Seen(self.env, message) for message in history if not message.flags.ephemeral]

    @property
    def board(self):
        return self.messages()[-1]

    def dms(self, player):
        return [
            Seen(self.env, message)
            for message in player.user.dm_channel.history(viewer=player.user)
        ]

    def answer(self, result):
        """The last message that an interaction was answered with, if any."""
        messages = [result.response, *result.followups]
        last = next((message for message in reversed(messages) if message), None)
        return last and Seen(self.env, last.message)

    def pings(self):
        """Who each new message has notified, oldest first."""
        sent = [r.json.get("data", r.json) for r in self.env.http_requests if r.method == "POST"]
        mentions = [message.get("allowed_mentions", {}).get("users") for message in sent]
        return [{int(user) for user in users} for users in mentions if users]

    # What players do.

    async def slash(self, player, command, /, **options):
        return self.answer(await player.slash(self.channel, command, **options))

    async def press(self, player, label, on=None):
        on = on or self.board
        clicker = player if on.message.guild else player.user
        return self.answer(await clicker.click(on.message, custom_id=on.id_of(label)))

    async def press_late(self, player, label, on):
        """Press what `on` showed when it was seen, whatever has become of it."""
        there = on.message.channel.id
        dm = next((p.user.dm_channel for p in self.people if p.user.dm_channel.id == there), None)
        shown = [seen.message for seen in self.messages(dm)]
        gone = not on.message.flags.ephemeral and on.message not in shown
        message = next(each for each in shown if each.id > on.message.id) if gone else on.message
        return self.answer(await simulation.press_by_id(player, message, on.id_of(label)))

    async def tap(self, player, *cards):
        """Mark each of these cards, and guess it."""
        for card in cards:
            for _ in range(2):
                await self.press(player, f"{card:02}")

    async def presses(self, player, labels, on):
        """Press one button after the other on a private message, and return what it has become."""
        for label in labels.split(", "):
            on = await self.press(player, label, on)
        return on

    async def more(self, player, label, more="More"):
        return await self.press(player, label, await self.press(player, more))

    async def confirmed(self, player, command, /, **options):
        """Use a command that asks first, and say yes."""
        question = await self.slash(player, command, **options)
        return await self.press(player, question.labels[0], question)

    async def choose(self, player, on, placeholder, label):
        menu = on.menu(placeholder)
        value = next(option["value"] for option in menu["options"] if option["label"] == label)
        return self.answer(await player.select(on.message, [value], custom_id=menu["custom_id"]))

    async def fill(self, player, label, on=None, /, **answers):
        form = await player.click((on or self.board).message, label=label)
        return self.answer(await player.submit_modal(form, answers))

    async def refused(self, attempt):
        """The text of a private answer that changed nothing, neither stored nor shown."""

        def shown():
            return [(seen.text, seen.controls, seen.images) for seen in self.messages()]

        before = await self.match(), shown()
        answer = await attempt
        assert answer.private
        assert (await self.match(), shown()) == before
        return answer.text

    # What happens around them.

    def move_to(self, place):
        """To a new channel in one of `PLACES`."""
        self.channel = self.server.create_text_channel("games")
        if place != "server":
            self._places[self.channel.id] = place
            path = f"/channels/{self.channel.id}*"
            self.env.inject_error("*", path, status=403, code=50001, times=None)

    def close_dms(self, player):
        path = f"/channels/{player.user.dm_channel.id}/messages*"
        self.env.inject_error("*", path, status=403, code=50007, times=None)

    async def restart(self):
        """As after a crash: the old process gets no chance to tidy up."""
        await self.env.restart_bot(self._new_bot())

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    # Shortcuts.

    async def match(self):
        return await self.env.bot.services.store.latest_in(self.channel.id)

    async def state(self):
        return (await self.match()).state

    async def holder(self, place):
        player = (await self.match()).table.players(place)[0]
        return next(person for person in self.people if person.id == player)

    async def deal_codenames(self, **options):
        """Fox hosts. Returns the spymaster and operative who start, then their rivals."""
        await self.slash(self.fox, "codenames start", **options)
        for player in self.people[1:4]:
            await self.slash(player, "codenames join")
        await self.slash(self.fox, "codenames begin")
        first: Team = (await self.state()).board.turn.team
        return [
            await self.holder(Place(t, role)) for t in (first, first.other) for role in TEAM_ROLES
        ]

    async def deal_duet(self, **options):
        """Returns the orange side and the violet side."""
        await self.slash(self.fox, "codenames start", mode="duet", **options)
        await self.slash(self.owl, "codenames join")
        await self.slash(self.fox, "codenames begin")
        return [await self.holder(side) for side in SIDES]

    async def deal_trio(self, **options):
        await self.slash(self.fox, "codenames start", mode="trio", **options)
        for player in self.people[1:3]:
            await self.slash(player, "codenames join")
        await self.slash(self.fox, "codenames begin")

    async def deal_codinca(self, players=2, **options):
        """Fox hosts. Returns the players in the order of play, from the one who starts."""
        await self.slash(self.fox, "codinca start", **options)
        for player in self.people[1:players]:
            await self.slash(player, "codinca join")
        await self.slash(self.fox, "codinca begin")
        board = (await self.state()).board
        order: list[Element] = board.playing
        first = order.index(board.turn.element)
        return [await self.holder(element) for element in order[first:] + order[:first]]

    async def lose_to_the_assassin(self):
        """The side on turn gives a clue, and its guesser ends the game."""

        async def on_turn():
            waiting = (await self.match()).waiting
            return next(person for person in self.people if person.id in waiting)

        await self.slash(await on_turn(), "codenames clue", word="doom", number="1")
        game = await self.state()
        assassin = game.face(game.board.turn.team).index("assassin") + 1
        await self.slash(await on_turn(), "codenames guess", card=str(assassin))

    async def win_duet(self):
        """In two turns, of which the last guess is made through the bot."""
        game, sides = await self.state(), {side: await self.holder(side) for side in SIDES}
        for side in SIDES:
            game = play.apply(game, Seat(sides[side].id, side), GiveClue("xyzzy", 9))
            (guessers,) = set(SIDES) - {side}
            *first, last = game.targets(side.team)
            for card in first if side is SIDES[-1] else (*first, last):
                game = play.apply(game, Seat(sides[guessers].id, guessers), Guess(card))
        await rig(self, game)
        await self.slash(sides[guessers], "codenames guess", card=str(last))
