"""Packing indexed rows into a PNG. Pillow's encoder would take most of a picture's time.

A move's board and panels are mostly alike, so a picture is packed in bands and each band only once.
"""

import struct
from collections.abc import Iterable
from itertools import pairwise

from cachetools import cached
from xxhash import xxh3_128_digest
from zlib_ng import zlib_ng

from render.engine.cache import SizedCache
from render.engine.palette import Bytes, colours
from render.engine.sprite import WIDTH

BUDGET = 99_000  # bytes of packed pixels
QUICK, THOROUGH = 2, 6  # levels of compression
BAND_CACHE = SizedCache[bytes](megabytes=4, size_of=len)

_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"


def encode(rows: Bytes, seams: Iterable[int]) -> bytes:
    edges = sorted({0, *seams, len(rows)})
    bands = [_band(rows[top:bottom]) for top, bottom in pairwise(edges)]
    packed = b"".join((_ZLIB_HEADER, *bands, _LAST_BLOCK, zlib_ng.adler32(rows.data).to_bytes(4)))
    if len(packed) > BUDGET:
        packed = zlib_ng.compress(rows.data, THOROUGH)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", WIDTH, len(rows), 8, 3, 0, 0, 0),
        b"PLTE": colours().tobytes(),
        b"IDAT": packed,
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(body).to_bytes(4) + kind + body + zlib_ng.crc32(kind + body).to_bytes(4)
        for kind, body in chunks.items()
    )


@cached(BAND_CACHE, key=lambda rows: xxh3_128_digest(rows.data), lock=BAND_CACHE.lock)
def _band(rows: Bytes) -> bytes:
    """Deflate blocks that refer to nothing before them and end on a byte, so that any can follow any."""
    packer = zlib_ng.compressobj(QUICK, wbits=-zlib_ng.MAX_WBITS)
    return packer.compress(rows.data) + packer.flush(zlib_ng.Z_SYNC_FLUSH)
