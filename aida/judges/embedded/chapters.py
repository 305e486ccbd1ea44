"""The part of a manual that a page belongs to."""

from typing import NamedTuple

from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.page import PageFacts


class Chapter(NamedTuple):
    key: str
    title: str


def chapter_of(page: PageFacts) -> Chapter:
    """The one that it names; its folder if it names none, or only one further up, such as the site's home."""
    folder, named = url_key(page.url).rpartition("/")[0], url_key(page.parent_url or "")
    if named and not folder.startswith(f"{named}/"):
        return Chapter(named, page.parent_title)
    return Chapter(folder, folder.rpartition("/")[2])
