"""Decompression that stops at a limit, since a few kilobytes of gzip can hold gigabytes."""

import zlib

from aida.sources.response import FetchError, too_large

_GZIP_MAGIC = b"\x1f\x8b"


def unpacked(body: bytes, encoding: str, limit: int) -> bytes:
    """Gzip is known by its first bytes, whatever the headers say; a .gz file may be packed again in transit."""
    if "deflate" in encoding and not body.startswith(_GZIP_MAGIC):
        has_header = len(body) > 1 and body[0] & 0x0F == 8 and int.from_bytes(body[:2]) % 31 == 0
        body = _inflate(body, 15 if has_header else -15, limit)
    elif encoding in ("br", "zstd"):
        raise FetchError("fetch-error", f"the server sent {encoding} compression, which was not asked for")
    for _ in range(2):
        if body.startswith(_GZIP_MAGIC):
            body = _inflate(body, 31, limit)
    return body


def _inflate(packed: bytes, window: int, limit: int) -> bytes:
    plain = bytearray()
    while packed:
        stream = zlib.decompressobj(window)
        try:
            plain += stream.decompress(packed, limit + 1 - len(plain))
        except zlib.error:
            raise FetchError("fetch-error", "its compressed data is damaged") from None
        if len(plain) > limit:
            raise too_large(limit)
        if not stream.eof:
            raise FetchError("fetch-error", "its compressed data is cut off")
        packed = stream.unused_data if stream.unused_data.startswith(_GZIP_MAGIC) else b""
    return bytes(plain)
