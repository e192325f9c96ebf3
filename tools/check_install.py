"""Installs Keycard outside the checkout, from a wheel and from a git URL, and uses its data."""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parents[1]

# Needs the migrations, the German catalogue, the word lists and data, Codinca's box and the font.
_USE = """
import asyncio, random, sys
import bot
from cogs.registry import PRESENTERS
from cogs.ui.language import language
from games.codenames import rank, rank_pictures

async def open_database():
    database = bot.create_bot(bot.Settings(database="check.db")).services.database
    await database.open()
    await database.read("SELECT * FROM matches")
    await database.close()

assert bot.__file__.startswith(sys.prefix), bot.__file__
asyncio.run(open_database())
assert PRESENTERS["codenames"].rules.deal({"cards": "words"}, (), (), random.Random()).board.cards
assert rank("ocean", ["chair", "whale"]) == ["whale", "chair"]
assert rank("Ozean", ["Stuhl", "Wal"], "de") == ["Wal", "Stuhl"]
assert rank_pictures("escargots", ["garlic-bat", "snail-house"], "fr")[0] == "snail-house"
assert language("de")("Spymaster") == "Agentenchef"
for presenter in PRESENTERS.values():
    assert presenter.lesson({}, language("de")).image.draw().startswith(b"\\x89PNG")
"""


def _run(folder: Path, *command: str | Path) -> None:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[:4]} failed:\n{done.stdout}{done.stderr}")


def _check_licences(wheel: Path) -> None:
    with ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = archive.read(next(name for name in names if name.endswith("/METADATA"))).decode()
    notices = [name for name in names if "/licenses/" in name and name.endswith("NOTICE.md")]
    if not re.search("License-Expression: .*CC-BY-SA-4.0", metadata) or len(notices) != 2:
        sys.exit("The wheel does not name the licences of the cards and the word data.")


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        _run(folder, sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT)
        _run(folder, sys.executable, "-m", "venv", "venv")
        scripts = folder / "venv" / "bin"
        [wheel] = folder.glob("*.whl")
        _check_licences(wheel)
        for kind, source in (("a wheel", str(wheel)), ("a git URL", f"git+{ROOT.as_uri()}")):
            _run(folder, scripts / "pip", "install", "-c", ROOT / "constraints.txt", source)
            _run(folder, scripts / "python", "-c", _USE)
            _run(folder, scripts / "keycard", "deck", "sheets")
            _run(folder, scripts / "pip", "uninstall", "--yes", "keycard-bot")
            (folder / "check.db").unlink()
            print(f"Installed from {kind}, Keycard finds all of its data.")


if __name__ == "__main__":
    main()
