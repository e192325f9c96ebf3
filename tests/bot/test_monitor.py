import socket

import aiohttp
import pytest

from bot.monitor import MonitorError, monitored


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


async def fetch(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def test_it_serves_health_and_metrics_that_name_nobody(night):
    player, other = await night.deal_codinca()
    await night.slash(other, "codinca flip", tile="A1")
    async with monitored(night.env.bot, "127.0.0.1", port := free_port()):
        assert await fetch(port, "/health") == (200, "ok\n")
        _, metrics = await fetch(port, "/metrics")
        for line in ("keycard_open_games 1.0", "keycard_healthy 1.0", 'reason="not_your_turn"'):
            assert line in metrics
        assert str(player.id) not in metrics
        night.env.bot.dispatch("shard_disconnect", 0)
        await night.env.settle()
        assert (await fetch(port, "/health"))[0] == 503


async def test_a_port_in_use_is_named(night):
    with socket.create_server(("127.0.0.1", 0)) as rival:
        port = rival.getsockname()[1]
        with pytest.raises(MonitorError, match=f"port {port}.*KEYCARD_METRICS_PORT"):
            async with monitored(night.env.bot, "127.0.0.1", port):
                pass
