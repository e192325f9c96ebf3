"""The `keycard` command."""

import argparse
from collections.abc import Sequence
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from pydantic import ValidationError

from bot.run import run
from bot.settings import Settings
from bot.sheets import write_sheets


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0]).upper()
        raise SystemExit(f"KEYCARD_{name} is not valid. {fault['msg']}.") from None
    except OSError as error:
        raise SystemExit(f"Cannot read .env: {error.strerror}") from None


def _demo(port: int) -> None:
    if find_spec("simcord") is None:
        raise SystemExit('The demo needs an extra. In the checkout, run: pip install ".[demo]"')
    from bot.demo import demo

    demo(port)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="keycard", description="A Discord bot that hosts Codenames and Codinca."
    )
    parser.add_argument("--version", action="version", version=f"keycard {version('keycard-bot')}")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("run", help="log in to Discord with DISCORD_TOKEN and host games")
    demo = commands.add_parser("demo", help="play in a browser, without Discord")
    demo.add_argument("--port", type=int, default=0, help="on 127.0.0.1 (default: a free one)")
    deck = commands.add_parser("deck", help="draw all picture cards on contact sheets")
    deck.add_argument("folder", metavar="DIR", type=Path)
    options = parser.parse_args(arguments)
    match options.command:
        case "run":
            run(read_settings())
        case "demo":
            _demo(options.port)
        case "deck":
            write_sheets(options.folder)
