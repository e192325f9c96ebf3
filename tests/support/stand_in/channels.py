"""Servers and channels, and what Discord lets a bot do in them."""

import json
from dataclasses import dataclass, field

from tests.support.stand_in import errors
from tests.support.stand_in.errors import Rejected
from tests.support.stand_in.messages import EPHEMERAL, Message, snowflake
from tests.support.stand_in.waiting import Pulse, eventually

VIEW, SEND, ATTACH, SEND_IN_THREADS = 1 << 10, 1 << 11, 1 << 15, 1 << 38
GRANTED = VIEW | SEND | ATTACH | SEND_IN_THREADS
EXTERNAL_APPS = 1 << 50


@dataclass(eq=False)
class Server:
    id: int
    channels: list = field(default_factory=list, repr=False)
    blocked_words: set[str] = field(default_factory=set)  # By AutoMod.
    has_bot: bool = True  # Otherwise it has added only the app's commands.
    uploads_limited: bool = False
    installer: int | None = None  # The server has added nothing, but this member has the app.
    external_apps: bool = True  # Whether members may use such apps in public.
    hides_answers: bool = False  # It makes their answers private for a cause that does not show.


@dataclass(eq=False, repr=False)
class Channel:
    """A server's channel, a thread if it has a parent, or a DM if it has a recipient.

    A DM or a group DM between people has members, of whom the first has the app.
    """

    server: Server | None = None
    parent: "Channel | None" = None
    recipient: int | None = None
    members: tuple[int, ...] = ()
    id: int = field(default_factory=snowflake)
    denied: int = 0  # The permissions that the bot lacks.
    private: bool = False  # A private thread that the bot has not been added to.
    closed: bool = False  # A DM whose recipient takes none.
    archived: bool = False
    locked: bool = False
    deleted: bool = False
    messages: dict[int, Message] = field(default_factory=dict)  # Oldest first.
    uploaded_at: float = 0  # When a file last arrived.
    changed: Pulse = field(default_factory=Pulse)

    @property
    def permissions(self):
        return GRANTED & ~(self.parent or self).denied

    @property
    def hidden(self):
        """The bot is never told of it. Its permissions there look as if nothing were wrong."""
        return self.private or bool(self.members or (self.server and not self.server.has_bot))

    @property
    def installer(self):
        return self.server.installer if self.server else next(iter(self.members), None)

    @property
    def forces_private(self):
        server = self.server
        return bool(server and server.installer) and (
            server.hides_answers or not server.external_apps
        )

    @property
    def open_to_bot(self):
        needed = VIEW | (SEND_IN_THREADS if self.parent else SEND)
        return self.permissions & needed == needed and not self.hidden

    async def until(self, condition):
        return await eventually(condition, self.changed)

    def require_existence(self):
        if self.deleted:
            raise Rejected(errors.UNKNOWN_CHANNEL)

    def require_access(self, *, to_send=False):
        """For a request with the bot's token. An interaction's token needs none of this."""
        self.require_existence()
        if self.hidden or not self.permissions & VIEW:
            raise Rejected(errors.MISSING_ACCESS)
        if to_send and not self.open_to_bot:
            raise Rejected(errors.MISSING_PERMISSIONS)
        if to_send and self.closed:
            raise Rejected(errors.CLOSED_DMS)

    def _screen(self, draft):
        self.require_existence()
        # Discord's docs leave open whether interactions need this, so assume the worse.
        if draft.files and not self.permissions & ATTACH:
            raise Rejected(errors.MISSING_PERMISSIONS)
        if draft.files and self.server and self.server.uploads_limited:
            raise Rejected(errors.UPLOADS_LIMITED)
        if self.server and self.server.blocked_words:
            text = json.dumps(draft.body, ensure_ascii=False).casefold()
            if any(word in text for word in self.server.blocked_words):
                raise Rejected(errors.AUTOMOD)

    def post(self, draft):
        self._screen(draft)
        message = Message(self, (draft.body.get("flags") or 0) & EPHEMERAL)
        if self.archived and not message.private:
            if self.locked:
                raise Rejected(errors.THREAD_LOCKED)
            self.archived = False
        message.write(draft)
        self.messages[message.id] = message
        self.changed.fire()
        return message

    def find(self, number):
        self.require_existence()
        if number not in self.messages:
            raise Rejected(errors.UNKNOWN_MESSAGE)
        return self.messages[number]

    def edit(self, number, draft):
        message = self.find(number)
        if self.archived and not message.private:
            raise Rejected(errors.THREAD_ARCHIVED)
        self._screen(draft)
        message.write(draft)
        self.changed.fire()
        return message

    def remove(self, number):
        del self.messages[self.find(number).id]
        self.changed.fire()
