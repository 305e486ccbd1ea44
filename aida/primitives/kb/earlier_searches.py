"""What searches for contradictions have found, so that a dream, `dismiss` and `report` need no judge to know it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from aida.primitives.core.text import count, line_at
from aida.primitives.kb.base import Base
from aida.primitives.kb.checking import Verdicts, is_dismissed
from aida.primitives.kb.conflicts import at_places, places_of
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.note_cache import CacheFile
from aida.primitives.kb.rules.catalog import find

_DEEP, _SHALLOW = "contradictions", "shallow-contradictions"


def remember_contradictions(base: Base, found: list[Finding], *, is_deep: bool, is_whole: bool) -> None:
    """A shallow search cannot clear what a language model found, nor can a search of some changes clear the rest."""
    name = _DEEP if is_deep else _SHALLOW
    CacheFile(base.root, name).store([*map(tuple, found if is_whole else _joined(found, _load(base, name)))])
    if is_deep:
        shallow = [] if is_whole else _others(_load(base, _SHALLOW), found)
        CacheFile(base.root, _SHALLOW).store([*map(tuple, shallow)])


def recall_contradictions(base: Base, apart_from: Sequence[Finding] = ()) -> None:
    """Puts them where the `contradiction` rule reads them, which drops the places whose words are gone."""
    known = _joined(_load(base, _SHALLOW), _load(base, _DEEP))
    base.contradictions = [_on_its_lines(base, one) for one in _others(known, apart_from)]


def has_deep_findings(root: Path) -> bool:
    return bool(CacheFile(root, _DEEP).load())


def earlier_contradictions(base: Base, verdicts: Verdicts) -> list[Finding]:
    """Those that only an earlier search found, that still stand, and that nobody has dismissed."""
    recall_contradictions(base, apart_from=base.contradictions)
    return [one for one in find(base, ["contradiction"]) if not is_dismissed(one, verdicts)]


def not_counted(number: int) -> str:
    found = count(number, "contradiction")
    return f"Not counted: {found} from an earlier search; `aida kb dream` asks which side is right."


def _load(base: Base, name: str) -> list[Finding]:
    return [*map(Finding._make, CacheFile(base.root, name).load() or [])]


def _joined(newer: list[Finding], older: list[Finding]) -> list[Finding]:
    return [*newer, *_others(older, newer)]


def _others(findings: list[Finding], known: Sequence[Finding]) -> list[Finding]:
    pairs = {pair for finding in known for pair in finding.evidence.split()}
    return [finding for finding in findings if pairs.isdisjoint(finding.evidence.split())]


def _on_its_lines(base: Base, finding: Finding) -> Finding:
    def moved(place: dict[str, Any]) -> dict[str, Any]:
        data = base.read(place["file"]) if place["file"] in base.notes else b""
        lines = (line_at(data, found.start()) for found in re.finditer(re.escape(place["quote"].encode()), data))
        line = min(lines, key=lambda line: abs(line - place["line"]), default=place["line"])
        return {name: value for name, value in place.items() if name != "changed"} | {"line": line}

    return at_places(finding, [*map(moved, places_of(finding))])
