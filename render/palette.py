"""Fixed palettes. A board pasted together from palette pieces encodes many times faster."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image, ImageColor


def mix(start: str, end: str, share: float) -> str:
    channels = zip(ImageColor.getrgb(start), ImageColor.getrgb(end), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


def ramp(start: str, end: str, steps: int) -> list[str]:
    """Both colours and the shades between them, which antialiased edges need."""
    return [mix(start, end, step / steps) for step in range(steps + 1)]


def _strip(colours: Sequence[str]) -> Image.Image:
    pixels = bytes(channel for colour in colours for channel in ImageColor.getrgb(colour))
    return Image.frombytes("RGB", (len(colours), 1), pixels)


class Sprite(NamedTuple):
    """A palette image with a hard edge. Its art ends in a dark outline, which hides the steps."""

    image: Image.Image
    mask: Image.Image

    def stamp(self, canvas: Image.Image, x: int, y: int) -> None:
        canvas.paste(self.image, (x, y), self.mask)

    def stamp_centred(self, canvas: Image.Image, x: float, y: float) -> None:
        self.stamp(canvas, round(x - self.image.width / 2), round(y - self.image.height / 2))


class Palette:
    def __init__(self, colours: Iterable[str]) -> None:
        self.colours = list(dict.fromkeys(colours))
        self._rgb = _strip(self.colours).tobytes()
        self._model = Image.new("P", (1, 1))
        self._model.putpalette(self._rgb)

    def quantise(self, image: Image.Image) -> Image.Image:
        return image.convert("RGB").quantize(palette=self._model, dither=Image.Dither.NONE)

    def sprite(self, image: Image.Image) -> Sprite:
        mask = image.getchannel("A").convert("1", dither=Image.Dither.NONE)
        return Sprite(self.quantise(image), mask)

    def indices(self, colours: Sequence[str]) -> bytes:
        """The entry that each colour is drawn with."""
        return self.quantise(_strip(colours)).tobytes()

    def canvas(self, size: tuple[int, int], colour: str) -> Image.Image:
        image = Image.new("P", size, self.indices([colour])[0])
        image.putpalette(self._rgb)
        return image
