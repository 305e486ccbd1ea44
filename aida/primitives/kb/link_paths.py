"""The path of a Markdown link, written in the manner of another."""

import posixpath
import re
from urllib.parse import quote

from aida.primitives.kb.resolver import decoded_path, folder_of


def relative(source: str, target: str) -> str:
    return posixpath.relpath(f"/{target}", f"/{folder_of(source)}")


def markdown_path(
    source: str, target: str, like: str = "x.md", *, from_root: bool = False, angled: bool = False
) -> str:
    old = decoded_path(like)
    old_name = old.rpartition("/")[2]
    has_ending = "." in old_name and not f"/{target}".endswith(f"/{old_name}.md")
    path = target if has_ending else target.removesuffix(".md")
    if old.startswith("/"):
        path = f"/{path}"
    elif not from_root:
        path = relative(source, path)
    looks_like_a_url = ":" in path.partition("/")[0]
    if (old.startswith("./") or looks_like_a_url) and not path.startswith(("/", "../")):
        path = f"./{path}"
    if old.endswith("/") and not path.endswith("/"):
        path += "/"
    if re.search(r"%[89A-F][0-9A-F]", like, re.IGNORECASE):
        return quote(path, errors="surrogateescape")
    return re.sub(r"[%#?<>&\\]" if angled else r"""[%#?<>&\\ ()\[\]"`$|]""", lambda found: quote(found[0]), path)
