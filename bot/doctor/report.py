"""Runs every check, and prints a line for each."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from textwrap import shorten

from bot.doctor import account, images, storage, words
from bot.doctor.finding import Finding, Verdict, failure, note, ok
from bot.settings import Settings
from cogs.registry import PRESENTERS

Check = Callable[[], Finding]

_NEEDING_SETTINGS: dict[str, Callable[[Settings], Finding]] = {
    "token": account.check_token,
    "sqlite": lambda settings: storage.check_sqlite(several_processes=bool(settings.shards)),
    "database": lambda settings: storage.check_database(settings.database),
    "games": lambda settings: storage.check_games(settings.database),
    "disk": lambda settings: storage.check_disk(settings.database),
}


def _usable_settings() -> Settings | None:
    """The settings, or if one is wrong, just the token and the database."""
    with suppress(ValueError, OSError, RuntimeError):
        return Settings()
    rest = Settings.model_fields.keys() - {"token", "database"}
    try:
        return Settings(**Settings.model_construct().model_dump(include=rest))
    except (ValueError, OSError, RuntimeError):
        return None


def _check_settings(read_settings: Callable[[], Settings]) -> Finding:
    try:
        read_settings()
    except SystemExit as refusal:
        return failure(f"{refusal} Correct the environment or .env.")
    return ok("All are valid.")


def _checks(read_settings: Callable[[], Settings]) -> Iterator[tuple[str, Check]]:
    yield "settings", partial(_check_settings, read_settings)
    settings = _usable_settings()
    unchecked = partial(note, "Not checked: the settings cannot be read.")
    for name, check in _NEEDING_SETTINGS.items():
        yield name, partial(check, settings) if settings else unchecked
    yield "art", images.check_art
    yield "fonts", images.check_fonts
    yield "words", words.check_words
    for name, presenter in PRESENTERS.items():
        yield name, partial(images.check_board, presenter)


def _outcome(check: Check) -> Finding:
    try:
        return check()
    except Exception as error:  # A broken installation can raise anything.
        cause = shorten(f"{type(error).__name__}: {error}", 200)
        return failure(f"{cause}. Cure any failure above, or else reinstall Keycard.")


def report(read_settings: Callable[[], Settings]) -> bool:
    """Print every check, and say whether none failed.

    `read_settings` exits with a message if the settings are not valid.
    """
    healthy = True
    for name, check in _checks(read_settings):
        verdict, text = _outcome(check)
        print(f"{verdict:<5} {name:<10} {text}", flush=True)
        healthy &= verdict is not Verdict.FAIL
    return healthy
