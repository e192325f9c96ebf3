"""Messages, and what a player can read from them."""

import itertools
import time
from dataclasses import dataclass, field
from typing import NamedTuple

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

    def write(self, draft):
        self.content = draft.body.get("content", self.content) or ""
        self.components = draft.body.get("components", self.components)
        self.flags |= (draft.body.get("flags") or 0) & ~EPHEMERAL
        if draft.files or "attachments" in draft.body:
            self.files = draft.files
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
    def controls(self):
        return [part for part in _walk(self.components) if "custom_id" in part]

    def buttons(self, action):
        """Those that can be pressed, of an action such as `point` in `codenames:12:3:point:7`."""
        return [
            control
            for control in self.controls
            if control["custom_id"].split(":")[3] == action and not control.get("disabled")
        ]
