"""What is in an uploaded file: a list, a picture, or a ZIP of pictures."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from PIL import Image
from python_calamine import CalamineError

from cogs.codenames.packs.reading import lists
from cogs.codenames.packs.reading.found import Dropped, LeftOut, Photo, Reading, Reason
from games.codenames.spelling import tidy
from games.refusal import Malformed, Refusal
from matches.codenames.packs import check_size
from render.codenames import photo

MOST_MEGABYTES = 200
MOST_TEXT_MEGABYTES = 2
MOST_FILES = 5000  # In a ZIP, of any kind.
# The names in a ZIP that `show` hands out.
WORDS, DESCRIPTIONS = "words.json", "descriptions.json"

_TEXTS = {".txt", ".text", ".csv", ".tsv", ".json", ".md", ".list", ""}
_SPREADSHEETS = {".xlsx", ".xlsm", ".xls", ".ods"}
_UTF8_NAMES = 0x800  # A ZIP entry's flag.
_LITTER = ("thumbs.db", "desktop.ini")


@cache
def _pictures() -> set[str]:
    kinds, readable = photo.formats(), Image.registered_extensions().items()
    return {suffix for suffix, kind in readable if kind in kinds} | {".heic", ".heif"}


class File(NamedTuple):
    """An uploaded file on the disk, or one entry of an uploaded ZIP."""

    name: str
    size: int
    path: Path = Path()
    entry: int | None = None
    archive: str = ""  # The name of its ZIP.
    description: str = ""  # If its ZIP has one for it.

    @property
    def suffix(self) -> str:
        """The end of its name, such as ".csv"."""
        return PurePosixPath(self.name).suffix.lower()

    @property
    def is_list(self) -> bool:
        """Whether its name is that of a list of words."""
        return self.suffix in _TEXTS | _SPREADSHEETS


def check_sizes(files: Sequence[File]) -> None:
    """Refuse files by their names and sizes alone, so before anything is fetched or unpacked."""
    if sum(file.size for file in files) > MOST_MEGABYTES * 2**20:
        raise Malformed(Reason.UPLOAD_TOO_LARGE, limit=MOST_MEGABYTES)
    check_size(words=0, pictures=sum(not file.is_list for file in files))
    for file in files:
        if file.is_list and file.size > MOST_TEXT_MEGABYTES * 2**20:
            raise Malformed(Reason.TEXT_TOO_LARGE, text=file.name, limit=MOST_TEXT_MEGABYTES)


@contextmanager
def _opened(path: Path, name: str) -> Iterator[ZipFile]:
    """Damaged bytes can end in any error of zipfile or of one of its decompressors."""
    try:
        with ZipFile(path) as archive:
            yield archive
    except (Refusal, MemoryError):
        raise
    except Exception:
        raise Malformed(Reason.BAD_ZIP, text=name) from None


def _data(file: File) -> bytes:
    if file.entry is None:
        return file.path.read_bytes()
    with _opened(file.path, file.archive) as archive:
        return archive.open(archive.infolist()[file.entry]).read(file.size)  # As was checked.


def _paths(entries: Sequence[ZipInfo]) -> list[PurePosixPath]:
    """Older programs do not say how they wrote the names."""
    names = [entry.filename for entry in entries]
    unsaid = [n for n, entry in enumerate(entries) if not entry.flag_bits & _UTF8_NAMES]
    with suppress(ValueError):  # Then the names stay as zipfile has read them.
        together = "\n".join(names[n] for n in unsaid).encode("cp437")
        for n, name in list(zip(unsaid, lists.decoded(together).split("\n"), strict=True)):
            names[n] = name
    return [PurePosixPath(name.replace("\\", "/")) for name in names]


def _descriptions(files: Sequence[File]) -> dict[str, str]:
    for file in files:
        if file.name == DESCRIPTIONS and file.size <= MOST_TEXT_MEGABYTES * 2**20:
            with suppress(ValueError, AttributeError, RecursionError):
                return {
                    name: str(text) for name, text in json.loads(lists.decoded(_data(file))).items()
                }
    return {}


def unzipped(upload: File) -> tuple[list[File], LeftOut]:
    """List a ZIP's pictures, or else its lists. Beside pictures, a text is only a note."""
    with _opened(upload.path, upload.name) as archive:
        entries = archive.infolist()
    if len(entries) > MOST_FILES:
        raise Malformed(Reason.TOO_MANY_FILES, text=upload.name, limit=MOST_FILES)
    files = [
        File(path.name, entry.file_size, upload.path, number, upload.name)
        for number, (entry, path) in enumerate(zip(entries, _paths(entries), strict=True))
        if not (entry.filename.endswith(("/", "\\")) or "__MACOSX" in path.parts)
        and not (path.name.startswith(".") or path.name.lower() in _LITTER)
    ]
    described, left_out = _descriptions(files), LeftOut()
    if wanted := [file for file in files if file.suffix in _pictures()]:
        wanted += [file for file in files if file.name == WORDS]
    else:
        wanted = [file for file in files if file.is_list and file.suffix]
    unwanted = set(files) - set(wanted)
    left_out.add(
        Dropped.NOT_A_PICTURE, (f.name for f in files if f in unwanted and f.name != DESCRIPTIONS)
    )
    return [file._replace(description=described.get(file.name, "")) for file in wanted], left_out


def _description(file: File) -> str:
    stem = file.description or PurePosixPath(file.name).stem.replace("_", " ")
    description = tidy(stem[:200])[: lists.LONGEST_WORD].strip()
    # A bare "5" would pass for a card's number.
    return (
        tidy(file.name[-lists.LONGEST_WORD :])
        if lists.fault(description) is Dropped.NO_LETTER
        else description
    )


def _photo(file: File) -> Photo | Dropped:
    try:
        return Photo(_description(file), photo.prepare(_data(file)))
    except Malformed as fault:
        if fault.reason is photo.Reason.TOO_MANY_PIXELS:
            limit = photo.MOST_MEGAPIXELS
            raise Malformed(Reason.PICTURE_TOO_LARGE, text=file.name, limit=limit) from None
        if fault.reason is not photo.Reason.UNREADABLE:
            raise
        return Dropped.UNREADABLE


def read(file: File) -> list[Reading] | Photo | Dropped:
    """Return a list's readings, or a picture, or why the file is of no use."""
    if file.suffix in _pictures():
        return _photo(file)
    if not file.is_list:
        return Dropped.OTHER_TYPE
    data = _data(file)
    if file.suffix in _SPREADSHEETS:
        try:
            return lists.of_spreadsheet(data)
        except CalamineError:
            return Dropped.UNREADABLE
    try:
        text = lists.decoded(data)
    except ValueError:
        return Dropped.NOT_TEXT
    return lists.of_text(text)
