"""Checking a knowledge base. It is apart from the repairs so that it starts quickly."""

import os
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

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
    Verdicts,
    beyond,
    read_baseline,
    report_on,
    without_collection,
)
from aida.primitives.kb.earlier_searches import earlier_contradictions, has_deep_findings, not_counted
from aida.primitives.kb.opening import Opener, looks_like_a_base
from aida.primitives.kb.report import Report
from aida.primitives.kb.rules.catalog import chosen_rules, dream_rules, find, rule_names

if TYPE_CHECKING:
    from aida.primitives.changes.outcome import Outcome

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
    since: str | None = None,
    max_calls: int = 200,
    in_dream: bool = False,
    fail_on: str = "error",
) -> Report:
    """Report on the notes, or on those under `paths`. It writes nothing in the root.

    `since` names a git commit, and searches for contradictions with what has changed after it.
    If an assistant is to judge, it raises PausedError. `resume` then gives the report, and fails by `fail_on`.
    """
    found, narrowed = locate(root, paths, audience)
    contradictions = contradictions or since is not None
    known = None if baseline is None else read_baseline(Path(baseline))
    with without_collection():
        opener = Opener(found, options.day, profile, stale_days=stale_days, cached=cache, named=narrowed)
        verdicts, only, ignore = dismissed(Draft(found)), rule_names(only), rule_names(ignore)
        base = None
        if not (contradictions or in_dream or "contradiction" in only):
            report = check_base(opener, verdicts, narrowed, only, ignore)
        else:
            base = opener.open()
            rules = (
                dream_rules(base.profile) if in_dream else [*chosen_rules(base.profile, only, ignore), "contradiction"]
            )
            again = {
                "paths": narrowed,
                "only": only,
                "ignore": ignore,
                "profile": str(Path(profile).resolve()) if profile and Path(profile).is_file() else profile,
                "stale_days": stale_days,
                "baseline": baseline and str(Path(baseline).resolve()),
                "contradictions": contradictions,
                "since": since,
                "max_calls": max_calls,
                "in_dream": in_dream,
                "fail_on": fail_on,
            }
            judged = _judge(base, options, audience, again) if contradictions or not in_dream else {}
            report = replace(report_on(base, find(base, dict.fromkeys(rules)), verdicts, narrowed), extra=judged)
        if (base or not only) and not narrowed and "contradiction" not in ignore and has_deep_findings(found):
            _tell_of_earlier_searches(base or opener.open(), verdicts, audience)
    opener.tell(audience.progress, in_dream=in_dream)
    return report if known is None else beyond(report, known)


def check_as_run(root: RootPath, *, fail_on: str, in_dream: bool, **which: Any) -> "Outcome":
    """The check in the shape of a run, as `dream lint` and a resumed check give it."""
    from aida.primitives.changes.outcome import Outcome
    from aida.primitives.changes.run import Run

    report = check(root, fail_on=fail_on, in_dream=in_dream, **which)
    scores = {"score_before": report.score, "score_after": report.score} if in_dream else {}
    failed = report.fails(fail_on) or bool(report.extra.get("undecided"))
    return Outcome.of(Run(find_root(root), _command(in_dream)), report.to_json() | scores, failed=failed)


def _tell_of_earlier_searches(base: Base, verdicts: Verdicts, audience: Audience) -> None:
    if earlier := earlier_contradictions(base, verdicts):
        audience.progress.notice(not_counted(len(earlier)))


def _command(in_dream: bool) -> str:
    return "kb dream lint" if in_dream else "kb check"


def _judge(base: Base, options: Options, audience: Audience, arguments: dict[str, Any]) -> dict[str, Any]:
    """`arguments` repeat this check, should it have to wait for an assistant."""
    from aida.agents.kb.contradictions import look_for_contradictions
    from aida.api.pausing import Repeat, pausing
    from aida.judges.choice import Judge

    with (
        pausing(_command(arguments["in_dream"]), base.root, options, Repeat(check_as_run, arguments)),
        closing(Judge(base.root, options, audience.progress)) as judge,
    ):
        return dict(look_for_contradictions(base, judge, audience.progress, arguments["max_calls"], arguments["since"]))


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
