"""Checks what the bot sends against Discord's limits, and its schema if DISCORD_OPENAPI is set."""

import json
import os
import re
from collections import defaultdict
from functools import cache
from itertools import count
from pathlib import Path

from jsonschema import Draft202012Validator


def walk(tree):
    """Every dict in a payload."""
    if isinstance(tree, dict):
        yield tree
        tree = list(tree.values())
    if isinstance(tree, list):
        for branch in tree:
            yield from walk(branch)


@cache
def _validators():
    spec = json.loads(Path(os.environ["DISCORD_OPENAPI"]).read_text(encoding="utf-8"))
    # discord.py sends some ids as integers, which Discord accepts.
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    validators = []
    for path, operations in spec["paths"].items():
        for method, operation in operations.items():
            if "requestBody" in operation and (
                body := operation["requestBody"]["content"].get("application/json")
            ):
                pattern = re.sub(r"\{\w+\}", "[^/@]+", path)
                schema = {**body["schema"], "components": spec["components"]}
                validators.append((method.upper(), pattern, Draft202012Validator(schema)))
    return validators


@cache
def _check_schema(method, path, body):
    validator = next(v for m, p, v in _validators() if m == method and re.fullmatch(p, path))
    if not validator.is_valid(payload := json.loads(body)):
        errors = list(validator.iter_errors(payload))
        for error in errors:
            errors += error.context
        deepest = sorted(errors, key=lambda error: len(error.absolute_path))[-5:]
        raise AssertionError([method, path, *(f"{e.json_path}: {e.message}" for e in deepest)])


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
        ids = defaultdict(count(10**17).__next__)
        body = re.sub(r"\d{17,}", lambda found: str(ids[found[0]]), json.dumps(request.json))
        _check_schema(request.method, path, body)
