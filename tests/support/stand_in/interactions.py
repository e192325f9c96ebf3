"""An interaction, and what its token may do when."""

import secrets
import time

from tests.support.stand_in import errors, validation
from tests.support.stand_in.errors import Rejected
from tests.support.stand_in.messages import EPHEMERAL, Draft, snowflake

COMMAND, PRESS, FORM = 2, 3, 5
_REPLY, _THINK, _DEFER, _UPDATE, _SHOW_FORM = 4, 5, 6, 7, 9
_TOKEN_LIFE = 15 * 60
_FOLLOW_UPS = 5  # Where the bot itself may not post.


class Interaction:
    def __init__(self, kind, user, channel, data, message, answer_within):
        self.kind, self.user, self.channel = kind, user, channel
        self.data, self.message = data, message
        self.id, self.token = snowflake(), secrets.token_urlsafe(48)
        self.sent_at = time.monotonic()
        self.answer_by = self.sent_at + answer_within
        self.answered_at = self.answer = self.form = None
        self.original = None  # The message that `@original` means.
        self.replies = []  # The messages that its token has posted.
        self.follow_ups = 0
        self.token_error = None  # Set it to end the token's life early.

    async def answered(self):
        await self.channel.until(lambda: self.answer)
        return self

    @property
    def accepted(self):
        """A move is answered in public, and a refusal in private."""
        return self.answer not in (None, _SHOW_FORM) and not self.original.private

    @property
    def whispers(self):
        """What only its user was told."""
        return "\n".join(reply.text for reply in self.replies if reply.private)

    def respond(self, kind, draft):
        if self.answer:
            raise Rejected(errors.ALREADY_ANSWERED)
        if time.monotonic() > self.answer_by:
            raise Rejected(errors.UNKNOWN_INTERACTION)
        if kind in (_REPLY, _THINK):
            self.original = self.post(draft)
        elif kind == _UPDATE:
            self.original = self.channel.edit(self.message.id, draft)
        elif kind == _DEFER:
            self.original = self.message
        elif kind == _SHOW_FORM:
            validation.require_none(validation.form(draft.body))
            self.form = draft.body
        self.answer, self.answered_at = kind, time.monotonic()
        self.channel.changed.fire()

    def require_live_token(self):
        if not self.answer:
            raise Rejected(errors.UNKNOWN_WEBHOOK)
        if self.token_error or time.monotonic() > self.sent_at + _TOKEN_LIFE:
            raise Rejected(self.token_error or errors.INVALID_TOKEN)

    def post(self, draft):
        if self.channel.forces_private:
            flags = (draft.body.get("flags") or 0) | EPHEMERAL
            draft = Draft(draft.body | {"flags": flags}, draft.files)
        self.replies.append(self.channel.post(draft))
        return self.replies[-1]

    def follow_up(self, draft):
        if self.answer == _THINK and not self.original.text:
            # Discord would edit the answer, but has deprecated that.
            raise Rejected(errors.INVALID_BODY)
        if self.follow_ups == _FOLLOW_UPS and not self.channel.open_to_bot:
            raise Rejected(errors.TOO_MANY_FOLLOW_UPS)
        message = self.post(draft)
        self.follow_ups += 1
        return message

    def own(self, name):
        """The id of a message that this token may change."""
        if name == "@original" and self.original:
            return self.original.id
        if name not in (str(reply.id) for reply in self.replies):
            raise Rejected(errors.UNKNOWN_MESSAGE)
        return int(name)


def command_data(name, options):
    """For a name such as `codinca ghost push`. The options' types follow from their values."""
    types = {str: 3, int: 4, bool: 5}
    inner = [{"name": key, "type": types[type(v)], "value": v} for key, v in options.items()]
    top, *path = name.split()
    for kind, part in enumerate(reversed(path), 1):  # 1 is a subcommand, 2 a group.
        inner = [{"name": part, "type": kind, "options": inner}]
    return {"id": "1", "name": top, "type": 1, "options": inner}


def form_data(form, values):
    def field(asked):
        name = asked["custom_id"]
        given = {"value": values[name]} if asked["type"] == 4 else {"values": values.get(name, [])}
        return {"type": 18, "component": {"type": asked["type"], "custom_id": name, **given}}

    fields = [field(label["component"]) for label in form["components"]]
    return {"custom_id": form["custom_id"], "components": fields}
