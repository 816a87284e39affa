"""A plain picture, until the art is in."""

from io import BytesIO
from zlib import crc32

from PIL import Image


def plain(*shown: object) -> bytes:
    file = BytesIO()
    Image.new("RGB", (960, 96), crc32(repr(shown).encode()) & 0xFFFFFF).save(file, "PNG")
    return file.getvalue()
