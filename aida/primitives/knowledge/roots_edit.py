"""Adding roots to `sources.yml`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from aida.primitives.changes.change import Change, Edit
from aida.primitives.core.errors import AidaError
from aida.primitives.core.text import encoding_of, slugify
from aida.primitives.core.urls import clean_url, page_name, url_key
from aida.primitives.core.validation import validated
from aida.primitives.core.yaml_edit import append_item
from aida.primitives.core.yaml_file import YamlFile
from aida.primitives.knowledge.addresses import FilePlace
from aida.primitives.knowledge.sources_file import Root, SourcesFile


def typed_root(written: str, settings: dict[str, Any], workspace: Path) -> dict[str, Any]:
    """The entry for what was given as `--url`: a site, a repository or a folder."""
    place = written.removeprefix("git+")
    url = clean_url(place) or (place if place.startswith("file:") else _folder_address(place, workspace))
    if url is None:
        raise AidaError(
            f"`{written}` is not an http or https address, nor a folder. "
            "Write it in full, such as https://example.org/docs/."
        )
    is_git = place != written or url.endswith(".git") or "ref" in settings or "path" in settings
    return {"url": f"git+{url}" if is_git else url, **settings}


def _folder_address(written: str, workspace: Path) -> str | None:
    here = Path.cwd().resolve()
    path = os.path.abspath((here if here.is_relative_to(workspace) else workspace) / os.path.expanduser(written))
    if not written.strip() or not os.path.exists(path):
        return None
    return FilePlace(Path(os.path.relpath(path, workspace)).as_posix()).address


def root_of(entry: dict[str, Any]) -> Root:
    return validated(Root, entry, "the new root", lambda path: None)


def adding_roots(sources: SourcesFile, text: str, entries: Sequence[dict[str, Any]]) -> Change | None:
    """`text` is the file's present text, or that of a new file."""
    known = {url_key(root.address) for root in sources.roots}
    names = {root.name for root in sources.roots}
    for entry in entries:
        if (key := url_key(root_of(entry).address)) not in known:
            known.add(key)
            url = entry["url"].removesuffix(".git")
            options = (
                slugify(page_name(url)),
                slugify(f"{urlsplit(url).hostname or 'local'} {page_name(url)}"),
                f"root-{len(known)}",
            )
            name = next((name for name in options if name not in names and name[:1].isalpha()), options[-1])
            names.add(name)
            document = YamlFile(text, sources.file)
            roots = next((key for key in document.data or {} if key.strip().lower() == "roots"), "roots")
            text = append_item(document, [roots], {"url": entry["url"], "name": name, **entry})
    if sources.data is not None and text == sources.yaml.text:
        return None
    edit = Edit.to(sources.file, sources.data, text.encode(encoding_of(sources.data or b"")))
    return Change("Set where discover starts", (edit,))
