"""What the report needs to make a link that opens a note."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

from aida.primitives.kb.base import Base
from aida.primitives.kb.git_history import git_text, repository_top
from aida.primitives.kb.origin import REMOTE

# A host's first label → what stands before the revision, and before the line's number.
_FORGES = {"github": ("blob", "?plain=1#L"), "gitlab": ("-/blob", "?plain=1#L"), "bitbucket": ("src", "#lines-")}


def note_addresses(base: Base) -> dict[str, Any]:
    return {
        "folder": base.root.as_uri().removeprefix("file://"),
        "vault": base.root.name if base.dialect.is_vault else None,
        "web": _web_page(base.root),
    }


def _web_page(root: Path) -> dict[str, str] | None:
    top = repository_top(root)
    if not (top and (remote := REMOTE.fullmatch(git_text(root, "config", "remote.origin.url")))):
        return None
    host, repository = remote.groups()
    forge = _FORGES.get(host.partition(".")[0])
    revision = git_text(root, "branch", "--show-current") or git_text(root, "rev-parse", "HEAD")
    if not (forge and revision and "." in host) or repository.endswith(".wiki"):
        return None
    path = "/".join([repository, forge[0], revision, *root.relative_to(top).parts])
    return {"host": host, "folder": f"https://{host}/{quote(path, errors='surrogateescape')}", "before_line": forge[1]}
