"""The map of the missions: an island for each, with the routes that unlock them."""

from collections.abc import Mapping
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from games.codenames.board import Identity
from games.codenames.missions import MISSIONS, unlocked
from render.canvas import Pixels, Sprite
from render.codenames.colours import BLACK, SCHEMES, SPOTLIGHT, WHITE
from render.codenames.colours import INKS as OPENMOJI
from render.drawing import disc, placed, rasterise, rect, stroke
from render.palette import Palette, ramp
from render.text import line, write

_ICONS = {
    "harbour": "⚓",
    "market": "🍉",
    "beach": "🏖️",
    "station": "🚂",
    "orchard": "🍎",
    "castle": "🏰",
    "circus": "🎪",
    "library": "📚",
    "bridge": "🌉",
    "museum": "🏺",
    "cinema": "🎬",
    "theatre": "🎭",
    "observatory": "🔭",
    "jungle": "🌴",
    "airport": "✈️",
    "desert": "🐪",
    "glacier": "🧊",
    "ruins": "🏛️",
    "cave": "🐉",
    "volcano": "🌋",
}
_ROWS = (1, 3, 4, 5, 4, 2, 1)  # How many missions each has, from the top.
_WIDTH, _COLUMN, _ROW = 1280, 254, 182
_HEIGHT = _ROW * len(_ROWS) + 10
_ISLAND = (230, 136)

_SEA, _WAVE, _FOG, _SAND, _GRASS = "#17466e", "#245d8c", "#6f8aa3", "#f0dca8", "#8cc152"
_WON = SCHEMES[Identity.AGENT].main
_PALETTE = Palette(
    [
        *OPENMOJI.colours,
        *(shade for end in (WHITE, _WAVE, _FOG, _SAND, SPOTLIGHT) for shade in ramp(_SEA, end, 6)),
        *ramp(_SAND, _GRASS, 3),
        *ramp(_WON, WHITE, 6),
        *ramp(SPOTLIGHT, BLACK, 6),
    ]
)


class Progress(NamedTuple):
    """What the map shows of one group, in its language."""

    caption: str
    legend: str  # Of the scores.
    titles: tuple[str, ...]  # Of all missions.
    best: Mapping[str, int]  # The score of each mission that is won.
    chosen: str


@cache
def _centres() -> dict[str, tuple[int, int]]:
    places = [
        (round(_WIDTH / 2 + (column - (count - 1) / 2) * _COLUMN), 76 + row * _ROW)
        for row, count in enumerate(_ROWS)
        for column in range(count)
    ]
    return dict(zip(MISSIONS, places, strict=True))


@cache
def _sea() -> Pixels:
    rng = Random(0)
    crests = (
        f"M{rng.randrange(_WIDTH)} {rng.randrange(_HEIGHT)}q12-14 24 0t24 0" for _ in range(70)
    )
    routes = (
        "M{} {}L{} {}".format(*_centres()[earlier], *_centres()[name])
        for name, mission in MISSIONS.items()
        for earlier in mission.after
    )
    shapes = rect(0, 0, _WIDTH, _HEIGHT, 0, _SEA) + stroke("".join(crests), _WAVE, 5)
    shapes += f'<g stroke-dasharray="1 17">{stroke("".join(routes), _SAND, 9)}</g>'
    return _PALETTE.quantise(rasterise(shapes, _WIDTH, _HEIGHT))


@lru_cache(maxsize=256)
def _island(icon: str | None, best: int | None, *, chosen: bool) -> Sprite:
    """Without an icon it is locked."""
    (width, height), rng = _ISLAND, Random(icon or "locked")
    lobes = [(rng.randint(-26, 26), rng.randint(-5, 5)) for _ in range(4)]
    rings = [(60, SPOTLIGHT)] * chosen + ([(51, _SAND), (42, _GRASS)] if icon else [(42, _FOG)])
    shapes = "".join(disc(radius, fill, *lobe) for radius, fill in rings for lobe in lobes)
    if best is not None:
        shapes += rect(28, -2, 86, 54, 16, WHITE) + rect(32, 2, 78, 46, 12, _WON)
    image = rasterise(placed(shapes, width / 2, height / 2), width, height)
    size = 72 if icon else 44
    write(image, icon or "🔒", (width / 2, height / 2 + 0.35 * size), size, WHITE)
    if best is not None:
        write(image, str(best), (width / 2 + 71, height / 2 + 40), 42, WHITE)
    return _PALETTE.sprite(image)


@lru_cache(maxsize=256)
def _label(text: str, ink: str, ground: str) -> Sprite:
    """It has a ground of its own, since routes pass behind it."""
    width = line(text, 37, anchor="ms", room=_COLUMN - 24).coverage.shape[1] + 20
    image = rasterise(rect(0, 0, width, 48, 14, ground), width, 48)
    write(image, text, (width / 2, 36), 37, ink, room=_COLUMN - 24)
    return _PALETTE.sprite(image)


def map_image(progress: Progress) -> bytes:
    """Draw which missions a group has won and how well, which it may play, and which is next."""
    canvas, best = _PALETTE.canvas((_WIDTH, _HEIGHT), _SEA), progress.best
    canvas.paste(_sea(), 0, 0)
    playable = unlocked(best)
    for (name, (x, y)), title in zip(_centres().items(), progress.titles, strict=True):
        chosen, icon = name == progress.chosen, _ICONS[name] if name in playable else None
        canvas.stamp_centred(_island(icon, best.get(name), chosen=chosen), x, y)
        colours = (BLACK, SPOTLIGHT) if chosen else (WHITE, _SEA)
        canvas.stamp_centred(_label(title, *colours), x, y + 80)
    caption = line(progress.caption, 40, anchor="ls", room=_WIDTH // 2 - 150)
    _PALETTE.write(canvas, caption, 20, 56, WHITE, _SEA)
    if best:
        canvas.stamp_centred(_label(progress.legend, WHITE, _WON), _WIDTH - _COLUMN / 2, 42)
    return canvas.png()
