"""Verdicts that need no judge: mirrors, other versions and bare tables of contents."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from urllib.parse import urlsplit

from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.decisions import CONTENTS, MIRROR, OTHER_VERSION, Decision
from aida.primitives.knowledge.editions import VERSION, unversioned, version_rank
from aida.primitives.knowledge.page import PageFacts

_COPY = re.compile(r"mirror|print|copy|amp\b|\?", re.IGNORECASE)
_SHORTEST_MIRROR = 40
_TELLING_LINE = 50
_LEAST_GATHERED = 5
_MOSTLY = 0.7


def screen(pages: Sequence[PageFacts], decided: Iterable[Decision]) -> dict[str, str]:
    """The reason for each page that is rejected on its form alone."""
    in_use = [decision for decision in decided if decision.status == "in-use"]
    by_digest = {decision.text_digest: decision.url for decision in in_use if decision.text_digest}
    by_address = {url_key(decision.url): decision.url for decision in in_use}
    used_versions = {unversioned(decision.url): decision.url for decision in in_use}
    versions: dict[tuple[str, str], str] = {}
    reasons = {}
    for page in sorted(pages, key=_preference):
        key, names = unversioned(page.url), (url_key(page.url), url_key(page.same_as or page.url))
        version_key = (key, re.sub(r"[\d.\s]+", " ", page.title.casefold()).strip())
        other_version = versions.get(version_key) or (
            used_versions.get(key) if _is_clearly_versioned(page.url) else None
        )
        twin = by_digest.get(page.digest) if len(page.text) >= _SHORTEST_MIRROR else None
        # Some sites name their home page as canonical for every page, so the names must also end alike.
        if not twin and _last_part(names[0]) == _last_part(names[1]):
            twin = by_address.get(names[1])
        if page.is_contents:
            reasons[page.url] = CONTENTS
        elif other_version and key != names[0]:
            reasons[page.url] = f"{OTHER_VERSION} {other_version}."
        elif twin:
            reasons[page.url] = f"{MIRROR} {twin}: it is the same page at another address."
        else:
            versions.setdefault(version_key, page.url)
            by_digest.setdefault(page.digest, page.url)
            by_address.update(dict.fromkeys(names, page.url))
    return reasons | _compilations([page for page in pages if page.url not in reasons])


def _compilations(pages: Sequence[PageFacts]) -> dict[str, str]:
    """The manual on one page, as for printing: most of its lines are those of far shorter pages that it holds."""
    # A link is written otherwise there.
    lines = [
        {one for one in page.markdown.splitlines() if len(one) >= _TELLING_LINE and "](" not in one} for page in pages
    ]
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for place, own in enumerate(lines):
        for line in own:
            holders[line].append(place)
    reasons = {}
    for page, own in zip(pages, lines, strict=True):
        shared = Counter(place for line in own for place in holders[line])
        held = [
            place
            for place, size in shared.items()
            if _MOSTLY * len(lines[place]) <= size and 3 * len(lines[place]) <= len(own)
        ]
        gathered = own & {line for place in held for line in lines[place]}
        if len(held) >= _LEAST_GATHERED and len(gathered) >= _MOSTLY * len(own):
            reasons[page.url] = f"{MIRROR} {len(held)} other pages: it is their text on one page."
    return reasons


def _last_part(key: str) -> str:
    return key.partition("?")[0].rpartition("/")[2].partition(".")[0]


def _is_clearly_versioned(url: str) -> bool:
    """A long bare number in a path is more often a year or an article's id."""
    found = VERSION.search(url_key(url))
    return found is not None and not (found[0].isdigit() and len(found[0]) > 2)


def _preference(page: PageFacts) -> tuple[object, ...]:
    """The page to keep among its twins sorts first: canonical, current or newest, plainly addressed."""
    found = VERSION.search(url_key(page.url))
    rank = version_rank(found[0].lower() if found else "")
    points_elsewhere = url_key(page.same_as or page.url) != url_key(page.url)
    parts = urlsplit(page.url)
    is_copy = bool(_COPY.search(page.url))
    return points_elsewhere, rank, is_copy, parts.path.count("/"), len(page.url), page.url
