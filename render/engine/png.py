"""A PNG encoder for indexed pictures, whose horizontal bands are compressed separately and can be reused."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from zlib_ng import zlib_ng

from render.engine.layout import WIDTH
from render.engine.palette import ByteArray, colours

# A row of a PNG is one byte that names a filter, then the pixels.
FIRST_PIXEL = 1
STRIDE = FIRST_PIXEL + WIDTH
NO_FILTER = 0  # the filters store differences between pixels, which mean nothing for palette indices

LEVEL = 5  # of compression. The next one takes a third longer, and saves 3%.

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_INDEXED_COLOUR = 3
_ZLIB_HEADER = b"\x78\x01"
_EMPTY_FINAL_BLOCK = b"\x03\x00"
_ADLER_MODULUS = 65521


class Band(NamedTuple):
    deflated: bytes  # raw blocks that refer to no earlier data and end on a whole byte, so they can be joined
    height: int
    adler32: int  # of its rows


def compress(rows: ByteArray) -> Band:
    """`rows` include their filter bytes."""
    compressor = zlib_ng.compressobj(LEVEL, wbits=-zlib_ng.MAX_WBITS)
    deflated = compressor.compress(rows.data) + compressor.flush(zlib_ng.Z_SYNC_FLUSH)
    return Band(deflated, len(rows), zlib_ng.adler32(rows.data))


def join(bands: Sequence[Band]) -> bytes:
    """The PNG of these bands, from top to bottom."""
    height = sum(band.height for band in bands)
    # The three zeros ask for the standard compression, the standard filters and no interlacing.
    header = struct.pack(">IIBBBBB", WIDTH, height, _BIT_DEPTH, _INDEXED_COLOUR, 0, 0, 0)
    stream = (_ZLIB_HEADER, *(band.deflated for band in bands), _EMPTY_FINAL_BLOCK, _adler32(bands))
    chunks = (
        _chunk(b"IHDR", header),
        _chunk(b"PLTE", colours().tobytes()),
        _chunk(b"IDAT", b"".join(stream)),
        _chunk(b"IEND", b""),
    )
    return b"".join((_SIGNATURE, *chunks))


def _chunk(kind: bytes, body: bytes) -> bytes:
    checksum = zlib_ng.crc32(body, zlib_ng.crc32(kind))
    return b"".join((len(body).to_bytes(4), kind, body, checksum.to_bytes(4)))


def _adler32(bands: Sequence[Band]) -> bytes:
    """The checksum of all the rows, from those of the bands. RFC 1950 defines its two sums."""
    byte_sum, running_sum = 1, 0
    for band in bands:
        own_running_sum, own_byte_sum = divmod(band.adler32, 1 << 16)
        running_sum += own_running_sum + (byte_sum - 1) * band.height * STRIDE
        byte_sum += own_byte_sum - 1
    return struct.pack(">HH", running_sum % _ADLER_MODULUS, byte_sum % _ADLER_MODULUS)
