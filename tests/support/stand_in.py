"""Just enough of Discord, on loopback, for the real process to log in and connect.

Run as a module with the stand-in's port, it starts `keycard run` against it.
"""

import json
import sys

import discord
import yarl
from aiohttp import web

TOKEN = "good.token.123"
USER = {"id": "42", "username": "Keycard", "discriminator": "0", "avatar": None}
APPLICATION = {
    "id": "42",
    "name": "Keycard",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": USER,
    "verify_key": "",
    "flags": 0,
}


def _json(body, status=200):
    headers = {"Content-Type": "application/json"}  # discord.py takes no charset.
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def application(identified):
    """`identified` is a future that gets the bot's IDENTIFY payload."""

    async def rest(request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        limit = {"total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 1}
        gateway = {"url": f"ws://{request.host}/ws", "shards": 1, "session_start_limit": limit}
        answers = {
            "users/@me": USER,
            "oauth2/applications/@me": APPLICATION,
            "gateway/bot": gateway,
        }
        return _json(answers.get(request.match_info["path"], []))

    async def websocket(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for message in socket:
            if (payload := message.json())["op"] == 2:
                identified.set_result(payload["d"])
        return socket

    app = web.Application()
    app.add_routes([web.get("/ws", websocket), web.route("*", "/api/{path:.*}", rest)])
    return app


if __name__ == "__main__":
    from bot.cli import main

    discord.http.Route.BASE = f"http://127.0.0.1:{sys.argv[1]}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{sys.argv[1]}/ws")
    main(["run"])
