"""Looking after a knowledge base."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from aida.api.kb_check import Paths, check_as_run, locate
from aida.api.kb_check import check as check
from aida.api.workspace import RootPath, open_root, output_path
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.person import NOBODY, Audience
from aida.primitives.changes.run import Run
from aida.primitives.changes.verdicts import dismissed, dismissing
from aida.primitives.core.errors import AidaError, PausedError
from aida.primitives.core.options import DEFAULTS, Options
from aida.primitives.core.root import inside
from aida.primitives.kb.checking import under, verdict_on, without_collection
from aida.primitives.kb.earlier_searches import recall_contradictions
from aida.primitives.kb.opening import Opener
from aida.primitives.kb.repairs.suggestions import suggest_links
from aida.primitives.kb.rules.catalog import dream_rules, find, rule_names


def dismiss(
    root: RootPath,
    ids: list[str],
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    reason: str | None = None,
    profile: str | None = None,
    stale_days: int | None = None,
) -> Outcome:
    """Record that these findings are no problem, for as long as the text that they are about stays the same."""
    with Run(open_root(root, audience), "kb dismiss", dry_run=options.dry_run, progress=audience.progress) as run:
        base = Opener(run.root, options.day, profile, stale_days=stale_days).open()
        recall_contradictions(base)
        by_id = {one.id: one for one in find(base, dream_rules(base.profile))}
        if unknown := [name for name in ids if name.lower() not in by_id]:
            raise AidaError(
                f"No finding has the id {', '.join(unknown)}. `aida kb check --all` lists the ids; add --contradictions for those."
            )
        findings = [by_id[name.lower()] for name in ids]
        run.lock()
        earlier = dismissed(run.files)
        entries = {
            one.id: verdict_on(one, options.day, reason or earlier.get(one.id, {}).get("reason")) for one in findings
        }
        run.apply_safe(dismissing(run.files, entries, f"Dismiss {', '.join(entries)}"))
        run.commit()
        return Outcome.of(run, {"dismissed": [finding.to_json() for finding in findings]})


def fix(
    root: RootPath,
    paths: Paths = (),
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    only: Sequence[str] = (),
    dead_links: str | None = None,
    profile: str | None = None,
) -> Outcome:
    """Repair links, frontmatter, indexes and placement. `dead_links` is `delink`, `stub` or `keep`."""
    rules = rule_names(only)
    found, narrowed = locate(root, paths, audience)
    with without_collection():
        from aida.agents.kb.fixer import FixInputs, fix_graph

        inputs = FixInputs(paths=narrowed, only=rules, dead_links=dead_links, profile=profile)
        return fix_graph.start("kb fix", found, inputs, options, audience)


def plan(
    root: RootPath,
    paths: Paths = (),
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    only: Sequence[str] = (),
    dead_links: str | None = None,
    profile: str | None = None,
) -> Outcome:
    """Write what `fix` would do, and nothing else."""
    rules = rule_names(only)
    found, narrowed = locate(root, paths, audience)
    with without_collection():
        from aida.agents.kb.fixer import FixInputs
        from aida.agents.kb.single_step import plan_graph

        inputs = FixInputs(paths=narrowed, only=rules, dead_links=dead_links, profile=profile)
        return plan_graph.start("kb plan", found, inputs, replace(options, yes=True), audience)


def link(
    root: RootPath,
    paths: Paths = (),
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    apply: bool = False,
    max_links: int = 50,
    profile: str | None = None,
) -> Outcome:
    """Suggest missing links, and with `apply` add them."""
    found, narrowed = locate(root, paths, audience)
    if apply:
        with without_collection():
            from aida.agents.kb.linker import LinkInputs, link_graph

            inputs = LinkInputs(paths=narrowed, max_links=max_links, profile=profile)
            return link_graph.start("kb link", found, inputs, options, audience)
    run = Run(found, "kb link")
    refused = dismissed(run.files)
    with without_collection():
        suggestions = suggest_links(Opener(found, options.day, profile).open(), under(narrowed))
    return Outcome.of(run, {"suggestions": [one.to_json() for one in suggestions if one.id not in refused]})


def move(
    root: RootPath,
    old: str,
    new: str,
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    keep_words: bool = True,
    typed: bool = True,
    profile: str | None = None,
) -> Outcome:
    """Move a note, an attachment or a folder; or rename a heading, given as NOTE#OLD and #NEW.

    A move that a person did not ask for in so many words is not `typed`, and waits for their own yes.
    """
    found = open_root(root, audience)
    starts = [found, Path.cwd()] if root is not None else [Path.cwd(), found]
    readings = [(old, ""), old.partition("#")[::2]]
    places = [
        (start, start / f"{file}{end}", part)
        for file, part in readings
        if file
        for start in starts
        for end in ("", ".md")
    ]
    match = next((place for place in places if place[1].exists()), None)
    if match is None:
        raise AidaError(f"There is no file or folder {old}. Check the path; it counts from here, or from the root.")
    heading = match[2]
    if match[1].is_symlink():
        raise AidaError(f"{old} is a symbolic link. Move it by hand.")
    to = new.rpartition("#")[2] if heading else inside(found, str(match[0] / new)) + "/" * new.endswith("/")
    with without_collection():
        from aida.agents.kb.single_step import MoveInputs, move_graph

        inputs = MoveInputs(
            old=inside(found, str(match[1])),
            new=to,
            heading=heading,
            keep_words=keep_words,
            typed=typed,
            profile=profile,
        )
        return move_graph.start("kb move", found, inputs, options, audience)


def index(
    root: RootPath,
    paths: Paths = (),
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    profile: str | None = None,
) -> Outcome:
    """Build or refresh the indexes. In a plain base, each folder in `paths` gets one."""
    found, folders = locate(root, paths)
    if files := [folder for folder in folders if not (found / folder).is_dir()]:
        raise AidaError(f"{files[0]} is not a folder. Name the folder that should get an index.")
    found, narrowed = locate(root, paths, audience)
    with without_collection():
        from aida.agents.kb.single_step import index_graph
        from aida.agents.kb.state import PathInputs

        inputs = PathInputs(paths=narrowed, profile=profile)
        return index_graph.start("kb index", found, inputs, options, audience)


def report(
    root: RootPath,
    out: str | os.PathLike[str],
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    contradictions: bool = False,
    profile: str | None = None,
) -> Outcome:
    """Write the base's health as one self-contained HTML page."""
    found = open_root(root, audience)
    path = output_path(out, found)
    if path.is_dir():
        raise AidaError(f"{out} is a folder. Name the page, such as --out report.html.")
    with without_collection():
        from aida.agents.kb.reporter import PageInputs, report_graph

        inputs = PageInputs(out=str(path), contradictions=contradictions, profile=profile)
        return report_graph.start("kb report", found, inputs, replace(options, yes=True), audience)


def dream(
    root: RootPath,
    part: str | None = None,
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    contradictions: bool = True,
    max_calls: int = 200,
    profile: str | None = None,
    stale_days: int | None = None,
    fail_on: str = "error",
) -> Outcome:
    """The whole maintenance pass, or one `part`: ingest, lint, consolidate or index."""
    if part not in (None, "ingest", "lint", "consolidate", "index"):
        raise AidaError(f"A dream has no part `{part}`. Use ingest, lint, consolidate or index.")
    if part != "lint":
        found = open_root(root, audience)
        with without_collection():
            from aida.agents.kb.dreamer import DreamInputs, dream_graph

            inputs = DreamInputs(
                part=part, contradictions=contradictions, max_calls=max_calls, profile=profile, stale_days=stale_days
            )
            return dream_graph.start(f"kb dream {part or ''}".strip(), found, inputs, options, audience)
    try:
        return check_as_run(
            root,
            options=options,
            audience=audience,
            in_dream=True,
            fail_on=fail_on,
            contradictions=contradictions,
            max_calls=max_calls,
            profile=profile,
            stale_days=stale_days,
        )
    except PausedError as paused:
        outcome: Outcome = paused.outcome
        return outcome
