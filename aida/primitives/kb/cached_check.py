"""Running a check, or answering it from the last one when nothing that it read has changed."""

import hashlib
import os
from collections.abc import Sequence
from typing import Any

from aida.primitives.kb.checking import Verdicts, report_on
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.note_cache import CacheFile
from aida.primitives.kb.note_store import NoteStore
from aida.primitives.kb.opening import Opener
from aida.primitives.kb.report import Report
from aida.primitives.kb.rules.catalog import chosen_rules, find
from aida.primitives.kb.scores import Deduction

_NEED_ONLY_LINKS = {"broken-link", "ambiguous-link", "missing-page"}


def check_base(
    opener: Opener, verdicts: Verdicts, paths: Sequence[str], only: Sequence[str], ignore: Sequence[str]
) -> Report:
    store = opener.store
    last = CacheFile(store.root, "report", enabled=store.cached)
    question = (
        repr((opener.inputs(), verdicts, paths, only, ignore)).encode(errors="surrogatepass") if last.enabled else b""
    )

    def key() -> bytes:
        return hashlib.sha256(question + b"".join(map(store.digest, opener.listing.notes))).digest()

    if (stored := last.load()) and stored["key"] == key() and _is_current(store, stored):
        opener.notices = stored["notices"]
        name, notes, findings, listed, *counts = stored["report"]
        return Report(name, notes, [*map(Finding._make, findings)], [*map(Deduction._make, listed)], *counts)
    base = opener.open(links_only=bool(only) and _NEED_ONLY_LINKS.issuperset(only))
    report = report_on(base, find(base, chosen_rules(base.profile, only, ignore)), verdicts, paths, is_whole=not only)
    if last.enabled:
        plain = (report.profile, report.notes, [*map(tuple, report.findings)], [*map(tuple, report.deductions)])
        counts = [
            report.dismissed,
            report.baselined,
            report.newly_archived,
            report.extra,
            report.left_unread,
            report.links,
        ]
        last.store(
            {
                "key": key(),
                "probes": base.resolver.probes,
                "git": store.history.stamp if store.history.was_read else None,
                "origin": tuple(store.origin) if base.names_repositories else None,
                "notices": opener.notices,
                "report": (*plain, *counts),
            }
        )
    return report


def _is_current(store: NoteStore, stored: dict[str, Any]) -> bool:
    """Whether what the rules looked up beyond the listing is as it was."""
    has_same_files = all(os.path.exists(store.root / place) == existed for place, existed in stored["probes"].items())
    has_same_origin = stored["origin"] is None or stored["origin"] == store.origin
    return has_same_files and has_same_origin and (stored["git"] is None or stored["git"] == store.history.stamp)
