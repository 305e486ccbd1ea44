"""What a site's host serves besides the built files."""

import posixpath
from typing import Any, Protocol

from aida.primitives.kb.sites.config_files import table, text


class Hosted(Protocol):
    folder: str
    static: dict[str, str]
    trims_slash: bool

    def read(self, file: str) -> bytes: ...

    def data(self, file: str) -> dict[str, Any]: ...


def redirected(site: Hosted) -> list[str]:
    """The addresses and patterns that a rule sends elsewhere. It also sets `trims_slash`."""
    sources: list[str] = []
    for folder in dict.fromkeys(("", site.folder, *site.static)):
        lines = site.read(posixpath.join(folder, "_redirects")).decode("utf-8-sig", "replace").splitlines()
        sources += [one[0] for one in map(str.split, lines) if one and one[0][0] == "/" and "404" not in one[2:]]
    for folder in dict.fromkeys(("", site.folder)):
        for file, key in (("netlify.toml", "from"), ("vercel.json", "source")):
            settings = site.data(posixpath.join(folder, file))
            site.trims_slash |= bool(settings if key == "from" else settings.get("cleanUrls"))
            rules = [rule for kind in ("redirects", "rewrites") for rule in settings.get(kind) or ()]
            sources += [text(table(rule).get(key)) for rule in rules if table(rule).get("status") != 404]
    return [one for one in sources if "://" not in one]
