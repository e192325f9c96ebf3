"""The stand-in as a whole: a world behind a port, and the processes that use it."""

import sys

from aiohttp import web

from tests.support.stand_in.faults import Faults
from tests.support.stand_in.limits import Limits
from tests.support.stand_in.process import Process
from tests.support.stand_in.rest import TOKEN, Rest
from tests.support.stand_in.world import World


class StandIn(World):
    """Used with `async with`, which at its end kills the processes that still run."""

    def __init__(self, *, shards=1, answer_within=3):
        super().__init__(answer_within)
        self.faults = Faults()
        self.limits = Limits()
        self.calls = []
        self.processes = []
        app = web.Application(client_max_size=10 << 20)
        app.add_routes(Rest(self, shards).routes())
        app.router.add_get("/{process}/gateway", self.gateway.serve)
        # A held request is cancelled when its process dies, like an upload that is cut short.
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True)

    async def __aenter__(self):
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        [(_, self.port)] = self._runner.addresses
        return self

    async def __aexit__(self, *exception):
        for process in self.processes:
            await process.kill()
        self.faults.lift()
        await self._runner.cleanup()

    async def go_offline(self):
        """Stop listening, so that connections are refused."""
        for site in self._runner.sites:
            await site.stop()

    async def launch(
        self, *arguments, entry="bot.cli:main", folder=None, python=sys.executable, **settings
    ):
        """Start `keycard` with these arguments, and these settings in its environment."""
        process = Process(f"process-{len(self.processes)}", self.gateway)
        self.processes.append(process)
        await process.start(self.port, entry, arguments, folder, python, settings)
        return process

    async def run_bot(self, folder, **settings):
        """`keycard run`, once it is connected. Its database is `keycard.db` in the folder."""
        process = await self.launch("run", folder=folder, DISCORD_TOKEN=TOKEN, **settings)
        await process.connected()
        return process
