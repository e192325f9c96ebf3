"""Fixed palettes. A board pasted together from palette pieces encodes many times faster."""

from collections.abc import Iterable, Sequence
from io import BytesIO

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


class Palette:
    def __init__(self, colours: Iterable[str]) -> None:
        self.colours = list(dict.fromkeys(colours))
        self._rgb = _strip(self.colours).tobytes()
        self._model = Image.new("P", (1, 1))
        self._model.putpalette(self._rgb)

    def quantise(self, image: Image.Image) -> Image.Image:
        return image.convert("RGB").quantize(palette=self._model, dither=Image.Dither.NONE)

    def indices(self, colours: Sequence[str]) -> bytes:
        """The entry that each colour is drawn with."""
        return self.quantise(_strip(colours)).tobytes()

    def canvas(self, size: tuple[int, int], colour: str) -> Image.Image:
        image = Image.new("P", size, self.indices([colour])[0])
        image.putpalette(self._rgb)
        return image


def encode(image: Image.Image) -> bytes:
    png = BytesIO()
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()
