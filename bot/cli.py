"""The `keycard` command."""

import argparse
import re
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from pydantic import ValidationError

from bot.doctor.channel import check_channel
from bot.doctor.report import report
from bot.run import run
from bot.settings import Settings
from bot.sheets import write_sheets
from matches.storage.backup import back_up
from matches.storage.database import DatabaseError


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        name = f"KEYCARD_{fault['loc'][0]}".upper() if fault["loc"] else "A setting"
        cause = fault["msg"].removeprefix("Value error, ").rstrip(".")
        raise SystemExit(f"{name} is not valid. {cause}.") from None
    except OSError as error:
        raise SystemExit(f"Cannot read .env: {error.strerror}") from None


def _channel_id(text: str) -> int:
    """From the id, the channel's link or its mention."""
    if not (found := re.search(r"(?:^\s*<?#?|/channels/\d+/)([1-9]\d{14,19})(?:>?\s*$|/)", text)):
        raise argparse.ArgumentTypeError(
            "give the channel's id or link: right-click it in Discord, and choose Copy Link"
        )
    return int(found[1])


def _demo(port: int, *, dm: bool) -> None:
    if find_spec("simcord") is None:
        raise SystemExit('The demo needs an extra. In the checkout, run: pip install ".[demo]"')
    from bot.demo import demo

    demo(port, dm=dm)


def _backup(file: Path) -> None:
    database = read_settings().database
    try:
        back_up(database, file)
    except DatabaseError as error:
        raise SystemExit(str(error)) from None
    print(f"Backed up {database} to {file} ({file.stat().st_size / 1e6:,.1f} MB).")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="keycard", description="A Discord bot that hosts Codenames and Codinca."
    )
    parser.add_argument("--version", action="version", version=f"keycard {version('keycard-bot')}")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("run", help="log in to Discord with DISCORD_TOKEN and host games")
    demo = commands.add_parser("demo", help="play in a browser, without Discord")
    demo.add_argument("--port", type=int, default=0, help="on 127.0.0.1 (default: a free one)")
    demo.add_argument("--dm", action="store_true", help="play alone in the bot's DM")
    doctor = commands.add_parser("doctor", help="check the token, the database and the images")
    doctor.add_argument(
        "--channel",
        type=_channel_id,
        metavar="ID",
        help="instead post, edit and delete each kind of message in this channel",
    )
    backup = commands.add_parser("backup", help="copy the database to one file, even during play")
    backup.add_argument("file", metavar="FILE", type=Path)
    deck = commands.add_parser("deck", help="draw all picture cards on contact sheets")
    deck.add_argument("folder", metavar="DIR", type=Path)
    options = parser.parse_args(arguments)
    match options.command:
        case "run":
            run(read_settings())
        case "demo":
            _demo(options.port, dm=options.dm)
        case "doctor" if options.channel:
            if not check_channel(read_settings(), options.channel):
                raise SystemExit(1)
        case "doctor":
            if not report(read_settings):
                raise SystemExit(1)
        case "backup":
            _backup(options.file)
        case "deck":
            write_sheets(options.folder)
