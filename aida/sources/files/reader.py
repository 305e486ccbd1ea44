"""Listing and reading the pages of folders and repositories, as a site would serve them."""

import os
import posixpath
import re
import time
from collections.abc import Iterable
from pathlib import Path

from aida.primitives.core.urls import clean_url
from aida.primitives.knowledge.addresses import FilePlace, file_place
from aida.primitives.markdown.markup import scan
from aida.sources.files.git import Snapshot
from aida.sources.files.mdx import plain_markdown
from aida.sources.guard import Guard, RefusedError
from aida.sources.pages.decoding import decoded
from aida.sources.response import FetchError, Response, UnreachableError, too_large

_PAGE = re.compile(r"\.(?:md|mdx|markdown)$", re.IGNORECASE)
_HIDDEN = re.compile(r"(?:^|/)(?:\.[^/]|node_modules/)")


class FileReader:
    def __init__(self, root: Path, allow_paths: Iterable[str], guard: Guard) -> None:
        self.root, self._guard = root, guard
        self._admitted = [root, *(Path(os.path.expanduser(path)).resolve() for path in allow_paths)]
        self._snapshots: dict[tuple[str, str], Snapshot | FetchError] = {}

    def pages(self, top: FilePlace) -> list[str]:
        """Addresses, the shallowest first."""
        if top.repository:
            paths = [
                path for path in self._snapshot(top).files if top.path == "." or f"{path}/".startswith(f"{top.path}/")
            ]
        else:
            paths = self._walk(top.path)
        pages = [path for path in paths if _PAGE.search(path) and not _HIDDEN.search(posixpath.relpath(path, top.path))]
        if not pages:
            raise FetchError(
                "source-missing", f"there is no Markdown or MDX file in `{top.path}`; check the root's path"
            )
        return [top._replace(path=path).address for path in sorted(pages, key=lambda path: (path.count("/"), path))]

    def get(self, place: FilePlace, limit: int) -> Response:
        if not _PAGE.search(place.path):
            raise FetchError("fetch-error", "it is not a Markdown or MDX file")
        data = self._snapshot(place).read(place.path, limit) if place.repository else self._read(place.path, limit)
        text = decoded(Response("", data)).removeprefix("\ufeff")
        markdown = _titled(plain_markdown(text) if place.path.lower().endswith(".mdx") else text)
        return Response(place.address, markdown.encode(), "text/markdown; charset=utf-8", fetched_at=time.time())

    def _walk(self, top: str) -> list[str]:
        real = self._admit(top)
        paths = [top] if real.is_file() else []
        for folder, folders, files in os.walk(real):
            # An agent's own notes are no source for it.
            folders[:] = [
                name
                for name in folders
                if not _HIDDEN.match(f"{name}/") and not os.path.exists(f"{folder}/{name}/knowledge/sources.yml")
            ]
            under = posixpath.join(top, Path(folder).relative_to(real).as_posix())
            paths += [posixpath.normpath(f"{under}/{name}") for name in files if not os.path.islink(f"{folder}/{name}")]
        return paths

    def _read(self, path: str, limit: int) -> bytes:
        real = self._admit(path)
        try:
            if not real.is_file():
                raise FetchError("source-missing", "there is no such file", is_gone=True)
            if real.stat().st_size > limit:
                raise too_large(limit)
            return real.read_bytes()
        except OSError as error:
            raise UnreachableError(f"it cannot be read ({error.strerror})") from None

    def _admit(self, path: str) -> Path:
        real = Path(os.path.realpath(self.root / path.replace("\0", "")))
        if not any(real.is_relative_to(folder) for folder in self._admitted):
            folder = real if real.is_dir() else real.parent
            raise RefusedError(f"it lies outside the workspace; to admit it, add --allow-path {folder}")
        return real

    def _snapshot(self, place: FilePlace) -> Snapshot:
        key = (place.repository or "", place.ref)
        if key not in self._snapshots:
            local = file_place(key[0])
            try:
                repository = self._admit(local.path) if local else clean_url(key[0]) or key[0]
                self._snapshots[key] = Snapshot(repository, place.ref, self._guard)
            except FetchError as error:
                self._snapshots[key] = error
        snapshot = self._snapshots[key]
        if isinstance(snapshot, FetchError):
            raise snapshot
        return snapshot


def _titled(text: str) -> str:
    """Site generators print the frontmatter's title as the first heading."""
    data = text.encode()
    markup = scan(data)
    head, body = data[: markup.body].decode(), data[markup.body :].decode()
    named = re.search(r"""^title:[ \t]*(["']?)([^>|\s].*?)\1[ \t]*$""", head, re.MULTILINE)
    if not named or any(heading.level == 1 for heading in markup.headings):
        return text
    return f"{head}\n# {named[2]}\n\n{body.lstrip()}"
