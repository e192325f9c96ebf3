"""Checks what the bot sends against Discord's limits, and its schema if DISCORD_OPENAPI is set."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator

from tests.support.stand_in import validation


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
    if request.json is None:
        return
    if request.method == "PUT":
        assert list(validation.commands(request.json)) == []
        return
    message = request.json.get("data", request.json)
    assert len(message.get("choices", ())) <= 25
    if "title" in message:
        assert list(validation.form(message)) == []
    elif message.get("components") or message.get("content"):
        files = [file["filename"] for file in message.get("attachments", ())]
        assert list(validation.message(message, files)) == []
        assert not message["allowed_mentions"].get("parse")
        assert all(item["description"] for item in walk(message) if "media" in item)


_registrations = []  # Nearly every test sends the same, in twelve languages.


def check(request):
    if request.method == "PUT" and request.json in _registrations:
        return
    check_limits(request)
    if request.json is not None and os.environ.get("DISCORD_OPENAPI"):
        # Ids and tokens differ in every test, so they are evened out for the cache.
        path = re.sub(r"/[^/]*\d[^/]*", "/1", request.path)
        _validator(request.method, path).validate(request.json)
    if request.method == "PUT":
        _registrations.append(request.json)
