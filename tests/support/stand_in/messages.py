"""Messages, and what a player can read from them."""

import itertools
import re
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.support.stand_in import validation

EPHEMERAL = 1 << 6

_DISCORD_EPOCH = 1_420_070_400_000
_serial = itertools.count()


def snowflake():
    """Ids rise, and hold the time, from which discord.py tells when a token expires."""
    return ((int(time.time() * 1000) - _DISCORD_EPOCH) << 22) + next(_serial)


class Draft(NamedTuple):
    """What a request wants a message to say. Of a file, only the size is kept."""

    body: dict
    files: dict[str, int]


def _walk(components):
    for component in components:
        yield component
        yield from _walk(component.get("components", ()))


@dataclass(eq=False)
class Message:
    channel: object = field(repr=False)
    flags: int = 0
    id: int = field(default_factory=snowflake)
    content: str = ""
    components: list = field(default_factory=list)
    files: dict[str, int] = field(default_factory=dict)
    written_at: float = 0
    mentions: set[int] = field(default_factory=set)  # Whom it is highlighted for.
    pinged: set[int] = field(default_factory=set)
    notification: str = ""  # A phone shows only the plain content that it was first sent with.

    def write(self, draft):
        body = {"content": self.content, "components": self.components} | draft.body
        body["flags"] = self.flags | (draft.body.get("flags") or 0) & ~EPHEMERAL
        files = draft.files if draft.files or "attachments" in body else self.files
        validation.require_none(validation.message(body, files))
        self.content, self.components = body["content"] or "", body["components"]
        self.flags, self.files = body["flags"], files
        # An edit finds the mentions anew, by its own `allowed_mentions`, and pings nobody.
        self.mentions = {int(user) for user in re.findall(r"<@(\d+)>", self.text)}
        if "allowed_mentions" in body:
            self.mentions &= set(map(int, body["allowed_mentions"].get("users", ())))
        if not self.written_at:
            self.pinged, self.notification = self.mentions, self.content
        self.written_at = time.monotonic()
        if draft.files:
            self.channel.uploaded_at = self.written_at

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def paragraphs(self):
        texts = [part["content"] for part in _walk(self.components) if "content" in part]
        return [self.content, *texts] if self.content else texts

    @property
    def text(self):
        return "\n".join(self.paragraphs)

    @property
    def alt(self):
        """The image in words, or else the text that stands in for it."""
        items = [item for part in _walk(self.components) for item in part.get("items", ())]
        return items[0]["description"] if items else self.text

    @property
    def controls(self):
        return [part for part in _walk(self.components) if "custom_id" in part]

    def buttons(self, action):
        """Those that can be pressed, of an action such as `point` in `codenames:12:3:point:7`."""
        return [
            control
            for control in self.controls
            if control["custom_id"].split(":")[3] == action and not control.get("disabled")
        ]
