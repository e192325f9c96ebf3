"""Builds the word data of the Codenames computer players."""

import argparse
from pathlib import Path

from . import clue_list, english, german
from .sources import Sources

_DATA = Path(__file__).parents[2] / "games" / "codenames" / "computer" / "data"

parser = argparse.ArgumentParser(prog="python -m tools.meanings", description=__doc__)
parser.add_argument("cache", type=Path, help="a folder for the encoders' results")
parser.add_argument("--spacy", type=Path, required=True, help="a folder with both spaCy models")
parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
parser.add_argument("--only", choices=("en", "de", "clues"), help="the others stay as they are")
arguments = parser.parse_args()

sources = Sources(arguments.wordnet, arguments.scowl, arguments.spacy, arguments.cache)
if arguments.only in (None, "en"):
    english.build(sources, _DATA / "en.npz")
if arguments.only in (None, "de"):
    german.build(sources, _DATA / "de.npz")
if arguments.only in (None, "clues"):
    for language in ("en", "de"):
        clue_list.build(language, _DATA / f"clues-{language}.txt")
