"""What was worked out about a base, kept by the digest of the bytes that it came from.

No timestamp is trusted, so an entry cannot be stale: other bytes, or another aida, have another key.
"""

import marshal
import os
import sys
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import pyromark

from aida import __version__
from aida.primitives.core.cache import cache_folder
from aida.primitives.core.text import digest


@cache
def _code_stamp() -> bytes:
    sources = sorted(Path(__file__).parent.parent.rglob("*.py"))
    states = [(source.name, (status := source.stat()).st_size, status.st_mtime_ns) for source in sources]
    return digest(repr((__version__, sys.version, pyromark.__version__, states))).encode()


class CacheFile:
    """One value for one root. With `enabled` off it holds nothing and stores nothing."""

    def __init__(self, root: Path, name: str, *, enabled: bool = True) -> None:
        self.enabled = enabled
        self._path = cache_folder() / "bases" / f"{digest(str(root), 16)}.{name}" if enabled else None

    def load(self) -> Any:
        """None when it is absent, damaged or another version's."""
        with suppress(OSError, ValueError, EOFError, TypeError):
            if self._path:
                with self._path.open("rb") as stream:
                    stamp, checksum, body = stream.read(32), stream.read(4), stream.read()
                if stamp == _code_stamp() and checksum == zlib.crc32(body).to_bytes(4):
                    return marshal.loads(body)
        return None

    def store(self, value: Any) -> None:
        if self._path is None:
            return
        body, partial = marshal.dumps(value), self._path.with_suffix(f".{os.getpid()}")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            with partial.open("wb") as stream:
                stream.writelines([_code_stamp(), zlib.crc32(body).to_bytes(4), body])
            partial.replace(self._path)
        except OSError:
            with suppress(OSError):
                partial.unlink()
