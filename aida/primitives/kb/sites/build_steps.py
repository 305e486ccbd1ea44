"""Whether a site's build runs code that may change its links and headings. aida reads none of it."""

from aida.primitives.kb.listing import Listing
from aida.primitives.kb.sites.site import Site, holds_word, inside


def has_unread_steps(site: Site, listing: Listing) -> bool:
    if site.gaps or not site.knows_slugs:
        return True
    if any(holds_word(site.root / site.config, setting) for setting in site.step_settings):
        return True
    files = site.step_files
    return files is not None and any(files.fullmatch(inside(path, site.folder) or "") for path in listing.attachments)
