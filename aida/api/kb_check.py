"""Checking a knowledge base. It is apart from the repairs so that it starts quickly."""

import os
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from aida.api.workspace import RootPath, open_root
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.person import NOBODY, Audience
from aida.primitives.changes.verdicts import dismissed
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import DEFAULTS, Options
from aida.primitives.core.root import SETTINGS_FILE, find_root
from aida.primitives.kb.base import Base
from aida.primitives.kb.cached_check import check_base
from aida.primitives.kb.checking import (
    beyond,
    read_baseline,
    report_on,
    without_collection,
)
from aida.primitives.kb.opening import Opener, looks_like_a_base
from aida.primitives.kb.report import Report
from aida.primitives.kb.rules.catalog import chosen_rules, dream_rules, find, rule_names

Paths = Sequence[str | os.PathLike[str]]


def check(
    root: RootPath,
    paths: Paths = (),
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    only: Sequence[str] = (),
    ignore: Sequence[str] = (),
    profile: str | None = None,
    stale_days: int | None = None,
    baseline: str | os.PathLike[str] | None = None,
    cache: bool = True,
    contradictions: bool = False,
    max_calls: int = 200,
    in_dream: bool = False,
) -> Report:
    """Report on the notes, or on those under `paths`. It writes nothing in the root."""
    found, narrowed = locate(root, paths, audience)
    known = None if baseline is None else read_baseline(Path(baseline))
    with without_collection():
        opener = Opener(found, options.day, profile, stale_days=stale_days, cached=cache)
        verdicts, only, ignore = dismissed(Draft(found)), rule_names(only), rule_names(ignore)
        if not (contradictions or in_dream or "contradiction" in only):
            report = check_base(opener, verdicts, narrowed, only, ignore)
        else:
            base = opener.open()
            rules = (
                dream_rules(base.profile) if in_dream else [*chosen_rules(base.profile, only, ignore), "contradiction"]
            )
            judged = _judge(base, options, audience, max_calls) if contradictions or not in_dream else {}
            report = replace(report_on(base, find(base, dict.fromkeys(rules)), verdicts, narrowed), extra=judged)
    opener.tell(audience.progress, in_dream=in_dream)
    return report if known is None else beyond(report, known)


def _judge(base: Base, options: Options, audience: Audience, max_calls: int) -> dict[str, Any]:
    from aida.agents.kb.contradictions import look_for_contradictions
    from aida.judges.choice import Judge

    with closing(Judge(base.root, options, audience.progress)) as judge:
        return dict(look_for_contradictions(base, judge, audience.progress, max_calls))


def locate(root: RootPath, paths: Paths, audience: Audience = NOBODY) -> tuple[Path, list[str]]:
    """The root, and the paths from it. A path outside the root is its own root."""
    found, places = find_root(root), []
    for path in paths:
        # With --root, a path may count from there as well as from here.
        options = [Path(path), found / path] if root is None else [found / path, Path(path)]
        place = next((option.resolve() for option in options if option.exists()), None)
        if place is None:
            raise AidaError(
                f"There is no file or folder {path}. Check the path; it counts from here, or from the root."
            )
        places.append(place)
    if places and not all(place.is_relative_to(found) for place in places):
        common = Path(os.path.commonpath(places))
        found = common if common.is_dir() else find_root(start=common.parent)
    for place in places:
        if place != found and place.is_dir() and (looks_like_a_base(place) or (place / SETTINGS_FILE).is_file()):
            audience.progress.notice(
                f"{place.name} looks like a base of its own, but the root is {found}. To go by its profile: --root {place}"
            )
    return open_root(found, audience), [place.relative_to(found).as_posix() for place in places]
