"""A turn fits one screen of 360 pixels' width, and no tap moves its buttons."""

import pytest

from cogs.ui.language import language
from games.codenames.board import Identity
from tests.support import simulation
from tests.support.browser import CHROMIUM
from tests.support.codenames import uncovered
from tests.support.phone import phone

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed"),
]

SCREEN = 620


def pytest_generate_tests(metafunc):
    metafunc.parametrize("code", metafunc.config.getoption("languages").split(","))


@pytest.fixture
def words(night, code):
    night.locales.update({each.id: code for each in (night.server, *night.people)})
    return language(code)


def assert_regular(buttons, columns, rows):
    grid = [buttons[row * columns :][:columns] for row in range(rows)]
    for row in grid:
        assert len({box[1] for box in row}) == 1
        assert [box[0] for box in row] == [box[0] for box in grid[0]]


async def test_codenames(night, code, words):
    async with phone(night, night.fox) as screen:
        for options, rows in (({}, 4), ({"cards": "words"}, 5), ({"mode": "duet"}, 5)):
            name = f"{'-'.join(options.values()) or 'pictures'}-{code}"
            if "mode" in options:
                giver, guesser = await night.deal_duet(timer=600)
            else:
                giver, guesser, *_others = await night.deal_codenames(timer=600, **options)
            await night.slash(giver, "codenames clue", word="Donaudampfschiff", number="unlimited")
            image, buttons = await screen.look()
            assert buttons[-1][3] - image[1] <= SCREEN
            assert_regular(buttons[1:], 5, rows)  # Join is above the image.
            assert len({box[1] for box in buttons[1 + 5 * rows :]}) == 1

            assassin = uncovered(await night.state(), Identity.ASSASSIN)[0]
            await night.press(guesser, f"{assassin:02}")
            assert await screen.look(f"{name}-play") == [image, buttons]
            await night.press(guesser, f"{assassin:02}")
            assert await screen.height(f"{name}-end") <= SCREEN
            simulation.delete_message(night.env, night.board.message)  # The page is quicker so.


async def test_codinca(night, code, words):
    player, *_others = await night.deal_codinca(players=4, timer=600)
    tile = (await night.state()).board.own_cells[0]
    async with phone(night, player) as screen:
        image, buttons = await screen.look()
        assert buttons[-1][3] - image[1] <= SCREEN
        assert_regular(buttons, 4, 4)
        for label in (tile, tile, words("Hold")):
            await night.press(player, label)
            assert await screen.look(f"codinca-{code}") == [image, buttons]
        await night.press(player, words("My cards"))
        assert await screen.height(f"codinca-own-{code}") <= SCREEN
