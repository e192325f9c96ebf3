"""Which language's file a game takes. Any of them may be missing, and then English stands in."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

ENGLISH = "en"


def file_of(pattern: str, language: str) -> Traversable:
    """Return the file at a path such as `words/{}/base.txt` for a language."""
    return files(__package__).joinpath(*pattern.format(language).split("/"))


@cache
def language_of(pattern: str, language: str) -> str:
    """Return the nearest language that has such a file: for pt-BR itself, pt, or else English."""
    nearest = (language, language.partition("-")[0])
    return next((code for code in nearest if file_of(pattern, code).is_file()), ENGLISH)


def is_lacking(pattern: str, language: str) -> bool:
    """Say whether English stands in for this language's file."""
    return language_of(pattern, language) == ENGLISH != language.partition("-")[0]
