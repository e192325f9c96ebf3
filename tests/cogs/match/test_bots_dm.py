"""A game with computers, and the daily puzzle, in the bot's DM."""

import pytest

from cogs.codinca.names import key_in_words
from cogs.ui.language import language
from games.codenames.board import Identity
from matches.model.table import Phase
from matches.model.timeouts import DAY
from tests.support.dm import Dm, play_to_the_end


@pytest.fixture
def fox(night):
    return Dm(night, night.fox)


async def deal(fox, game, **options):
    await fox.slash(f"{game} start", **options)
    await fox.press("Play with computers")


@pytest.mark.parametrize(
    ("game", "options"), [("codinca", {}), ("codenames", {}), ("codenames", {"mode": "duet"})]
)
async def test_a_whole_game_is_one_tap_from_start_and_stays_one_message(night, fox, game, options):
    await deal(fox, game, **options)
    await night.restart()
    await play_to_the_end(night, fox)
    assert (await fox.match()).table.phase is Phase.ENDED
    assert len(fox.messages) == 1
    assert "With computers: won" in (await fox.slash(f"{game} stats")).text
    await fox.press("Rematch")
    assert (await fox.match()).table.phase is Phase.PLAYING


async def test_the_board_shows_the_key(night, fox):
    await deal(fox, "codenames")
    assassin = (await fox.match()).state.key.index(Identity.ASSASSIN) + 1
    assert f"Assassin: {assassin};" in fox.board.alt
    assert fox.board.images


async def test_but_not_to_an_operative(night, fox):
    await fox.slash("codenames start")
    await fox.slash("codenames join", role="operative")
    await fox.press("Play with computers")
    assert "Assassin" not in fox.board.alt
    assert fox.board.message.attachments[0].filename == "board.png"


async def test_the_board_shows_the_hand(night, fox):
    await deal(fox, "codinca")
    for key in (await fox.match()).secret(fox.id).open:
        assert key_in_words(key, language("en")) in fox.board.alt


async def test_nobody_else_can_be_seated(night, fox):
    await deal(fox, "codinca")
    answer = await fox.slash("codinca replace", player=fox.user, by=night.owl.user)
    assert "cannot see this game" in answer.text
    assert (await fox.match()).table.people == [fox.id]


async def test_an_idle_game_reminds_its_player_without_any_token(night, fox):
    await deal(fox, "codinca")
    await night.wait(30)
    await night.wait(DAY)
    assert night.pings() == [{fox.id}]


async def test_the_board_is_in_the_players_own_language(night, fox):
    night.locales[fox.id] = "de"
    assert "Regeln" in (await fox.slash("codinca start")).labels


async def test_the_daily_puzzle_is_a_message_that_stays(night, fox):
    await fox.slash("codenames daily")
    await fox.press("01")
    assert "01" in fox.board.labels
    assert len(fox.messages) == 1


@pytest.mark.parametrize("command", ["keycard settings", "keycard pack list"])
async def test_there_are_no_settings_and_no_packs(fox, command):
    assert "belong to a server" in (await fox.slash(command)).text


async def test_statistics_are_the_players_own(night, fox):
    assert "only see your own" in (await fox.slash("codinca stats", player=night.owl.user)).text
    assert "Treasure hunter" in (await fox.slash("keycard leaderboard")).text
