"""Holding a CV or a letter against the record."""

import os
from contextlib import closing
from pathlib import Path

from aida.api.reports import RecordFinding
from aida.api.workspace import RootPath, open_root
from aida.primitives.career.record.record import load_record
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.person import NOBODY, Audience
from aida.primitives.changes.run import Run
from aida.primitives.core.errors import PausedError
from aida.primitives.core.options import DEFAULTS, Options
from aida.primitives.core.text import digest, shorten

_COMMAND = "career verify"


def verify(
    root: RootPath,
    person: str,
    file: str | os.PathLike[str],
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    fail_on: str = "error",
    private: bool = True,
) -> Outcome:
    """An `unsupported-claim` finding for each sentence of a CV or letter that the record does not bear out.

    Without `private`, the record is taken as others may see it."""
    from aida.agents.career.verification import verify_document
    from aida.api.pausing import Repeat, pausing
    from aida.judges.choice import Judge
    from aida.judges.undecided import Undecided

    found = open_root(root, audience)
    path = (found / file if not Path(file).exists() and (found / file).exists() else Path(file)).resolve()
    again = Repeat(verify, {"person": person, "file": str(path), "fail_on": fail_on, "private": private})
    try:
        with pausing(_COMMAND, found, options, again), closing(Judge(found, options, audience.progress)) as judge:
            verified = verify_document(judge, load_record(Draft(found)), person, path, options.day, private=private)
    except PausedError as paused:
        waiting: Outcome = paused.outcome
        return waiting
    name = (path.relative_to(found) if path.is_relative_to(found) else path).as_posix()
    findings, unchecked, supported = [], [], 0
    for passage, standing in verified:
        if isinstance(standing, Undecided) or standing.verdict == "unchecked":
            unchecked.append({"line": passage.line, "quote": passage.text, "reason": standing.reason})
        elif standing.verdict == "unsupported":
            finding = RecordFinding(
                id=digest(repr((name, passage.text)), 8),
                rule="unsupported-claim",
                severity="error",
                file=name,
                line=passage.line,
                message=f"“{shorten(passage.text, 200)}”: {standing.reason.rstrip('.')}.",
                field=None,
            )
            findings.append({**finding, "quote": passage.text})
        else:
            supported += standing.verdict == "supported"
    is_undecided = any(isinstance(one.standing, Undecided) for one in verified)
    failed = is_undecided or (bool(findings) and fail_on in ("error", "warning", "info"))
    health = "needs-attention" if findings or is_undecided else "healthy"
    report = {"health": health, "findings": findings, "supported": supported, "unchecked": unchecked}
    return Outcome.of(Run(found, _COMMAND), report | judge.report(len(verified)), failed=failed)
