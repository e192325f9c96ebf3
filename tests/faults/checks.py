"""Whether players were left with the truth, judged by what the bot shows when asked afresh."""

import re

_LISTED = r"^(?:(?:Orange|Violet|Bystanders|Assassin): .+|\w+ [GS]{4})$"  # A key, or a hand.


def _face(message):
    return message.text, message.controls


async def assert_board_is_current(table):
    before = _face(table.board)
    asked = await table.command("board").answered()
    if asked.accepted:
        await table.shown(asked)
        assert before == (after := _face(table.board)), (before, after)
    else:
        assert table.board.buttons("rematch"), asked.whispers


def _secret(text):
    """A DM does not keep up with each card that is struck off, nor with each action of a turn."""
    return re.sub(r"~~| \(covered\)|: \d+ actions? away", "", text)


async def assert_dms_are_current(table):
    if not table.board.buttons("secret"):
        return  # The game is over.
    holders = 0
    for player in table.players:
        asked = table.press("secret", player)
        await table.channel.until(lambda asked=asked: asked.whispers)
        if asked.original.files:
            holders += 1
            dms = [_secret(dm.text) for dm in table.discord.dm(player).messages.values()]
            listed = "\n".join(re.findall(_LISTED, _secret(asked.whispers), re.MULTILINE)[:4])
            assert listed
            assert any(listed in dm for dm in dms), (asked.whispers, dms)
    assert holders == 2, holders
