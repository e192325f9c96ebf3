"""The built-in picture cards, read from the recipes in `pictures/`."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Annotated

from pydantic import AfterValidator, ConfigDict, Field, TypeAdapter
from pydantic.dataclasses import dataclass

from games.codenames.languages import ENGLISH, file_of, language_of

DESCRIPTIONS = "pictures/descriptions/{}.toml"

_RECIPE = ConfigDict(extra="forbid")


def _check_shape(numbers: tuple[float, ...]) -> tuple[float, ...]:
    if len(numbers) < 3 or (len(numbers) > 4 and len(numbers) % 2):
        raise ValueError("a shape is a circle (3 numbers), a box (4) or a polygon (6, 8, ...)")
    return numbers


Point = tuple[float, float]
Shape = Annotated[tuple[float, ...], AfterValidator(_check_shape)]


@dataclass(frozen=True, config=_RECIPE)
class Layer:
    """One part of a picture, placed on a 72x72 grid. docs/cards.md explains the fields."""

    part: str
    pin: Point = (36, 36)
    at: Point = (36, 36)
    size: float = Field(default=1, gt=0)
    turn: float = 0
    flip: bool = False
    keep: Shape | None = None
    cut: Shape | None = None
    unline: Shape | None = None
    halo: bool = False
    paint: Mapping[str, str] = Field(default_factory=dict)


@dataclass(frozen=True, config=_RECIPE)
class Picture:
    """A built-in picture card: what it shows, its tags, and the layers that it is drawn from."""

    en: str
    tags: tuple[str, ...]
    layers: tuple[Layer, ...]


_PICTURES = TypeAdapter(dict[str, Picture])


def read_pictures(recipes: str) -> dict[str, Picture]:
    return _PICTURES.validate_python(tomllib.loads(recipes))


@cache
def themes() -> Mapping[str, Mapping[str, Picture]]:
    """Return the pictures of each recipe file, by card id."""
    return {
        file.name.removesuffix(".toml"): read_pictures(file.read_text(encoding="utf-8"))
        for file in sorted((files(__package__) / "pictures").iterdir(), key=lambda file: file.name)
        if file.name.endswith(".toml")
    }


@cache
def pictures() -> Mapping[str, Picture]:
    """Return all built-in pictures by card id.

    Stored games hold these ids, so an id is never renamed or removed.
    """
    return {card: picture for theme in themes().values() for card, picture in theme.items()}


@cache
def descriptions(language: str) -> Mapping[str, str]:
    """Say what each picture shows: in this language where it has words for that, or in English."""
    english = {card: picture.en for card, picture in pictures().items()}
    if (code := language_of(DESCRIPTIONS, language)) == ENGLISH:
        return english
    return english | tomllib.loads(file_of(DESCRIPTIONS, code).read_text(encoding="utf-8"))
