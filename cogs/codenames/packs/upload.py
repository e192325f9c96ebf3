"""From the attachments of an interaction to cards, without ever holding a large file in memory."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import TypeVar

import aiohttp
import discord

from cogs.codenames.packs.reader import Reader
from cogs.codenames.packs.reading import files, found, lists
from cogs.codenames.packs.reading.files import File
from cogs.codenames.packs.reading.found import Dropped, LeftOut, Photo, Reading
from cogs.codenames.packs.refusals import Reason
from cogs.failures import DISCORD_ERRORS
from games.codenames.cards import photo_card, word_card
from games.refusal import Malformed
from matches.codenames.packs import check_size

_A = TypeVar("_A")
_T = TypeVar("_T")

MOST_SECONDS = 300  # Of reading, for one upload. Its answer must come within 15 minutes.
MOST_QUESTIONS = 5

_READ_AT_ONCE = 2 << 20  # Bytes.
_LARGE_UPLOADS = 4  # At a time. Each has its files on the disk, and its photos in memory.


@dataclass
class Upload:
    """The cards that were read, and for each ambiguous list its name and its readings."""

    cards: list[str] = field(default_factory=list)
    jpegs: dict[str, bytes] = field(default_factory=dict)
    left_out: LeftOut = field(default_factory=LeftOut)
    questions: list[tuple[str, list[Reading]]] = field(default_factory=list)
    seconds: float = 0

    def take(self, name: str, content: list[Reading] | Photo | Dropped) -> None:
        """Add what a file has held."""
        if isinstance(content, Dropped):
            self.left_out.add(content, [name])
        elif isinstance(content, Photo):
            photo = hashlib.sha256(content.jpeg).hexdigest()[:24]
            if photo in self.jpegs:
                self.left_out.add(Dropped.TWICE, [name])
            else:
                self.jpegs[photo] = content.jpeg
                self.cards.append(photo_card(photo, content.description))
        elif len(content) > 1 or content[0].way is found.Way.SPLIT_AT_SPACES:
            self.questions.append((name, content))
        else:
            self.cards += map(word_card, content[0].words)
            self.left_out += content[0].left_out


def announced(attachment: discord.Attachment) -> File:
    """Describe an attachment before it is fetched."""
    # Discord takes spaces and accents out of a file's name, but keeps them in its title.
    name = attachment.filename
    if attachment.title and not attachment.title.endswith(suffix := PurePosixPath(name).suffix):
        name = attachment.title + suffix
    return File(name, attachment.size)


async def _fetch(attachment: discord.Attachment, path: Path) -> File:
    """discord.py can only read a file whole, which is too much for a large one."""
    try:
        if attachment.size <= _READ_AT_ONCE:
            await asyncio.to_thread(path.write_bytes, await attachment.read())
        else:
            async with aiohttp.request("GET", attachment.url, raise_for_status=True) as response:
                with path.open("wb") as file:
                    async for chunk in response.content.iter_chunked(1 << 20):
                        await asyncio.to_thread(file.write, chunk)
    except (*DISCORD_ERRORS, OSError):
        raise Malformed(Reason.DOWNLOAD_FAILED, text=attachment.filename) from None
    return announced(attachment)._replace(path=path)


class Uploads:
    """Reads the uploads of all servers, which take turns file by file."""

    def __init__(self) -> None:
        self._reader = Reader()
        self._large = asyncio.Semaphore(_LARGE_UPLOADS)

    async def read(self, pasted: str, attachments: Sequence[discord.Attachment]) -> Upload:
        """Fetch and read what was pasted and attached, or refuse all of it."""
        small = all(announced(attachment).is_list for attachment in attachments)
        async with nullcontext() if small else self._large:
            with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                fetched = [
                    await _fetch(each, Path(folder, str(n))) for n, each in enumerate(attachments)
                ]
                return await self.read_files(pasted, fetched)

    async def read_files(self, pasted: str, fetched: Sequence[File]) -> Upload:
        """Read what was pasted, and files on the disk."""
        upload, unpacked = Upload(), list[File]()

        async def run(work: Callable[[_A], _T], argument: _A, name: str) -> _T:
            result, seconds = await self._reader.run(work, argument, name)
            upload.seconds += seconds
            if upload.seconds > MOST_SECONDS:
                raise Malformed(Reason.TOO_SLOW)
            return result

        async with self._reader.kept_running():
            for file in fetched:
                inside, left_out = (
                    await run(files.unzipped, file, file.name)
                    if file.suffix == ".zip"
                    else ([file], LeftOut())
                )
                unpacked += inside
                upload.left_out += left_out
            files.check_sizes(unpacked)
            if pasted:
                upload.take("", await run(lists.of_text, pasted, ""))
            # Lists come first, so that one that is too long is refused before the slow work.
            for file in sorted(unpacked, key=lambda file: not file.is_list):
                upload.take(file.name, await run(files.read, file, file.name))
                check_size(words=len(set(upload.cards)) - len(upload.jpegs), pictures=0)
                if len(upload.questions) > MOST_QUESTIONS:
                    raise Malformed(Reason.TOO_MANY_QUESTIONS, limit=MOST_QUESTIONS)
        return upload
