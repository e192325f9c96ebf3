"""A request to the REST API, as faults select it and tests look back on it."""

import json
import re
from dataclasses import dataclass

from tests.support.stand_in.channels import Channel
from tests.support.stand_in.errors import Error
from tests.support.stand_in.interactions import Interaction
from tests.support.stand_in.messages import Draft


@dataclass(eq=False, slots=True)
class Call:
    process: str
    route: str  # The name of its handler, such as `answer` or `send`.
    channel: Channel | None
    interaction: Interaction | None  # Whose token it carries, if not the bot's.
    draft: Draft
    done: bool = False  # It has taken effect, whether or not the bot has heard so.
    error: Error | None = None

    @property
    def upload(self):
        return bool(self.draft.files)


async def read_draft(request):
    """By hand, because aiohttp's parsers would make the stand-in slower than the bot."""
    data = await request.read()
    boundary = request.headers.get("Content-Type", "").partition("boundary=")[2].strip('"')
    if not boundary:
        return Draft(json.loads(data) if data else {}, {})
    body, files = {}, {}
    for part in data.split(f"--{boundary}".encode())[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        if name := re.search(rb'filename="(.*?)"', head):
            files[name[1].decode()] = len(content) - len(b"\r\n")
        else:
            body = json.loads(content)
    return Draft(body, files)
