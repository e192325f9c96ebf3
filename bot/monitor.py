"""The optional port for health checks and Prometheus."""

import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, Counter, Gauge, generate_latest

from bot.client import Keycard

_HEALTHY = Gauge("keycard_healthy", "1 if every shard of this process is connected")
_SERVERS = Gauge("keycard_servers", "Servers of this process")
_GAMES = Gauge("keycard_open_games", "Lobbies and running games in the database")
_LATENCY = Gauge("keycard_gateway_latency_seconds", "Of Discord's heartbeat")
_ERRORS = Counter("keycard_errors", "Errors in the log")


class MonitorError(Exception):
    """The port cannot be served, with a message for the operator."""


class _ErrorCounter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _ERRORS.inc()


@asynccontextmanager
async def monitored(bot: Keycard, host: str, port: int) -> AsyncIterator[None]:
    async def health(request: web.Request) -> web.Response:
        if not bot.healthy:
            return web.Response(status=503, text="not connected to Discord\n")
        await bot.services.database.note("")  # If it cannot be read, the answer is a 500.
        return web.Response(text="ok\n")

    async def metrics(request: web.Request) -> web.Response:
        _HEALTHY.set(bot.healthy)
        _SERVERS.set(len(bot.guilds))
        _LATENCY.set(bot.latency if math.isfinite(bot.latency) else math.nan)
        _GAMES.set(await bot.services.store.count_open())
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    logging.getLogger().addHandler(counter := _ErrorCounter(logging.ERROR))
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise MonitorError(
                f"Cannot serve metrics on {host} port {port}: {error.strerror}. Change"
                " KEYCARD_METRICS_HOST or KEYCARD_METRICS_PORT."
            ) from None
        yield
    finally:
        logging.getLogger().removeHandler(counter)
        await runner.cleanup()
