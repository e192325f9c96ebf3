"""A message as plain data, and how it becomes Discord's components."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ui

from cogs.ui.components import Button, Link, Menu, People, Row
from matches.codenames.packs import Packs
from matches.concurrency import Worker

TEXT_LIMIT = 4000
_ALT_LIMIT = 1024

_image_thread = Worker("images")  # The only one that draws: Pillow's fonts are not safe to share.


@dataclass(frozen=True)
class Image:
    name: str
    draw: Callable[..., bytes]
    alt: str
    text: str = ""  # Stands in for it where the bot may not attach files.
    photos: Sequence[str] = ()  # `draw` is given these, from the packs.


@dataclass(frozen=True)
class Message:
    text: str
    image: Image | None = None
    below: str = ""
    rows: Sequence[Row] = ()

    async def rendered(self, packs: Packs, *, attach: bool = True) -> "RenderedMessage":
        if not (self.image and attach):
            return RenderedMessage(self)
        photos = [await packs.photos(self.image.photos)] if self.image.photos else []
        return RenderedMessage(self, await _image_thread.run(self.image.draw, *photos))


def _item(part: Button | Link | Menu | People) -> ui.Item[Any]:
    match part:
        case Link(label, url):
            return ui.Button(label=label, url=url)
        case Menu(placeholder, custom_id, options, several):
            return ui.Select(
                placeholder=placeholder,
                custom_id=str(custom_id),
                options=list(options),
                min_values=0 if several else 1,
                max_values=len(options) if several else 1,
            )
        case People(placeholder, custom_id):
            return ui.UserSelect(placeholder=placeholder, custom_id=str(custom_id))
        case Button(label, custom_id, style, emoji, enabled):
            return ui.Button(
                label=label,
                custom_id=str(custom_id),
                style=style,
                emoji=emoji,
                disabled=not enabled,
            )


@dataclass(frozen=True)
class RenderedMessage:
    """A post with its image drawn. It can be sent any number of times."""

    message: Message
    picture: bytes | None = None

    def to_send(self) -> dict[str, Any]:
        return {"view": self._view(), "files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        nobody = discord.AllowedMentions.none()  # The client's default skips some edits.
        return {"view": self._view(), "attachments": self._files(), "allowed_mentions": nobody}

    def _files(self) -> list[discord.File]:
        if self.message.image and self.picture:
            return [discord.File(BytesIO(self.picture), self.message.image.name)]
        return []

    def _view(self) -> ui.LayoutView:
        message, view = self.message, ui.LayoutView(timeout=None)
        view.add_item(ui.TextDisplay(message.text))
        if message.image and self.picture:
            if len(alt := message.image.alt) > _ALT_LIMIT:
                alt = alt[:_ALT_LIMIT].rpartition(" ")[0] + "…"
            item = discord.MediaGalleryItem(f"attachment://{message.image.name}", description=alt)
            view.add_item(ui.MediaGallery(item))
        elif message.image and message.image.text:
            view.add_item(
                ui.TextDisplay(message.image.text[: TEXT_LIMIT - len(message.text + message.below)])
            )
        if message.below:
            view.add_item(ui.TextDisplay(message.below))
        for row in filter(None, message.rows):
            view.add_item(ui.ActionRow(*map(_item, row)))
        view.stop()  # The router answers presses by id, so discord.py need not keep the view.
        return view
