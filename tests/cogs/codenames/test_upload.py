"""Uploads through the process that reads them."""

import asyncio
import time
from pathlib import Path
from types import SimpleNamespace

from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from cogs.codenames.packs import reader
from cogs.codenames.packs.reading.files import File
from cogs.codenames.packs.reading.found import Reason
from cogs.codenames.packs.refusals import Reason as PackReason
from cogs.codenames.packs.upload import Uploads
from tests.support.refusals import refused
from tests.support.uploads import photo, zipped


def on_disk(name, data):
    Path(name).write_bytes(data)
    return [File(name, len(data), Path(name).resolve())]


async def test_too_much_memory_or_time_costs_a_refusal_and_the_next_file_is_read(monkeypatch):
    monkeypatch.setattr(reader, "MOST_SECONDS", 1)
    process = reader.Reader()
    async with process.kept_running():
        for work, argument in ((bytearray, reader.MOST_MEGABYTES << 20), (time.sleep, 60)):
            with refused(Reason.TOO_COSTLY, text="bomb"):
                await process.run(work, argument, "bomb")
        assert (await process.run(len, "abc", "fine"))[0] == 3


async def test_servers_take_turns_so_that_two_words_overtake_many_pictures():
    uploads = Uploads()
    pictures = on_disk("many.zip", zipped({f"{n}.jpg": photo(n) for n in range(20)}))
    large = asyncio.create_task(uploads.read_files("", pictures))
    await asyncio.sleep(0)
    assert (await uploads.read_files("ruby, jade", [])).cards == ["word:ruby", "word:jade"]
    assert not large.done()
    assert len((await large).cards) == 20


async def test_a_large_attachment_is_streamed_to_the_disk():
    data = zipped({"cat.jpg": photo(), ".padding": bytes(3 << 20)}, method=0)
    app = web.Application()

    async def serve(request):
        return web.Response(body=data)

    app.router.add_get("/cats.zip", serve)
    async with Server(app, host="127.0.0.1") as server:

        def attachment(name):
            url = str(server.make_url(f"/{name}"))
            return [SimpleNamespace(filename=name, title=None, size=len(data), url=url)]

        assert len((await Uploads().read("", attachment("cats.zip"))).jpegs) == 1
        with refused(PackReason.DOWNLOAD_FAILED):
            await Uploads().read("", attachment("gone.zip"))
