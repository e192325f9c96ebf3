"""What costly uploads cost the bot, its reading process and another server.

python -m benchmarks.uploads [FILE ...]   With files, it measures an upload of those.
"""

import asyncio
import re
import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from aiohttp import web
from aiohttp.test_utils import TestServer

from benchmarks import costly_files
from cogs.codenames.packs.upload import Uploads
from games.refusal import Refusal


def peak_megabytes() -> float:
    """Return the most memory that this process has had in use."""
    status = Path("/proc/self/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024


def reset_peak() -> None:
    """Let the peak start again from the memory in use now."""
    Path("/proc/self/clear_refs").write_text("5")


def _attachment(path: Path, url: object) -> Any:
    def read() -> Any:
        return asyncio.to_thread(path.read_bytes)

    size = path.stat().st_size
    return SimpleNamespace(filename=path.name, title=None, size=size, url=url, read=read)


async def _measure(paths: list[Path]) -> None:
    app, uploads, before = web.Application(), Uploads(), peak_megabytes()
    app.router.add_static("/", paths[0].parent)
    async with TestServer(app, host="127.0.0.1") as server:
        attachments = [_attachment(path, server.make_url(f"/{path.name}")) for path in paths]
        began = time.perf_counter()
        upload = asyncio.create_task(uploads.read("", attachments))
        ended: list[float] = []
        upload.add_done_callback(lambda _: ended.append(time.perf_counter()))

        async def two_words() -> float:
            await asyncio.sleep(1)
            asked = time.perf_counter()
            await uploads.read("ruby, jade", [])
            return time.perf_counter() - asked

        other, stall = asyncio.create_task(two_words()), 0.0
        while not (upload.done() and other.done()):
            slept = time.perf_counter()
            await asyncio.sleep(0.002)
            stall = max(stall, time.perf_counter() - slept - 0.002)
    error = upload.exception()
    outcome = (
        error.reason.name if isinstance(error, Refusal) else f"{len(upload.result().cards)} cards"
    )
    await asyncio.sleep(0.2)  # Until the reading process has been collected.
    reader = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(
        f"{outcome:<12} {ended[0] - began:5.1f} s, reader {reader:4.0f} MB,"
        f" bot +{peak_megabytes() - before:.0f} MB, event loop stalled {stall * 1000:.0f} ms,"
        f" two words took {other.result():.1f} s"
    )


def main() -> None:
    if sys.argv[1:]:
        asyncio.run(_measure([Path(name).resolve() for name in sys.argv[1:]]))
        return
    for title, name, *sizes in costly_files.cases():
        for times, attachments in zip((1, 10), sizes, strict=True):
            with TemporaryDirectory() as folder:
                paths = [Path(folder, f"{number}-{name}") for number in range(len(attachments))]
                for path, data in zip(paths, attachments, strict=True):
                    path.write_bytes(data)
                print(f"{title:<36} x{times:<3}", end="", flush=True)
                # In a process of its own, whose peak is this case's.
                subprocess.run([sys.executable, "-m", "benchmarks.uploads", *paths], check=True)


if __name__ == "__main__":
    main()
