"""A PNG encoder for indexed pictures. Pillow's own would take most of the time that a picture costs.

A move's board and panels are mostly alike. So a picture is compressed in horizontal bands, and a band that
was compressed before is taken from a cache.
"""

import struct
from collections.abc import Iterable
from itertools import pairwise

from cachetools import cached
from xxhash import xxh3_128_digest
from zlib_ng import zlib_ng

from render.engine.cache import SizedCache
from render.engine.layout import WIDTH
from render.engine.palette import ByteArray, colours

# A row of a PNG is one byte that names a filter, then the pixels.
FIRST_PIXEL = 1
STRIDE = FIRST_PIXEL + WIDTH
NO_FILTER = 0  # the filters store differences between pixels, which mean nothing for palette indices

LEVEL = 5  # of compression. The next one takes a third longer, and saves 3%.

BAND_CACHE = SizedCache[bytes](megabytes=4, size_of=len)

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_INDEXED_COLOUR = 3
_ZLIB_HEADER = b"\x78\x01"
_EMPTY_FINAL_BLOCK = b"\x03\x00"


def encode(rows: ByteArray, band_edges: Iterable[int]) -> bytes:
    """`rows` include their filter bytes. `band_edges` are the rows at which to cut them into bands."""
    pixels = _compress_in_bands(rows, band_edges)
    # The three zeros ask for the standard compression, the standard filters and no interlacing.
    header = struct.pack(">IIBBBBB", WIDTH, len(rows), _BIT_DEPTH, _INDEXED_COLOUR, 0, 0, 0)
    chunks = (
        _chunk(b"IHDR", header),
        _chunk(b"PLTE", colours().tobytes()),
        _chunk(b"IDAT", pixels),
        _chunk(b"IEND", b""),
    )
    return _SIGNATURE + b"".join(chunks)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + kind + body + zlib_ng.crc32(kind + body).to_bytes(4)


def _compress_in_bands(rows: ByteArray, band_edges: Iterable[int]) -> bytes:
    """One zlib stream, put together from bands that were compressed separately."""
    edges = sorted({0, *band_edges, len(rows)})
    bands = [_compress_band(rows[top:bottom]) for top, bottom in pairwise(edges)]
    checksum = zlib_ng.adler32(rows.data).to_bytes(4)
    return b"".join((_ZLIB_HEADER, *bands, _EMPTY_FINAL_BLOCK, checksum))


@cached(BAND_CACHE, key=lambda rows: xxh3_128_digest(rows.data), lock=BAND_CACHE.lock)
def _compress_band(rows: ByteArray) -> bytes:
    """Raw deflate blocks that refer to no earlier data and end on a whole byte, so bands can be joined."""
    compressor = zlib_ng.compressobj(LEVEL, wbits=-zlib_ng.MAX_WBITS)
    return compressor.compress(rows.data) + compressor.flush(zlib_ng.Z_SYNC_FLUSH)
