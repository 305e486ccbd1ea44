"""Fetched responses, kept with what is needed to ask whether they have changed."""

import json
import zlib
from pathlib import Path

from aida.primitives.core.cache import Cache
from aida.sources.response import Response


class PageCache:
    def __init__(self, root: Path | None = None) -> None:
        self._store, self._root = Cache("pages"), root

    def get(self, url: str) -> Response | None:
        stored = self._store.get(self._key(url))
        try:
            head, _, body = zlib.decompress(stored or b"").partition(b"\n")
            return Response(body=body, **json.loads(head))
        except (zlib.error, ValueError, TypeError):
            return None

    def put(self, url: str, response: Response) -> None:
        head = json.dumps({key: value for key, value in vars(response).items() if key != "body"})
        stored = zlib.compress(head.encode() + b"\n" + response.body, 1)
        self._store.put_many({self._key(url): stored, self._key(response.url): stored})

    def forget(self, url: str) -> None:
        self._store.put(self._key(url), b"")

    def _key(self, url: str) -> str:
        """A file's address counts from its workspace."""
        return f"{self._root} {url}" if url.startswith(("file:", "git+file:")) else url

    def close(self) -> None:
        self._store.close()
