"""Two games that differ only in their hidden cards look the same to everyone else."""

import re
from dataclasses import replace
from random import Random

import pytest

from games.codenames.board import Identity, Team
from games.codenames.seating import SIDES
from games.codinca import play
from games.codinca.altar import CELLS
from tests.support.codenames import uncovered
from tests.support.dm import paired
from tests.support.night import PLACES, rig
from tests.support.uploads import photo, zipped

KINDS = ("pictures", "words", "mixed")


def reshuffled(key, shown, seed):
    hidden = [who for card, who in enumerate(key, 1) if card not in shown]
    Random(seed).shuffle(hidden)
    return tuple(who if card in shown else hidden.pop() for card, who in enumerate(key, 1))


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
        await night.wait(2)  # Or a fast machine would run into the flood limit.
        await night.slash(night.crow, f"{game} board")
        self.note(night.board)
        self.note(await night.slash(night.crow, f"{game} board", text=True))
        self.note(await night.press(night.crow, "More"))
        self.note(await night.slash(night.moderator, f"{game} board", text=True))  # In words.
        for command, option in options:
            self.notes.append(
                await player.autocomplete(night.channel, f"{game} {command}", option, "")
            )


async def codenames(night, game, variant):
    orange_spymaster, violet_spymaster, orange, violet = night.people[:4]
    if game.board.turn.team == "violet":
        orange_spymaster, violet_spymaster, orange = violet_spymaster, orange_spymaster, violet
    shown = [uncovered(game, who)[0] for who in (game.board.turn.team.agent, Identity.BYSTANDER)]
    await rig(night, game := replace(game, key=reshuffled(game.key, shown, variant)))
    witness = Witness(night)
    await night.slash(
        orange_spymaster, "codenames clue", word="a b" * variant, number=str(variant), ask=True
    )
    await witness.look("codenames", orange, ("guess", "card"))
    await night.press(violet_spymaster, "Reject", night.dms(violet_spymaster)[-1])
    meant = [str(card) for card in uncovered(game, game.board.turn.team.agent)[:variant]]
    await night.fill(orange_spymaster, "Give clue", word="xyzzy", number=["2"], meant=meant)
    for card in shown:
        await night.press(orange, f"{card:02}")
        await witness.look("codenames", orange, ("guess", "card"))
        await night.press(orange, f"{card:02}")
    await witness.look("codenames", violet_spymaster, ("clue", "number"))
    witness.note(await night.more(orange, "Clues so far"))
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
    picker = await night.press(player, "B2", await night.press(player, "Ghost card"))
    await night.press(player, "C2", picker)
    await witness.look("codinca", player)  # Neither the choice nor its preview shows.
    await night.slash(player, "codinca ghost push", line="1", direction="left")
    await night.slash(player, "codinca undo")
    for label in (own, own, "B2", "B2"):
        await night.press(player, label)
        await witness.look("codinca", player, *options)
    return game, witness.notes


async def duet(night, game, variant):
    """The two games differ in orange's face alone, so violet cannot tell them apart."""
    shown = [uncovered(game, who)[0] for who in (Identity.AGENT, Identity.BYSTANDER)]
    await rig(night, game := replace(game, key=reshuffled(game.key, shown, variant)))
    witness, orange, violet = Witness(night), night.fox, night.owl
    meant = [str(card) for card in game.targets(game.board.turn.team)[:variant]]
    await night.fill(orange, "Give clue", word="xyzzy", number=["2"], meant=meant)
    for card in shown:
        await witness.look("codenames", violet, ("guess", "card"))
        await night.slash(violet, "codenames guess", card=str(card))
    await witness.look("codenames", violet, ("guess", "card"))
    witness.note(await night.press(violet, "My key"))
    return game, witness.notes


@pytest.mark.parametrize(
    ("play_through", "options"),
    [
        (codinca, {}),
        *(
            (codenames, {"cards": cards, "grid": grid})
            for cards in KINDS
            for grid in ("5x4", "5x5")
        ),
        *((duet, {"cards": cards}) for cards in KINDS),
        (codenames, {"pack": "photos"}),
        *((game, {"place": place}) for game in (codinca, codenames, duet) for place in PLACES[1:]),
    ],
    ids=lambda value: getattr(value, "__name__", None) or " ".join(value.values()),
)
async def test_nothing_public_depends_on_a_hidden_card(night, play_through, options):
    deal, game, runs = getattr(night, f"deal_{play_through.__name__}"), None, []
    options = dict(options)
    place = options.pop("place", "server")
    if "pack" in options:
        photos = ("photos.zip", zipped({f"{number}.jpg": photo(number) for number in range(20)}))
        await night.slash(night.moderator, "keycard pack add", name="photos", file=photos)
    await night.env.bot.services.preferences.set_screen_reader(night.moderator.id, on=True)
    for variant in (1, 2):
        night.move_to(place)
        await deal(**options)
        game = game or await night.state()
        runs.append(await play_through(night, game, variant))
    (one, seen_of_one), (two, seen_of_two) = runs
    assert one != two
    assert seen_of_one == seen_of_two


@pytest.mark.parametrize("name", ["codenames", "codinca"])
async def test_nothing_in_a_strangers_dm_depends_on_the_others_secret(night, name):
    game, runs = None, []
    for variant in (1, 2):
        players = await paired(night, name)
        match = await players[0].match()
        game = game or match.state
        other, reader = sorted(
            players, key=lambda p: match.seat_of(p.id).place != first_place(game)
        )
        if name == "codenames":
            rigged = replace(game, key=reshuffled(game.key, [], variant))
        else:
            keys = play.deal(list(game.keys), Random(variant)).keys
            rigged = replace(game, keys={**game.keys, first_place(game): keys[first_place(game)]})
        await rig(night, rigged, match)
        witness = Witness(night)
        if name == "codenames":
            meant = [str(card) for card in rigged.targets(Team.ORANGE)[:variant]]
            await other.fill("Give clue", word="xyzzy", number=["2"], meant=meant)
        else:
            await other.slash("codinca ghost push", line="1", direction="left")
        witness.note(reader.board)
        witness.note(await reader.slash(f"{name} board", text=True))
        witness.note(await reader.press("More"))
        runs.append((rigged, witness.notes))
        for player in players:
            await player.press("Forget me", await player.slash("keycard forget-me"))
    (one, seen_of_one), (two, seen_of_two) = runs
    assert one != two
    assert seen_of_one == seen_of_two


def first_place(game):
    """Of the player who is about to move."""
    return SIDES[0] if hasattr(game, "key") else game.board.turn.element


async def test_a_traps_preview_does_not_depend_on_its_pattern(night):
    player, _rival = await night.deal_codinca()
    game, witness = await night.state(), Witness(night)
    for faces in ("G" * 16, "S" * 16):
        await rig(night, replace(game, traps=dict.fromkeys(game.traps, (faces,) * 3)))
        picker = await night.press(player, "Trap", await night.press(player, "Ghost card"))
        witness.note(await night.press(player, "B1", picker))
    assert witness.notes[0] == witness.notes[1]
