"""Images as people with other colour vision see them."""

from PIL import Image

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
_MATRICES = {
    "protanopia": (0.152, 1.053, -0.205, 0, 0.115, 0.786, 0.099, 0, -0.004, -0.048, 1.052, 0),
    "deuteranopia": (0.367, 0.861, -0.228, 0, 0.280, 0.673, 0.047, 0, -0.012, 0.043, 0.969, 0),
    "tritanopia": (1.256, -0.077, -0.179, 0, -0.078, 0.931, 0.148, 0, 0.005, 0.691, 0.304, 0),
    "greyscale": (0.2126, 0.7152, 0.0722, 0) * 3,
}


def _gamma(image, exponent):
    return image.point(lambda value: round(255 * (value / 255) ** exponent))


def _through(matrix):
    return lambda image: _gamma(_gamma(image, 2.2).convert("RGB", matrix), 1 / 2.2)


VISIONS = {"typical": lambda image: image} | {name: _through(m) for name, m in _MATRICES.items()}


def at_phone_size(image):
    """Scaled as a board of 1,280 pixels is to 400."""
    size = [round(side * 400 / 1280) for side in image.size]
    return image.convert("RGB").resize(size, Image.Resampling.LANCZOS)
