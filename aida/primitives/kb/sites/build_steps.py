"""Whether a site's build runs code that may change its links and headings. aida reads none of it."""

import re

from aida.primitives.kb.listing import Listing
from aida.primitives.kb.sites.site import Site, holds_word, inside

# Where each generator lets a site put code of its own between the Markdown and the HTML.
_SETTINGS = {
    "mdbook": (b"[preprocessor.",),
    "docusaurus": (b"remarkplugins", b"rehypeplugins", b"preprocessor"),
    "mkdocs": (b"\nhooks:",),
    "eleventy": (b"addtransform", b"amendlibrary", b"setlibrary", b"addpreprocessor"),
    "myst": (b"def setup(", b"plugins:"),
}
_FILES = {
    "hugo": r"(?:.+/)?_markup/render-(?:link|image|heading)[^/]*|go\.mod",
    "jekyll": r"_plugins/.+\.rb",
    "myst": r".+\.(?:ipynb|rst)",  # pages whose labels aida does not read
}


def has_unread_steps(site: Site, listing: Listing) -> bool:
    if site.gaps or not site.knows_slugs:
        return True
    generator = type(site).__module__.rpartition(".")[2]
    if any(holds_word(site.root / site.config, setting) for setting in _SETTINGS.get(generator, ())):
        return True
    pattern = _FILES.get(generator)
    return bool(pattern) and any(
        re.fullmatch(pattern or "", inside(path, site.folder) or "") for path in listing.attachments
    )
