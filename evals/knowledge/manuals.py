"""Debian's PostgreSQL and Python manuals, and the chapters that their pages belong to."""

import posixpath
import re
from pathlib import Path

from evals.suite import DataAbsentError, Setting

_PACKAGES = {
    "postgresql": ("postgresql-doc-15", "postgresql-doc-15/html"),
    "python": ("python3.11-doc", "python3.11/html"),
}
MANUALS = tuple(_PACKAGES)
_UP_LINK = re.compile(r'<(?:link|a) [^>]*(?:rel="up"|accesskey="[uU]")[^>]*>')


def manual_folder(setting: Setting, manual: str) -> Path:
    package, place = _PACKAGES[manual]
    folder = setting.manuals / place
    if not (folder / "index.html").is_file():
        raise DataAbsentError(f"{folder} is absent. Run `apt-get install {package}`, or set MANUALS to where it is.")
    return folder


def read_manual(setting: Setting, manual: str) -> dict[str, str]:
    """HTML by path."""
    folder = manual_folder(setting, manual)
    return {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in sorted(folder.rglob("*.html"))}


def chapters_of(pages: dict[str, str]) -> dict[str, set[str]]:
    """For each page at the foot of the table of contents: its own name and those of all the parts above it."""
    parents = {}
    for path, html in pages.items():
        if (link := _UP_LINK.search(html)) and (address := re.search(r'href="([^"#]+)', link[0])):
            parents[path] = posixpath.normpath(posixpath.join(posixpath.dirname(path), address[1]))
    chapters = {}
    for path in sorted(parents.keys() - set(parents.values())):
        line = [path]
        while line[-1] in parents and parents[line[-1]] not in line:
            line.append(parents[line[-1]])
        chapters[path] = {name.removesuffix(".html") for name in line}
    return chapters
