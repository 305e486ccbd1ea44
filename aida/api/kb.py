"""Looking after a knowledge base."""

from aida.api.kb_check import check as check
from aida.api.workspace import RootPath, open_root
from aida.primitives.changes.run import Run
from aida.primitives.changes.verdicts import dismissing
from aida.primitives.errors import AidaError
from aida.primitives.options import DEFAULTS, Options
from aida.primitives.outcome import Outcome
from aida.primitives.person import NOBODY, Audience
from aida.primitives.rules.catalog import chosen_rules, find
from aida.primitives.rules.checking import verdict_on
from aida.primitives.rules.opening import Opener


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
        by_id = {one.id: one for one in find(base, {*chosen_rules(base.profile), "stale", "aging"})}
        if unknown := [name for name in ids if name.lower() not in by_id]:
            raise AidaError(
                f"No finding has the id {', '.join(unknown)}. `aida kb check --all` lists them with their ids."
            )
        findings = [by_id[name.lower()] for name in ids]
        run.lock()
        entries = {finding.id: verdict_on(finding, options.day, reason) for finding in findings}
        run.apply_safe(dismissing(run.files, entries, f"Dismiss {', '.join(entries)}"))
        run.commit()
        return Outcome.of(run, {"dismissed": [finding.to_json() for finding in findings]})
