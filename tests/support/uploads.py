"""Files as people upload them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import Image


def saved(image, format="JPEG", **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def photo(number=0, format="JPEG"):
    """Each number has a colour of its own."""
    return saved(Image.new("RGB", (400, 300), (number * 37 % 256, number * 11 % 256, 90)), format)


def zipped(files):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()
