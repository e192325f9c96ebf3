"""Two games that differ only in their hidden cards look the same to everyone else."""

import re
from dataclasses import replace
from random import Random

import pytest

from games.codenames.board import Identity
from games.codinca import play
from games.codinca.altar import CELLS
from matches.requests import SCHEDULER, Entry, Wake
from tests.support.codenames import uncovered


async def rig(night, state):
    match = await night.match()
    await night.env.bot.services.store.save(
        match.with_state(state), Entry(SCHEDULER, Wake(), 0), None, ()
    )


class Witness:
    """Notes all that reaches players who own no secret, less the number of the match."""

    def __init__(self, night):
        self.night, self.notes = night, []

    def note(self, seen):
        controls = re.sub(r"(codenames|codinca):\d+:", "", repr(seen.controls))
        names = [file.filename for file in seen.message.attachments]
        self.notes.append((seen.text, seen.alt, seen.images, controls, names))

    async def look(self, game, player, *options):
        night = self.night
        await night.slash(night.crow, f"{game} board")
        self.note(night.board)
        self.note(await night.slash(night.crow, f"{game} board", text=True))
        self.note(await night.press(night.crow, "More"))
        for command, option in options:
            self.notes.append(
                await player.autocomplete(night.channel, f"{game} {command}", option, "")
            )


async def codenames(night, game, variant):
    orange_spymaster, violet_spymaster, orange, violet = night.people[:4]
    if game.board.turn.team == "violet":
        orange_spymaster, violet_spymaster, orange = violet_spymaster, orange_spymaster, violet
    shown = [uncovered(game, who)[0] for who in (game.board.turn.team.agent, Identity.BYSTANDER)]
    hidden = [who for card, who in enumerate(game.key, 1) if card not in shown]
    Random(variant).shuffle(hidden)
    key = [game.key[card - 1] if card in shown else hidden.pop() for card in range(1, 21)]
    await rig(night, game := replace(game, key=tuple(key)))
    witness = Witness(night)
    await night.slash(
        orange_spymaster, "codenames clue", word="a b" * variant, number=str(variant), ask=True
    )
    await witness.look("codenames", orange, ("guess", "card"))
    await night.press(violet_spymaster, "Reject", night.dms(violet_spymaster)[-1])
    meant = [str(card) for card in uncovered(game, game.board.turn.team.agent)[:variant]]
    await night.fill(orange_spymaster, "Give clue", word="sea", number=["2"], meant=meant)
    for card in shown:
        await night.press(orange, str(card))
        await witness.look("codenames", orange, ("guess", "card"))
        await night.press(orange, f"Guess {card}?")
    await witness.look("codenames", violet_spymaster, ("clue", "number"))
    witness.note(await night.press(orange, "Clues so far"))
    return game, witness.notes


async def codinca(night, game, variant):
    dealt = play.deal(list(game.keys), Random(variant))
    await rig(night, game := replace(dealt, board=game.board))
    player, witness = await night.holder(game.board.turn.element), Witness(night)
    own = next(cell for cell in CELLS if game.board.altar[cell].element is game.board.turn.element)
    options = [
        ("swap", "first"),
        ("flip", "tile"),
        ("ghost push", "line"),
        ("ghost rotate", "block"),
    ]
    await witness.look("codinca", player, *options)
    witness.note(await night.press(player, "Ghost card"))  # Traps are hidden from their owner too.
    await night.slash(player, "codinca ghost push", line="1", direction="left")
    await night.slash(player, "codinca undo")
    for label in (own, "Flip", "B2", "Flip"):
        await night.press(player, label)
        await witness.look("codinca", player, *options)
    return game, witness.notes


@pytest.mark.parametrize("scene", [codenames, codinca])
async def test_nothing_public_depends_on_a_hidden_card(night, scene):
    deal, game, runs = getattr(night, f"deal_{scene.__name__}"), None, []
    for variant in (1, 2):
        night.channel = night.server.create_text_channel(f"table-{variant}")
        await deal()
        game = game or await night.state()
        runs.append(await scene(night, game, variant))
    (one, seen_of_one), (two, seen_of_two) = runs
    assert one != two
    assert seen_of_one == seen_of_two
