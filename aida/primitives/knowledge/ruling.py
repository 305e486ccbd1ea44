"""What people and discover do to decisions. Each function changes the log in memory."""

from collections.abc import Mapping

from aida.primitives.core.dates import now_iso
from aida.primitives.core.errors import AidaError
from aida.primitives.core.questions import Answer
from aida.primitives.knowledge.decisions import Decision, DecisionLog
from aida.primitives.knowledge.placement import Placer


def add_pending(log: DecisionLog, roots_by_url: Mapping[str, str]) -> list[str]:
    new = []
    for url, root in roots_by_url.items():
        if log.get(url) is None:
            new.append(log.add(Decision(url=url, discovered_at=now_iso(), source_root=root)).url)
    return new


def promote(log: DecisionLog, placer: Placer, url: str, note: str | None, section: str | None, reason: str) -> Decision:
    decision = log.get(url) or log.add(Decision(url=url, discovered_at=now_iso()))
    if decision.locked:
        raise AidaError(
            f"The verdict on {url} is locked. To change it: aida knowledge review {log.agent.name} --locked"
        )
    _decide(decision, in_use=True, reason=reason)
    placer.place(decision, note, section)
    return decision


def requeue_failures(log: DecisionLog) -> list[str]:
    failures = [decision for decision in log if decision.is_fetch_failure and not decision.locked]
    for decision in failures:
        decision.status = "pending"
        decision.decided_at = decision.decided_by = decision.reason = decision.certainty = None
    return [decision.url for decision in failures]


def record_gone(decision: Decision) -> None:
    """As a fetch failure, so that --requeue-failed brings the page back."""
    decision.status, decision.informs, decision.locked, decision.certainty = "rejected", [], False, None
    decision.decided_at, decision.decided_by = now_iso(), "llm"
    decision.reason = "source-missing: the page is gone upstream, and a person agreed to remove its section."


def apply_review(decision: Decision, answer: Answer, placer: Placer) -> None:
    if answer["choice"] == "lock":
        decision.locked = True
    elif answer["choice"] == "override":
        _decide(decision, in_use=decision.status != "in-use", reason=answer["reason"])
    elif answer["choice"] == "edit":
        decision.reason = answer.get("reason", decision.reason)
    notes = answer.get("informs")
    if decision.status == "in-use" and (notes or answer["choice"] == "override"):
        target = (decision.target_file or "").rpartition("/")[2]
        decision.informs = notes or decision.informs
        placer.place(decision, notes[0] if notes and target not in notes else None)


def _decide(decision: Decision, *, in_use: bool, reason: str) -> None:
    decision.status = "in-use" if in_use else "rejected"
    decision.decided_at, decision.decided_by, decision.reason, decision.certainty = now_iso(), "human", reason, None
    if not in_use:
        decision.informs = []
        # A synced page keeps its target, by which sync finds the section to offer for removal.
        if not decision.last_synced:
            decision.target_file = decision.target_section = None
