"""Verdicts follow their pages to a new version of the manual, or to a new address."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.decisions import Decision, DecisionLog
from aida.primitives.knowledge.editions import unversioned
from aida.primitives.knowledge.sources_file import SourcesFile

_LEAST_FOR_A_NEW_HOME = 3


def follow_roots(log: DecisionLog, listed: SourcesFile, found: Mapping[str, str]) -> list[dict[str, Any]]:
    """Move the verdicts on pages that discovery now finds in another folder. Call it before adding the new pages."""
    found_keys = set(map(url_key, found))
    by_hand = {url_key(source.url) for source in listed.sources if source.url}
    # A root that gave no page is down or mistyped, and says nothing about where its pages are.
    silent = {root.label for root in listed.roots} - set(found.values())
    stranded = [d for d in log if url_key(d.url) not in found_keys | by_hand and d.source_root not in silent]
    new = [url for url in found if _is_free(log.get(url))]
    moves = []
    for old_folder, new_folder, root in _folder_moves(stranded, new, found):
        moved: dict[str, Any] = {"from": old_folder, "to": new_folder, "kept": 0, "by_people": 0, "pending": 0}
        for decision in [d for d in stranded if d.url.startswith(old_folder)]:
            stranded.remove(decision)
            url = new_folder + decision.url.removeprefix(old_folder)
            if decision.status != "in-use" and not decision.is_persons and not decision.last_synced:
                log.remove(decision)  # the new text gets a verdict of its own
                moved["pending"] += url_key(url) in found_keys
            elif move_page(log, decision, url):
                decision.source_root = decision.source_root and root
                moved["kept"] += decision.status == "in-use"
                moved["by_people"] += decision.is_persons
        moves.append(moved)
    return moves


def move_page(log: DecisionLog, decision: Decision, url: str) -> bool:
    """Unless the new address has a verdict of its own."""
    present = log.get(url)
    if not _is_free(present):
        return False
    if present:
        log.remove(present)
    log.remove(decision)
    decision.url, decision.moved_from, decision.last_etag = url, decision.url, None
    log.add(decision)
    return True


def _is_free(decision: Decision | None) -> bool:
    return decision is None or (not decision.is_persons and (decision.status == "pending" or decision.is_copy))


def _folder_moves(stranded: list[Decision], new: list[str], found: Mapping[str, str]) -> list[tuple[str, str, str]]:
    """For each root: the old folder and the new one that explain most of its missing pages, and its present name."""
    by_name: defaultdict[str, list[str]] = defaultdict(list)
    for url in new:
        by_name[url.rstrip("/").rpartition("/")[2]].append(url)
    votes: defaultdict[str, Counter[tuple[str, str, str]]] = defaultdict(Counter)
    for decision in stranded:
        if decision.source_root and not decision.is_copy:
            for url in by_name[decision.url.rstrip("/").rpartition("/")[2]]:
                votes[decision.source_root][*_differing_starts(decision.url, url), found[url]] += 1
    moves = []
    for root, counted in votes.items():
        missing = sum(decision.source_root == root for decision in stranded)
        for (old, now, name), pages in counted.most_common():
            is_version = unversioned(f"{old}page") == unversioned(f"{now}page")
            # Any two manuals have an index and an install page, so another home must show itself in most pages.
            is_home = pages >= max(_LEAST_FOR_A_NEW_HOME, missing / 2) and not any(url.startswith(old) for url in found)
            if is_version or is_home:
                moves.append((old, now, name))
                break
    return moves


def _differing_starts(old: str, new: str) -> tuple[str, str]:
    first, second = old.rstrip("/").split("/"), new.rstrip("/").split("/")
    while first and second and first[-1] == second[-1]:
        first, second = first[:-1], second[:-1]
    return "".join(f"{part}/" for part in first), "".join(f"{part}/" for part in second)
