"""A message as plain data, and how it becomes a request to Discord."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Any, NamedTuple, TypeVar

import discord

from cogs.failures import log_failure, may_be_the_file
from cogs.ui import layout
from cogs.ui.components import Button, Row
from cogs.ui.markup import without_emoji
from matches.concurrency import Worker
from matches.storage.database import Database

TEXT_LIMIT = 4000

_T = TypeVar("_T")

_image_thread = Worker("images")  # The only one that draws: Pillow's fonts are not safe to share.


async def drawn(work: Callable[[], _T]) -> _T:
    """Call `work` on the thread that draws. Boards wait for it, so it must be short."""
    return await _image_thread.run(work)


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
    top_row: Row = ()  # Above the image.

    async def rendered(self, database: Database, *, attach: bool = True) -> "RenderedMessage":
        """Draw the image off the event loop, unless it is not to be attached."""
        if not (self.image and attach):
            return RenderedMessage(self)
        return RenderedMessage(self, await drawn(await self.image.prepared(database)))


def for_listening(message: Message) -> Message:
    """Take the emoji out of a message for a screen reader."""

    def row(items: Row) -> Row:
        return [it._replace(emoji=None) if isinstance(it, Button) else it for it in items]

    text, below = without_emoji(message.text), without_emoji(message.below)
    rows = [row(each) for each in message.rows]
    return replace(message, text=text, below=below, rows=rows, top_row=row(message.top_row))


def _only(players: Sequence[int]) -> discord.AllowedMentions:
    users = [discord.Object(player) for player in players]
    return discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)


class Notification(NamedTuple):
    """Plain text, which is all that a phone's notification shows of a message.

    Whatever should notify is sent as one first, and then edited into its real form.
    """

    text: str
    pings: Sequence[int] = ()

    def to_send(self) -> dict[str, Any]:
        """Return the arguments with which discord.py sends it."""
        return {"content": self.text, "allowed_mentions": _only(self.pings)}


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

    def to_send(self) -> dict[str, Any]:
        """Return the arguments with which discord.py sends it, without a ping."""
        return {"view": self._layout(), "files": self._files(), "allowed_mentions": _only(())}

    def to_edit(self, mentions: Sequence[int] = ()) -> dict[str, Any]:
        """Return the arguments with which discord.py edits another message into it.

        An edit pings nobody, but it stays highlighted only for its `mentions`.
        """
        return {
            "content": None,
            "view": self._layout(),
            "attachments": self._files(),
            "allowed_mentions": _only(mentions),
        }

    def as_text(self) -> "RenderedMessage":
        """Return its text form."""
        return RenderedMessage(self.message)

    async def sent_with(self, send: Callable[["RenderedMessage"], Awaitable[_T]]) -> _T:
        """Hand it to `send`, and then its text form if Discord refuses the image."""
        try:
            return await send(self)
        except discord.HTTPException as error:
            if not (self.picture and may_be_the_file(error)):
                raise
            log_failure("upload an image", error)
        return await send(self.as_text())

    def _files(self) -> list[discord.File]:
        if self.message.image and self.picture:
            return [_Upload(BytesIO(self.picture), self.message.image.name)]
        return []

    def _layout(self) -> layout.Layout:
        message, image = self.message, self.message.image
        room = TEXT_LIMIT - len(message.below)
        parts = [layout.text(message.text[-room:])]  # What is furthest from the buttons goes.
        if message.top_row:
            parts.append(layout.action_row(message.top_row))
        if image and self.picture:
            parts.append(layout.attached_image(image.name, image.alt))
        elif image and image.text and room > len(message.text):
            parts.append(layout.text(image.text[: room - len(message.text)]))
        if message.below:
            parts.append(layout.text(message.below))
        return layout.Layout([*parts, *map(layout.action_row, filter(None, message.rows))])
