"""Fetched responses, kept with what is needed to ask whether they have changed."""

import json
import zlib

from aida.primitives.core.cache import Cache
from aida.sources.response import Response


class PageCache:
    def __init__(self) -> None:
        self._store = Cache("pages")

    def get(self, url: str) -> Response | None:
        stored = self._store.get(url)
        try:
            head, _, body = zlib.decompress(stored or b"").partition(b"\n")
            return Response(body=body, **json.loads(head))
        except (zlib.error, ValueError, TypeError):
            return None

    def put(self, url: str, response: Response) -> None:
        head = json.dumps({key: value for key, value in vars(response).items() if key != "body"})
        stored = zlib.compress(head.encode() + b"\n" + response.body, 1)
        self._store.put_many({url: stored, response.url: stored})

    def close(self) -> None:
        self._store.close()
