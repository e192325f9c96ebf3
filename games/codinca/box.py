"""The printed material, from `box.toml`."""

import tomllib
from importlib.resources import files

from games.codinca.altar import Altar

_BOX = tomllib.loads((files(__package__) / "box.toml").read_text(encoding="utf-8"))

LAYOUT = Altar.parse(_BOX["layout"])
PATTERNS: tuple[str, ...] = tuple(_BOX["patterns"])
TRAPS: tuple[str, ...] = tuple("".join(rows.split()) for rows in _BOX["traps"].values())
