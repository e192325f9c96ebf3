"""Notes what Keycard sent under load, and has the do-nothing bot send the same."""

import json
import time
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from benchmarks.load_rig import Bot, Rig
from benchmarks.load_traffic import Player
from tests.support.stand_in.messages import Draft


class Recording(NamedTuple):
    """One interaction."""

    pressed: list[object] | None  # The components that came with it, unless it was a command.
    opens_form: bool  # Then the next recording completes the move.
    requests: list[tuple[str, object, dict[str, int]]]  # Route, body, and the size of each file.


def record(calls: Sequence[Any]) -> list[Recording]:
    """A request counts for the latest interaction in its channel, or if it is a DM, of all."""
    recordings, latest, last_board = list[Recording](), dict[object, Recording](), list[object]()
    for call in calls:
        if call.route == "answer":
            pressed = last_board if call.interaction.message else None
            recordings.append(Recording(pressed, bool(call.interaction.form), []))
            latest[call.channel] = recordings[-1]
        elif call.upload and call.channel in latest:
            last_board = call.draft.body["components"]  # As good a sample as the pressed one.
        if recordings:
            recording = latest.get(call.channel, recordings[-1])
            recording.requests.append((call.route, call.draft.body, call.draft.files))
    return recordings


def _player(discord: Any, turns: Iterator[tuple[int, Recording]]) -> Player:
    channel = discord.add_channel()
    board = channel.post(Draft({}, {}))

    async def move() -> float:
        number, recording = next(turns)
        board.components, start = recording.pressed or [], time.monotonic()
        # The user's id doubles as that of a message which the bot can edit.
        if recording.pressed is None:
            interaction = discord.command(board.id, channel, str(number))
        else:
            interaction = discord.press(board.id, board, {"custom_id": str(number), "type": 2})
        if recording.opens_form:
            await interaction.answered()
            return await move()
        await channel.until(lambda: channel.uploaded_at > start)
        return time.monotonic() - start

    return move


async def start_idle_bot(
    rig: Rig, recordings: Sequence[Recording], channels: int
) -> tuple[Bot, list[Player]]:
    file, turns = rig.folder / "recordings.json", cycle(enumerate(recordings))
    file.write_text(json.dumps([recording.requests for recording in recordings]))
    players = [_player(rig.discord, turns) for _ in range(channels)]
    return await rig.start(str(file), entry="benchmarks.idle_bot:main"), players
