"""A player in the bot's DM, and turns taken by taps wherever a board is."""

from random import Random

from games.codenames.board import Identity
from games.codinca.moves import Flip
from tests.support.codinca import good_action


class Dm:
    def __init__(self, night, member):
        self.night, self.member, self.user, self.id = night, member, member.user, member.id

    @property
    def messages(self):
        return [seen for seen in self.night.dms(self.member) if not seen.message.flags.ephemeral]

    @property
    def board(self):
        return next(seen for seen in reversed(self.messages) if seen.controls)

    async def slash(self, command, /, **options):
        return self.night.answer(await self.user.slash(command, **options))

    async def press(self, label, on=None):
        return self.night.answer(await self.user.click((on or self.board).message, label=label))

    async def fill(self, label, /, **answers):
        form = await self.user.click(self.board.message, label=label)
        return self.night.answer(await self.user.submit_modal(form, answers))

    async def match(self):
        """The newest that has a board here."""
        services = self.night.env.bot.services
        query = "SELECT max(id) FROM matches WHERE json_extract(table_json, ?) IS NOT NULL"
        [(number,)] = await services.database.read(query, f'$.dms."{self.id}"')
        return await services.store.by_id(number)


class InChannel:
    """The same ways for a player in the night's channel."""

    def __init__(self, night, member):
        self.night, self.member, self.id, self.match = night, member, member.id, night.match

    async def press(self, label):
        return await self.night.press(self.member, label)

    async def fill(self, label, /, **answers):
        return await self.night.fill(self.member, label, **answers)


async def paired(night, game, *members):
    """Two strangers who have just found each other."""
    players = [Dm(night, member) for member in members or (night.fox, night.owl)]
    for player in players:
        await player.slash(f"{game} find")
    return players


async def make_a_good_move(player, rng):
    match = await player.match()
    game = match.state
    if match.rules.name == "codinca":
        action = good_action(game, rng)
        taps = (action.tile,) * 2 if isinstance(action, Flip) else (action.first, action.second)
    elif game.board.turn.clue or game.board.sudden_death:
        board, team = game.board, match.seat_of(player.id).place.team
        safe = game.targets(team.other if board.duet else team)
        harmless = [
            c for c in board.open_to(team) if game.face(team.other)[c - 1] is Identity.BYSTANDER
        ]
        taps = (f"{(safe or harmless or board.open_to(team))[0]:02}",) * 2
    else:
        answer = await player.fill("Give clue", word="animal", number=["unlimited"])
        assert not (answer and answer.message.flags.ephemeral), answer.text
        taps = ()
    for label in taps:
        await player.press(label)


async def play_to_the_end(night, *players):
    rng = Random(1)
    while waiting := (await players[0].match()).waiting:
        if player := next((each for each in players if each.id in waiting), None):
            await make_a_good_move(player, rng)
        await night.wait(3)
