"""A message as plain data, and how it becomes a request to Discord."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord

from cogs.ui import layout
from cogs.ui.components import Row
from matches.concurrency import Worker
from matches.storage.database import Database

TEXT_LIMIT = 4000

_image_thread = Worker("images")  # The only one that draws: Pillow's fonts are not safe to share.


@dataclass(frozen=True)
class Image:
    """An image that has not been drawn yet, with its text forms."""

    name: str
    draw: Callable[[], bytes]
    alt: str
    text: str = ""  # Stands in for it where the bot may not attach files.

    async def prepared(self, database: Database) -> Callable[[], bytes]:
        """Return the function that draws it; a subclass can load stored parts here first."""
        return self.draw


@dataclass(frozen=True)
class Message:
    """Text, perhaps an image with more text below it, and rows of components."""

    text: str
    image: Image | None = None
    below: str = ""
    rows: Sequence[Row] = ()

    async def rendered(self, database: Database, *, attach: bool = True) -> "RenderedMessage":
        """Draw the image off the event loop, unless it is not to be attached."""
        if not (self.image and attach):
            return RenderedMessage(self)
        return RenderedMessage(self, await _image_thread.run(await self.image.prepared(database)))


class _Upload(discord.File):
    def close(self) -> None:
        """Free the bytes too, which discord.py leaves in a cycle until the next collection."""
        super().close()
        self.fp.close()


@dataclass(frozen=True)
class RenderedMessage:
    """A message with its image drawn, or else in its text form. It can be sent again and again."""

    message: Message
    picture: bytes | None = None

    def to_send(self, pings: Sequence[int] = ()) -> dict[str, Any]:
        """Return the arguments with which discord.py sends it, to ping these players alone."""
        users = [discord.Object(player) for player in pings]
        allowed = discord.AllowedMentions(
            everyone=False, roles=False, users=users, replied_user=False
        )
        return {"view": self._layout(), "files": self._files(), "allowed_mentions": allowed}

    def to_edit(self) -> dict[str, Any]:
        """Return the arguments with which discord.py edits another message into it."""
        nobody = discord.AllowedMentions.none()  # The client's default skips some edits.
        return {"view": self._layout(), "attachments": self._files(), "allowed_mentions": nobody}

    def _files(self) -> list[discord.File]:
        if self.message.image and self.picture:
            return [_Upload(BytesIO(self.picture), self.message.image.name)]
        return []

    def _layout(self) -> layout.Layout:
        message, image = self.message, self.message.image
        parts = [layout.text(message.text)]
        if image and self.picture:
            parts.append(layout.attached_image(image.name, image.alt))
        elif image and image.text:
            parts.append(layout.text(image.text[: TEXT_LIMIT - len(message.text + message.below)]))
        if message.below:
            parts.append(layout.text(message.below))
        return layout.Layout([*parts, *map(layout.action_row, filter(None, message.rows))])
