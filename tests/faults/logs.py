"""What must not be in a log."""

import re

from tests.support.stand_in import TOKEN

# As a message words them, as the database stores them, and as Python prints them.
_HAND = r"\b[GS]{4}\b"
_KEY = r"Assassins?: \d+|(?i:(?:\b(?:orange|violet|agent|bystander|assassin)\b.{1,20}?){6})"


def secrets_in(text, discord):
    tokens = [token for token in (TOKEN, *discord.interactions) if token in text]
    return tokens + re.findall(f"{_HAND}|{_KEY}", text)


def errors_in(log):
    return re.findall(r"^.*(?:\bERROR\b|\bCRITICAL\b|Traceback).*", log, re.MULTILINE)
