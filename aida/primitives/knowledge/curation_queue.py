"""One agent's pages on their way from pending to decided."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from aida.primitives.changes.run import Run
from aida.primitives.core.dates import now_iso
from aida.primitives.core.text import count
from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.decisions import Decision, DecisionLog
from aida.primitives.knowledge.moves import follow_roots, move_page
from aida.primitives.knowledge.page import PageFacts
from aida.primitives.knowledge.placement import Placer
from aida.primitives.knowledge.reopening import purpose_digest
from aida.primitives.knowledge.ruling import add_pending
from aida.primitives.knowledge.sources_file import Source, SourcesFile


class Ruling(NamedTuple):
    reason: str
    keep: bool
    certainty: float = 1.0
    note: str | None = None
    text_digest: str | None = None
    tokens: int | None = None
    by_person: bool = False
    """It follows from what a person wrote in sources.yml."""


@dataclass
class CurationQueue:
    log: DecisionLog
    listed: SourcesFile
    found: dict[str, str] = field(default_factory=dict)
    """What discover found in this run: each URL's root."""
    pages: list[PageFacts] = field(default_factory=list)
    rulings: dict[str, Ruling] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)
    judged: list[PageFacts] = field(default_factory=list)
    """The pages that passed screening."""
    reopened: set[str] = field(default_factory=set)
    """Pending for this run alone: each keeps its verdict unless it gets a new one."""
    renames: dict[str, str] = field(default_factory=dict)
    """New URL by old."""

    def reopen(self, urls: set[str]) -> None:
        self.reopened = urls
        for decision in self.log:
            decision.status = "pending" if decision.url in urls else decision.status

    def rename_in(self, log: DecisionLog) -> None:
        for old, new in self.renames.items():
            if decision := log.get(old):
                move_page(log, decision, new)

    def pending(self) -> list[str]:
        return [d.url for d in self.log if d.status == "pending" and not d.locked]

    def chosen_by_hand(self, url: str) -> Source | None:
        return next((one for one in self.listed.sources if one.url and url_key(one.url) == url_key(url)), None)

    def record(self, run: Run) -> dict[str, Any]:
        """Enter the rulings in the log as it is now: another run or a person may have decided pages meanwhile."""
        log = DecisionLog(run.files, self.log.agent)
        follow_roots(log, self.listed, self.found)
        add_pending(log, self.found)
        self.rename_in(log)
        purpose = purpose_digest(run.files, log.agent)
        placer, decided = Placer(run.files, log), []
        for decision in log:
            is_open = decision.status == "pending" or (decision.url in self.reopened and not decision.is_persons)
            if decision.url in self.rulings and is_open and not decision.locked:
                self._enter(decision, self.rulings[decision.url], placer)
                decision.judged_for = None if decision.is_persons else purpose
                decided.append(decision.to_json())
        if change := log.change(f"Record {count(len(decided), 'verdict')}"):
            run.apply_safe(change)
        failed = [
            {"url": d.url, "reason": self.failures[d.url], "root": d.source_root, "status": d.status}
            for d in log
            if d.url in self.failures
        ]
        skipped = sum(decision.url not in self.rulings and decision.url not in self.failures for decision in log)
        return {"decided": decided, "failed": failed, "skipped": skipped}

    def _enter(self, decision: Decision, ruling: Ruling, placer: Placer) -> None:
        has_place = decision.status == "in-use" and decision.target_file
        decision.status = "in-use" if ruling.keep else "rejected"
        decision.decided_at, decision.decided_by = now_iso(), "human" if ruling.by_person else "llm"
        decision.reason, decision.certainty = ruling.reason, round(ruling.certainty, 2)
        if source := self.chosen_by_hand(decision.url):
            decision.target_file, decision.target_section = source.target.file, source.target.section
            decision.decided_by, decision.informs = "human", [source.target.file.rpartition("/")[2]]
        elif not ruling.keep:
            decision.informs = []
        elif not has_place:
            decision.text_digest, decision.tokens = ruling.text_digest, ruling.tokens
            placer.place(decision, placer.with_room(ruling.note))
