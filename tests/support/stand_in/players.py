"""People who play a game in one channel."""

from random import Random

from tests.support.stand_in import choices
from tests.support.stand_in.messages import snowflake

_TYPED = 0.25  # The share of moves for which a slash command is preferred.


class Refused(AssertionError):
    """The bot did not take a move."""


class Table:
    def __init__(self, discord, game, channel=None, *, players=None, seed=0):
        """Each table has users of its own, which keeps them under the flood limit."""
        self.discord, self.game = discord, game
        self.channel = channel or discord.add_channel()
        self.players = [snowflake() for _ in range(players or (4 if game == "codenames" else 2))]
        self.host = self.players[0]
        self._rng = Random(seed)
        self._moved_on = {}  # What the board showed when each move was chosen.

    @property
    def board(self):
        """The lowest public message that has controls."""
        messages = reversed(self.channel.messages.values())
        return next((each for each in messages if not each.private and each.controls), None)

    @property
    def on_turn(self):
        return next((user for user in choices.called(self.board) if user in self.players), None)

    def uploads(self, call):
        """Selects this table's boards, for a fault."""
        return call.channel is self.channel and call.upload

    def dms(self, call):
        """Selects the DMs to its players."""
        return call.upload and call.channel.recipient in self.players

    def command(self, name, user=None, /, **options):
        return self.discord.command(
            user or self.host, self.channel, f"{self.game} {name}", **options
        )

    def press(self, action, user=None):
        return self.discord.press(user or self.host, self.board, self.board.buttons(action)[0])

    async def gather(self, **options):
        """Open a lobby and seat everyone."""
        await self.shown(self.command("start", **options))
        for player in self.players[1:]:
            await self.shown(self.press("join", player))

    async def open(self, **options):
        """Gather and deal, and wait for the secrets to arrive."""
        await self.gather(**options)
        await self.shown(self.press("begin"))
        # In Codenames the first two to join are the spymasters.
        for player in self.players[:2] if self.game == "codenames" else self.players:
            dm = self.discord.dm(player)
            await dm.until(lambda dm=dm: dm.messages or dm.closed)
        return self

    async def act(self, *, typing=None):
        """Make a move, or ask for a rematch, without waiting for the answer."""
        seen = self.board.components
        move = await self._choose_and_send(typing)
        self._moved_on[move] = seen
        return move

    async def _choose_and_send(self, typing):
        board, user = self.board, self.on_turn or self.host
        typing = self._rng.random() < _TYPED if typing is None else typing
        typing = typing and self.channel.installer in (None, user)
        choice = choices.choose(self.game, board, self._rng, typing=typing)
        if isinstance(choice, choices.Command):
            return self.command(choice.name, user, **choice.options)
        press = self.discord.press(user, board, choice.button)
        if choice.form and (await press.answered()).form:
            return self.discord.submit(press, **choice.form)
        return press

    async def board_after(self, moment):
        await self.channel.until(lambda: (board := self.board) and board.written_at > moment)
        return self.board

    async def shown(self, interaction):
        """Wait until the interaction is accepted and a board has followed."""
        if not (await interaction.answered()).accepted:
            raise Refused(interaction.whispers)
        await self.board_after(interaction.sent_at)
        # A bot that is catching up may show the old position once more.
        seen = self._moved_on.pop(interaction, None)
        await self.channel.until(lambda: self.board and self.board.components != seen)
        return interaction

    async def move(self, *, typing=None):
        return await self.shown(await self.act(typing=typing))

    async def play(self, moves=4):
        for _ in range(moves):
            await self.move()
