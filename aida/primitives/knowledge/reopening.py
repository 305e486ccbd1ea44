"""Which of the judge's verdicts no longer stand: the roots' patterns have changed, or the agent's description."""

from contextlib import suppress

from aida.primitives.changes.draft import Draft
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import digest, one_line
from aida.primitives.knowledge.agent import Agent
from aida.primitives.knowledge.briefing import read_purpose
from aida.primitives.knowledge.decisions import Decision, DecisionLog
from aida.primitives.knowledge.sources_file import SourcesFile

EXCLUDED = "Left out by `include` or `exclude` in sources.yml."


def purpose_digest(files: Draft, agent: Agent) -> str | None:
    with suppress(FileError):  # curate reports it
        return digest(one_line(read_purpose(files, agent)[0]), 8)
    return None


def judged_for_another(log: DecisionLog, purpose: str | None) -> list[str]:
    return [d.url for d in log if _is_judges(d) and purpose and d.judged_for not in (None, purpose)]


def is_excluded(listed: SourcesFile, url: str) -> bool:
    roots = listed.roots_over(url)
    return bool(roots) and not any(root.takes(url) for root in roots)


def is_kept_whole(listed: SourcesFile, url: str) -> bool:
    return any(root.keeps(url) for root in listed.roots_over(url))


def to_reopen(log: DecisionLog, listed: SourcesFile, rejudge_for: str | None) -> set[str]:
    """With `rejudge_for`, also every verdict that is not known to have been given for that description."""

    def is_outdated(decision: Decision) -> bool:
        if is_excluded(listed, decision.url):
            return decision.status == "in-use"
        if decision.reason == EXCLUDED:
            return True
        is_overruled = decision.status == "rejected" and is_kept_whole(listed, decision.url)
        return _is_judges(decision) and (is_overruled or rejudge_for not in (None, decision.judged_for))

    return {d.url for d in log if d.status != "pending" and not d.is_persons and is_outdated(d)}


def _is_judges(decision: Decision) -> bool:
    is_by_rule = decision.is_fetch_failure or decision.is_screened or decision.reason == EXCLUDED
    return decision.status != "pending" and not (decision.is_persons or is_by_rule)
