"""`keycard doctor --channel`: what the real Discord makes of each kind of message."""

import asyncio
import platform
import sqlite3
from collections.abc import Awaitable
from importlib.metadata import version
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TypeVar

import discord

from bot.doctor.finding import Finding, Verdict, failure, ok
from bot.doctor.samples import samples
from bot.login import LoginError, explaining_login, usable_token
from bot.settings import Settings
from cogs.delivery.delivery import Delivery
from cogs.failures import DISCORD_ERRORS, describe
from cogs.keycard.operator import Operator
from cogs.match.content import MatchContent
from cogs.registry import GAMES, PRESENTERS, hosted
from cogs.ui.markup import mention, small
from cogs.ui.message import Message, Notification, RenderedMessage
from matches.services import Services

_T = TypeVar("_T")


class _Trial:
    """The requests for one message, with Discord's verdict on each."""

    def __init__(self) -> None:
        self._verdicts: list[str] = []
        self._failed = False

    async def request(self, name: str, call: Awaitable[_T]) -> _T | None:
        try:
            result = await call
        except DISCORD_ERRORS as error:
            self._failed = True
            self._verdicts.append(f"{name} REFUSED: {describe(error)}")
            return None
        self._verdicts.append(f"{name} ok")
        return result

    @property
    def finding(self) -> Finding:
        return (failure if self._failed else ok)(", ".join(self._verdicts))


async def _try(
    channel: discord.PartialMessageable,
    first: RenderedMessage | Notification,
    edits: dict[str, RenderedMessage],
) -> Finding:
    trial = _Trial()
    if message := await trial.request("post", channel.send(**first.to_send())):
        pings = first.pings if isinstance(first, Notification) else ()
        try:
            for name, rendered in edits.items():
                await trial.request(name, message.edit(**rendered.to_edit(pings)))
        finally:
            await trial.request("delete", message.delete())
    return trial.finding


async def _try_all(
    client: discord.Client, channel_id: int, settings: Settings, services: Services
) -> bool:
    assert client.application
    assert client.user
    operator = Operator.of(client.application, settings.support_url, settings.keep_days)
    delivery = Delivery(client, services, MatchContent(services, PRESENTERS))
    channel, findings = client.get_partial_messageable(channel_id), []
    ping = Notification(f"{mention(client.user.id)} This is a test.", [client.user.id])
    line = RenderedMessage(Message(small("This was a test.")))

    def report(name: str, finding: Finding) -> None:
        findings.append(finding)
        print(f"{finding.verdict:<5} {name:<26} {finding.text}", flush=True)

    games = [game(services, delivery) for game in GAMES]
    async for name, message in samples(games, services, operator):
        rendered = await message.rendered(services.database)
        report(name, await _try(channel, rendered, {"edit": rendered}))
        if name.endswith("board"):
            edits = {
                "edit into it": rendered,
                "into its text": rendered.as_text(),
                "into a line": line,
            }
            report(f"{name} from a ping", await _try(channel, ping, edits))
    return all(finding.verdict is Verdict.OK for finding in findings)


async def _check(settings: Settings, channel_id: int, folder: Path) -> bool:
    # Over REST only, and on a database of its own, so that it is safe beside a running bot.
    services = Services(folder / "samples.db", hosted(), discord.utils.utcnow, Random())
    async with discord.Client(intents=discord.Intents.none()) as client:
        with explaining_login():
            await client.login(usable_token(settings))
        try:
            await client.fetch_channel(channel_id)
        except DISCORD_ERRORS as error:
            raise LoginError(
                f"Cannot open channel {channel_id}: {describe(error)}. Check the id, and that the"
                " bot is on that server and may view the channel."
            ) from None
        await services.database.open()
        try:
            return await _try_all(client, channel_id, settings, services)
        finally:
            await services.database.close()


def check_channel(settings: Settings, channel_id: int) -> bool:
    """Post, edit and delete each kind of message, print the verdicts, and say if all passed."""
    print(
        f"Keycard {version('keycard-bot')}, discord.py {discord.__version__},"
        f" Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}",
        flush=True,
    )
    try:
        with TemporaryDirectory() as folder:
            return asyncio.run(_check(settings, channel_id, Path(folder)))
    except LoginError as error:
        print(f"{Verdict.FAIL:<5} {error}")
        return False
