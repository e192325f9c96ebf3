"""Checks what the bot sends against Discord's limits, and its schema if DISCORD_OPENAPI is set."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator


def walk(tree):
    """Every dict in a payload."""
    if isinstance(tree, dict):
        yield tree
        tree = list(tree.values())
    if isinstance(tree, list):
        for branch in tree:
            yield from walk(branch)


@cache
def _spec():
    spec = json.loads(Path(os.environ["DISCORD_OPENAPI"]).read_text(encoding="utf-8"))
    # discord.py sends some ids as integers, which Discord accepts.
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    bodies = [
        (method.upper(), re.sub(r"\{\w+\}", "[^/@]+", path), operation["requestBody"]["content"])
        for path, operations in spec["paths"].items()
        for method, operation in operations.items()
        if "requestBody" in operation
    ]
    return bodies, spec["components"]


@cache
def _validator(method, path):
    bodies, components = _spec()
    content = next(c for m, pattern, c in bodies if m == method and re.fullmatch(pattern, path))
    return Draft202012Validator({**content["application/json"]["schema"], "components": components})


def check_limits(request):
    payload = request.json
    message = payload.get("data", payload) if isinstance(payload, dict) else {}
    parts = [part for part in walk(message.get("components")) if "type" in part]
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert sum(len(part.get("content", "")) for part in parts) <= 4000
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    assert len(message.get("choices", ())) <= 25
    for item in walk(message.get("components")):
        if "media" in item:
            assert 0 < len(item["description"]) <= 1024
    if parts and "title" not in message:
        assert not message["allowed_mentions"].get("parse")


def check(request):
    if request.json is None:
        return
    check_limits(request)
    if os.environ.get("DISCORD_OPENAPI"):
        # Ids and tokens differ in every test, so they are evened out for the cache.
        path = re.sub(r"/[^/]*\d[^/]*", "/1", request.path)
        _validator(request.method, path).validate(request.json)
