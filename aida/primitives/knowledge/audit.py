"""What is overdue in an agent's decisions."""

from datetime import date, timedelta
from pathlib import Path
from typing import Literal

from aida.primitives.changes.draft import Draft
from aida.primitives.changes.verdicts import dismissed
from aida.primitives.core.dates import DateError, parse_date
from aida.primitives.core.errors import FileError
from aida.primitives.core.text import estimate_tokens
from aida.primitives.core.urls import url_key
from aida.primitives.knowledge.agent import Agent
from aida.primitives.knowledge.decisions import Decision, DecisionLog
from aida.primitives.knowledge.layout import MOST_TOKENS
from aida.primitives.knowledge.search.index import SearchIndex, with_index
from aida.primitives.knowledge.stored_text import sourced_sections
from aida.primitives.knowledge.sync_plan import refusal_key

STALE_AFTER = timedelta(days=90)
_OFTEN = 3
Overdue = Literal[
    "pending",
    "stale",
    "never_synced",
    "no_target",
    "new_upstream",
    "often_found",
    "to_remove",
    "oversized",
    "not_wired",
    "redescribed",
]


def overdue(log: DecisionLog, today: date) -> dict[Overdue, list[str]]:
    in_use = [decision for decision in log if decision.status == "in-use"]
    judged = [decision for decision in log if decision.status != "pending" and not decision.is_persons]
    return {
        "pending": [decision.url for decision in log if decision.status == "pending"],
        "stale": [d.url for d in judged if d.decided_at and today - _decided_on(log, d) > STALE_AFTER],
        "never_synced": [decision.url for decision in in_use if not decision.last_synced],
        "no_target": [decision.url for decision in in_use if not (decision.target_file and decision.target_section)],
    }


def often_found(root: Path, log: DecisionLog) -> list[str]:
    """The pages that a judge rejected and that searches keep finding, the most found first."""
    hits = with_index(root, log.agent, SearchIndex.hits)
    often = filter(None, (log.get(url) for url, queries in hits.items() if queries >= _OFTEN))
    return [decision.url for decision in often if decision.status == "rejected" and not decision.is_persons]


def to_remove(files: Draft, log: DecisionLog) -> list[str]:
    """The rejected pages that the notes still hold, unless a person said no to removing them."""
    refused = dismissed(files)
    held = {
        key
        for file, sections in sourced_sections(files, log)
        for key, section in sections
        if refusal_key(file, section) not in refused
    }
    return [one.url for one in log if one.status == "rejected" and url_key(one.url) in held]


def oversized(files: Draft, agent: Agent) -> list[str]:
    notes = map(agent.knowledge, agent.note_names(files.root))
    return [note for note in notes if estimate_tokens((files.read(note) or b"").decode(errors="replace")) > MOST_TOKENS]


def _decided_on(log: DecisionLog, decision: Decision) -> date:
    try:
        return parse_date(decision.decided_at or "").first_day
    except DateError as error:
        line = log.line_of(decision, "decided_at")
        raise FileError(log.file, line, str(error), "Write it as 2027-01-04T09:15:00Z.") from None
