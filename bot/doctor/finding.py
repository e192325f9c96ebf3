"""What a check reports."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"  # Worth knowing, but the bot can run.
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    text: str


def ok(text: str) -> Finding:
    return Finding(Verdict.OK, text)


def note(text: str) -> Finding:
    return Finding(Verdict.NOTE, text)


def failure(text: str) -> Finding:
    return Finding(Verdict.FAIL, text)
