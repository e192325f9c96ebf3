"""Turns uploaded files into cards. It blocks, so it runs on a thread of its own."""

import hashlib
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from io import BytesIO
from pathlib import PurePosixPath
from threading import Event
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

import charset_normalizer

from cogs.codenames.packs.refusals import Reason
from cogs.ui.language import N_
from games.codenames import wordlist
from games.codenames.cards import photo_card, word_card
from games.codenames.notation import tidy
from games.refusal import Malformed
from matches.codenames.packs import PackCard, check_size
from render.codenames import photo
from render.text import can_write

LONGEST_WORD = 40
MOST_MEGABYTES = 200
MOST_TEXT_MEGABYTES = 2

_TEXTS = {".txt", ".csv", ".tsv", ""}
_PICTURES = {".png", ".jpg", ".jpeg", ".jfif", ".webp"}
_UTF8_NAMES = 0x800  # A ZIP entry's flag.


class Dropped(Enum):
    TWICE = N_("there already")
    HEADING = N_("a heading")
    OTHER_COLUMN = N_("not in the column of words")
    NO_LETTER = N_("no letter in it")
    TOO_LONG = N_("over 40 characters (put commas between words)")
    UNDRAWABLE = N_("I cannot draw its characters")
    OTHER_TYPE = N_("not a TXT, CSV, ZIP, PNG, JPEG or WebP file")
    NOT_A_PICTURE = N_("in a ZIP, but not a PNG, JPEG or WebP picture")
    UNREADABLE = N_("could not be read")
    NOT_TEXT = N_("not text that I can read; save it as UTF-8")


class File(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


@dataclass
class Upload:
    cards: dict[str, PackCard] = field(default_factory=dict)  # By likeness.
    dropped: defaultdict[Dropped, list[str]] = field(default_factory=lambda: defaultdict(list))

    def drop(self, reason: Dropped, *names: str) -> None:
        if names:
            self.dropped[reason] += names

    def keep(self, card: PackCard, name: str) -> None:
        if self.cards.setdefault(card.fingerprint, card) is not card:
            self.drop(Dropped.TWICE, name)


def check_sizes(files: Sequence[File]) -> None:
    """From names and sizes alone, so before anything is fetched or unpacked."""
    if sum(file.size for file in files) > MOST_MEGABYTES * 2**20:
        raise Malformed(Reason.UPLOAD_TOO_LARGE, limit=MOST_MEGABYTES)
    check_size(words=0, pictures=sum(file.suffix in _PICTURES for file in files))
    for file in files:
        if file.suffix in _TEXTS and file.size > MOST_TEXT_MEGABYTES * 2**20:
            raise Malformed(Reason.TEXT_TOO_LARGE, text=file.name, limit=MOST_TEXT_MEGABYTES)


def _decoded(data: bytes, *encodings: str) -> str:
    """In the first of these that fits. A list of words is too odd a text to be judged by looks."""
    fitting = charset_normalizer.from_bytes(data, cp_isolation=list(encodings), threshold=1)
    return str(min(fitting, key=lambda match: encodings.index(match.encoding), default=""))


def _fault(word: str) -> Dropped | None:
    if len(word) > LONGEST_WORD:
        return Dropped.TOO_LONG
    if not any(character.isalpha() for character in word):
        return Dropped.NO_LETTER
    return None if can_write(word) else Dropped.UNDRAWABLE


def _take_words(upload: Upload, text: str) -> None:
    listing = wordlist.read(text)
    upload.drop(Dropped.HEADING, *listing.headings)
    upload.drop(Dropped.OTHER_COLUMN, *listing.other_columns)
    for word in listing.words:
        if fault := _fault(word):
            upload.drop(fault, word)
        else:
            upload.keep(PackCard(word.lower(), word_card(word)), word)
            check_size(words=len(upload.cards), pictures=0)


def _take_picture(upload: Upload, file: File) -> None:
    data = file.read()
    try:
        jpeg = photo.prepare(data)
    except Malformed as fault:
        if fault.reason is photo.Reason.TOO_MANY_PIXELS:
            limit = photo.MOST_MEGAPIXELS
            raise Malformed(Reason.PICTURE_TOO_LARGE, text=file.name, limit=limit) from None
        upload.drop(Dropped.UNREADABLE, file.name)
        return
    fingerprint = hashlib.sha256(jpeg).hexdigest()[:24]
    description = tidy(PurePosixPath(file.name).stem.replace("_", " "))[:LONGEST_WORD].strip()
    if not any(character.isalpha() for character in description):
        description = file.name[-LONGEST_WORD:]  # A bare "5" would pass for a card's number.
    upload.keep(PackCard(fingerprint, photo_card(fingerprint, description), jpeg), file.name)


def _entry_path(entry: ZipInfo) -> PurePosixPath:
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAMES:  # Macs write UTF-8 without saying so.
        with suppress(UnicodeEncodeError):  # Then zipfile found the true name in an extra field.
            name = _decoded(name.encode("cp437"), "utf_8", "cp850")
    return PurePosixPath(name.replace("\\", "/"))


def _unzipped(upload: Upload, file: File) -> Iterator[File]:
    damaged = Malformed(Reason.BAD_ZIP, text=file.name)

    def read(archive: ZipFile, entry: ZipInfo) -> bytes:
        try:
            with archive.open(entry) as packed:
                return packed.read(entry.file_size)  # Never more than was declared and checked.
        except (BadZipFile, RuntimeError, OSError, EOFError, zlib.error):
            raise damaged from None

    try:
        archive = ZipFile(BytesIO(file.read()))
    except (BadZipFile, ValueError, NotImplementedError):
        raise damaged from None
    for entry in archive.infolist():
        path = _entry_path(entry)
        litter = path.name.startswith(".") or path.name.lower() in ("thumbs.db", "desktop.ini")
        if entry.is_dir() or litter or "__MACOSX" in path.parts:
            continue
        if path.suffix.lower() in _PICTURES:
            yield File(path.name, entry.file_size, partial(read, archive, entry))
        else:
            upload.drop(Dropped.NOT_A_PICTURE, path.name)


def read(pasted: str, uploads: Sequence[File], abandoned: Event | None = None) -> Upload:
    """It ends early once `abandoned` is set, since a process cannot exit before its threads."""
    result, files = Upload(), list[File]()
    for upload in uploads:
        files += _unzipped(result, upload) if upload.suffix == ".zip" else [upload]
    check_sizes(files)
    _take_words(result, pasted)
    for file in files:
        if file.suffix in _TEXTS:
            text = _decoded(file.read(), "utf_8", "utf_16", "cp1252")
            if file.size and not text:
                result.drop(Dropped.NOT_TEXT, file.name)
            else:
                _take_words(result, text)
        elif file.suffix not in _PICTURES:
            result.drop(Dropped.OTHER_TYPE, file.name)
    for file in files:  # Last, so that a list that is too long is refused before the slow work.
        if file.suffix in _PICTURES and not (abandoned and abandoned.is_set()):
            _take_picture(result, file)
    return result
