"""The way of a REST request: its token, injected faults, rate limits, and then its endpoint."""

import json
from functools import partial

from aiohttp import web

from tests.support.stand_in import errors
from tests.support.stand_in.calls import Call, read_draft
from tests.support.stand_in.endpoints import ROUTES, Endpoints
from tests.support.stand_in.errors import Rejected

TOKEN = "good.token.123"


def _response(body, status, headers):
    if body is None:
        return web.Response(status=204, headers=headers)
    # discord.py takes no charset, and takes a 429 without `Via` for a ban.
    headers |= {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _failure(rejected, headers):
    status, code, message = rejected.error
    body = {"code": code, "message": message}
    if rejected.fields:
        body["errors"] = rejected.fields
    if rejected.retry_after is not None:
        body |= {"retry_after": rejected.retry_after, "global": rejected.scope == "global"}
        headers["X-RateLimit-Scope"] = rejected.scope
    return _response(body, status, headers)


class Rest:
    def __init__(self, stand_in, shards):
        self._stand_in = stand_in
        self._endpoints = Endpoints(stand_in, shards)

    def routes(self):
        for route, name in ROUTES.items():
            method, path = route.split()
            yield web.route(method, f"/{{process}}/api/{path}", partial(self._serve, name))

    async def _serve(self, route, request):
        stand_in, path, headers = self._stand_in, request.match_info, {}
        draft = await read_draft(request)
        interaction = stand_in.interactions.get(path.get("token"))
        named = stand_in.channels.get(int(path.get("channel", 0)))
        channel = interaction.channel if interaction else named
        call = Call(path["process"], route, channel, interaction, draft)
        stand_in.calls.append(call)
        try:
            _authorise(request, call)
            await stand_in.faults.strike(call)
            headers = stand_in.limits.admit(call)
            body, call.done = getattr(self._endpoints, route)(request, call, draft), True
            await stand_in.faults.strike(call)
            return _response(body, 200, headers)
        except Rejected as rejected:
            call.error = rejected.error
            return _failure(rejected, headers)


def _authorise(request, call):
    if "token" in request.match_info:
        if not call.interaction:
            raise Rejected(errors.UNKNOWN_WEBHOOK)
    elif request.headers.get("Authorization") != f"Bot {TOKEN}":
        raise Rejected(errors.UNAUTHORIZED)
    elif "channel" in request.match_info and not call.channel:
        raise Rejected(errors.UNKNOWN_CHANNEL)
