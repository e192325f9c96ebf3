"""Fixed palettes. A board pasted together from palette pieces encodes many times faster."""

from collections.abc import Iterable, Sequence
from functools import cache

from PIL import Image, ImageColor

from render.canvas import Canvas, Pixels, Sprite, mask_of, pixels_of
from render.text import Line


def mix(start: str, end: str, share: float) -> str:
    """Return the colour that lies this share of the way from one to another."""
    channels = zip(ImageColor.getrgb(start), ImageColor.getrgb(end), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


def ramp(start: str, end: str, steps: int) -> list[str]:
    """List both colours and the shades between them, which antialiased edges need."""
    return [mix(start, end, step / steps) for step in range(steps + 1)]


def _strip(colours: Sequence[str]) -> Image.Image:
    pixels = bytes(channel for colour in colours for channel in ImageColor.getrgb(colour))
    return Image.frombytes("RGB", (len(colours), 1), pixels)


class Palette:
    """Up to 256 colours. A piece is reduced to them once, and then pasted as it is."""

    def __init__(self, colours: Iterable[str]) -> None:
        self.colours = list(dict.fromkeys(colours))
        self._rgb = _strip(self.colours).tobytes()
        self._model = Image.new("P", (1, 1))
        self._model.putpalette(self._rgb)

    def indexed(self, image: Image.Image) -> Image.Image:
        """Give each pixel the nearest colour, in an image that has this palette."""
        return image.convert("RGB").quantize(palette=self._model, dither=Image.Dither.NONE)

    def quantise(self, image: Image.Image) -> Pixels:
        """Give each pixel the entry of the nearest colour."""
        return pixels_of(self.indexed(image))

    def sprite(self, image: Image.Image) -> Sprite:
        """Quantise an RGBA image, and keep what is mostly opaque."""
        mask = image.getchannel("A").convert("1", dither=Image.Dither.NONE)
        return Sprite(self.quantise(image), mask_of(mask))

    def indices(self, colours: Sequence[str]) -> bytes:
        """Return the entry that each colour is drawn with."""
        return self.quantise(_strip(colours)).tobytes()

    def image(self, pixels: Pixels) -> Image.Image:
        """Turn palette entries back into an RGB image."""
        image = Image.fromarray(pixels)
        image.putpalette(self._rgb)
        return image.convert("RGB")

    def canvas(self, size: tuple[int, int], colour: str) -> Canvas:
        """Make a canvas of one colour."""
        return Canvas(size, self._rgb, _shades(self, colour, colour)[0])

    def write(self, canvas: Canvas, line: Line, x: int, y: int, ink: str, ground: str) -> None:
        """Put a line of text, with its anchor here, where the canvas is plain `ground`."""
        letters = Sprite(line.coverage, line.mask)
        canvas.stamp(letters, x + line.left, y + line.top, _shades(self, ground, ink))
        for drawing, left, top in line.emoji:
            canvas.stamp(self.sprite(drawing), x + left, y + top)


@cache
def _shades(palette: Palette, ground: str, ink: str) -> bytes:
    """The entry for each amount of ink, from none to 255."""
    return palette.indices(ramp(ground, ink, 255))
