"""The websocket: a session for each shard, which can be resumed with what it missed."""

import asyncio
import json
import secrets
import zlib
from collections import deque
from contextlib import suppress
from functools import partial

from aiohttp import WSMsgType, web

from tests.support.stand_in import shapes

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11


class Session:
    def __init__(self, process, identify):
        self.id = secrets.token_hex(16)
        self.process = process
        self.identify = identify
        self.shard, self.shard_count = identify.get("shard", (0, 1))
        self.resumes = 0
        self._sequence = 0
        self._history = deque(maxlen=1000)
        self._outgoing = self._transport = None

    def carries(self, server):
        return (server.id >> 22 if server else 0) % self.shard_count == self.shard

    def attach(self, outgoing, transport):
        self._outgoing, self._transport = outgoing, transport

    def send(self, event, data):
        self._sequence += 1
        frame = json.dumps({"op": _DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._history.append((self._sequence, frame))
        if self._outgoing:
            self._outgoing.put_nowait(frame)

    def replay(self, after):
        for sequence, frame in self._history:
            if sequence > after:
                self._outgoing.put_nowait(frame)
        self.resumes += 1
        self.send("RESUMED", {})

    def drop(self):
        """Cut the connection without a goodbye, as a network does."""
        self._outgoing = None
        self._transport.abort()


class Gateway:
    def __init__(self, servers):
        self._servers = servers
        self.sessions = {}  # By shard.

    def dispatch(self, server, event, data):
        for session in self.sessions.values():
            if session.carries(server):
                session.send(event, data)

    async def serve(self, request):
        socket, outgoing = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        outgoing.put_nowait(json.dumps({"op": _HELLO, "d": {"heartbeat_interval": 41_250}}))
        writer = asyncio.create_task(_write(socket, outgoing, request.query.get("compress")))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    payload = frame.json()
                    self._receive(payload["op"], payload["d"], request, outgoing)
        finally:
            writer.cancel()
        return socket

    def _receive(self, operation, data, request, outgoing):
        if operation == _HEARTBEAT:
            outgoing.put_nowait(json.dumps({"op": _ACK}))
        elif operation == _IDENTIFY:
            session = Session(request.match_info["process"], data)
            session.attach(outgoing, request.transport)
            self.sessions[session.shard] = session
            self._welcome(session, f"ws://{request.host}{request.path}")
        elif operation == _RESUME:
            sessions = {session.id: session for session in self.sessions.values()}
            if session := sessions.get(data["session_id"]):
                session.attach(outgoing, request.transport)
                session.replay(after=data["seq"])
            else:
                outgoing.put_nowait(json.dumps({"op": _INVALID, "d": False}))

    def _welcome(self, session, url):
        servers = [server for server in self._servers if server.has_bot and session.carries(server)]
        ready = {
            "v": 10,
            "user": shapes.user(shapes.BOT),
            "application": {"id": str(shapes.BOT), "flags": 0},
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
            "session_id": session.id,
            "resume_gateway_url": url,
            "shard": [session.shard, session.shard_count],
        }
        session.send("READY", ready)
        for server in servers:
            session.send("GUILD_CREATE", shapes.server(server) | {"unavailable": False})


def _compressor(kind):
    """One stream for the whole connection, flushed after each message."""
    if kind == "zlib-stream":
        stream = zlib.compressobj(1)
        return lambda data: stream.compress(data) + stream.flush(zlib.Z_SYNC_FLUSH)
    assert kind == "zstd-stream", kind
    from compression.zstd import ZstdCompressor  # discord.py asks for it from Python 3.14 on.

    return partial(ZstdCompressor().compress, mode=ZstdCompressor.FLUSH_BLOCK)


async def _write(socket, outgoing, compression):
    compress = _compressor(compression)
    with suppress(ConnectionError):
        while True:
            await socket.send_bytes(compress((await outgoing.get()).encode()))
