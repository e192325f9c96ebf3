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
    upload: bool
    error: Error | None = None


async def read_draft(request):
    data = await request.read()
    if not request.content_type.startswith("multipart/"):
        return Draft(json.loads(data) if data else {}, {})
    # Split by hand, at a tenth of the cost of aiohttp's streaming reader.
    boundary = request.headers["Content-Type"].partition("boundary=")[2].strip('"')
    body, files = {}, {}
    for part in data.split(f"--{boundary}".encode())[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        if name := re.search(rb'filename="(.*?)"', head):
            files[name[1].decode()] = len(content) - len(b"\r\n")
        else:
            body = json.loads(content)
    return Draft(body, files)
