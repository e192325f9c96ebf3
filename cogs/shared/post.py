"""A message as plain data, and how it becomes Discord's components."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ui

from cogs.shared.controls import Button, Link, Menu, People, Row
from matches.packs import Packs
from matches.workers import Worker

TEXT_LIMIT = 4000
_ALT_LIMIT = 1024

_paint = Worker("painter")  # The only one that draws: Pillow's fonts are not safe to share.


@dataclass(frozen=True)
class Image:
    name: str
    draw: Callable[..., bytes]
    alt: str
    text: str = ""  # Stands in for it where the bot may not attach files.
    photos: Sequence[str] = ()  # `draw` is given these, from the packs.


@dataclass(frozen=True)
class Post:
    text: str
    image: Image | None = None
    below: str = ""
    rows: Sequence[Row] = ()

    async def painted(self, packs: Packs, *, attach: bool = True) -> "Painted":
        if not (self.image and attach):
            return Painted(self)
        photos = [await packs.photos(self.image.photos)] if self.image.photos else []
        return Painted(self, await _paint(self.image.draw, *photos))


def _item(part: Button | Link | Menu | People) -> ui.Item[Any]:
    match part:
        case Link(label, url):
            return ui.Button(label=label, url=url)
        case Menu(placeholder, control, options, several):
            return ui.Select(
                placeholder=placeholder,
                custom_id=str(control),
                options=list(options),
                min_values=0 if several else 1,
                max_values=len(options) if several else 1,
            )
        case People(placeholder, control):
            return ui.UserSelect(placeholder=placeholder, custom_id=str(control))
        case Button(label, control, style, emoji, enabled):
            return ui.Button(
                label=label, custom_id=str(control), style=style, emoji=emoji, disabled=not enabled
            )


@dataclass(frozen=True)
class Painted:
    """A post with its image drawn. It can be sent any number of times."""

    post: Post
    picture: bytes | None = None

    def to_send(self) -> dict[str, Any]:
        return {"view": self._view(), "files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        nobody = discord.AllowedMentions.none()  # The client's default skips some edits.
        return {"view": self._view(), "attachments": self._files(), "allowed_mentions": nobody}

    def _files(self) -> list[discord.File]:
        if self.post.image and self.picture:
            return [discord.File(BytesIO(self.picture), self.post.image.name)]
        return []

    def _view(self) -> ui.LayoutView:
        post, view = self.post, ui.LayoutView(timeout=None)
        view.add_item(ui.TextDisplay(post.text))
        if post.image and self.picture:
            if len(alt := post.image.alt) > _ALT_LIMIT:
                alt = alt[:_ALT_LIMIT].rpartition(" ")[0] + "…"
            item = discord.MediaGalleryItem(f"attachment://{post.image.name}", description=alt)
            view.add_item(ui.MediaGallery(item))
        elif post.image and post.image.text:
            view.add_item(
                ui.TextDisplay(post.image.text[: TEXT_LIMIT - len(post.text + post.below)])
            )
        if post.below:
            view.add_item(ui.TextDisplay(post.below))
        for row in filter(None, post.rows):
            view.add_item(ui.ActionRow(*map(_item, row)))
        view.stop()  # The router answers presses by id, so discord.py need not keep the view.
        return view
