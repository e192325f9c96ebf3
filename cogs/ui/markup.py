"""Discord's markdown."""

import re
from collections.abc import Iterable, Sequence

from games.rules import is_computer

_COMPUTER = "🤖\u00a0Computer"
_MARKUP = re.compile(r"[\\*_~|`<>\[\]()#:./@]")
_DIRECTION = re.compile("[\u202a-\u202e\u2066-\u2069]")  # These can turn what follows round.
_EMOJI = re.compile(
    "[\u2190-\u21ff\u2300-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]\ufe0f?[ \u00a0]?"
)


def plain(text: str, limit: int = 60) -> str:
    """Escape a player's text, so that no mention, link or markdown in it takes effect."""
    text = " ".join(_DIRECTION.sub("", text).split())
    if len(text) > limit:
        text = text[:limit] + "…"
    # A backslash does not stop @everyone from being highlighted; a zero-width space does.
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def mention(player: int | None) -> str:
    """Mention a person, or name a computer."""
    if player and is_computer(player):
        return f"{_COMPUTER}\u00a0{-player}"
    return f"<@{player}>"


def mentions(players: Iterable[int]) -> str:
    """Mention several players."""
    return " ".join(map(mention, players))


def naming_only(player: int, text: str, others: str) -> str:
    """Put `others` in place of each mention of anyone but this player."""
    return re.sub(rf"<@(?!{player}>)\d+>", others, text)


def calling_computers(name: str, text: str) -> str:
    """Translate the name in each mention of a computer."""
    return text.replace(_COMPUTER, _COMPUTER.replace("Computer", name))


def without_emoji(text: str) -> str:
    """Drop the emoji, whose names a screen reader would read out."""
    return _EMOJI.sub("", text)


def relative(time: float) -> str:
    """Write a time that Discord counts down to by itself."""
    return f"<t:{round(time)}:R>"


def small(text: str) -> str:
    """Set each line in small print."""
    return "\n".join(f"-# {line}" for line in text.splitlines())


def lines(*parts: str | None) -> str:
    """Join the parts that are not empty, one to a line."""
    return "\n".join(part for part in parts if part)


def latest(items: Sequence[str], room: int) -> list[str]:
    """Keep as many of the last items as fit into `room` characters."""
    kept: list[str] = []
    for item in reversed(items):
        room -= len(item) + 1
        if room < 0:
            return ["…", *kept]
        kept.insert(0, item)
    return kept
