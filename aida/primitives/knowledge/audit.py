"""What is overdue in an agent's decisions."""

from datetime import date, timedelta
from typing import Literal

from aida.primitives.core.dates import DateError, parse_date
from aida.primitives.core.errors import FileError
from aida.primitives.knowledge.decisions import Decision, DecisionLog

STALE_AFTER = timedelta(days=90)
Overdue = Literal["pending", "stale", "never_synced", "no_target", "new_upstream"]


def overdue(log: DecisionLog, today: date) -> dict[Overdue, list[str]]:
    in_use = [decision for decision in log if decision.status == "in-use"]
    judged = [decision for decision in log if decision.status != "pending" and not decision.is_persons]
    return {
        "pending": [decision.url for decision in log if decision.status == "pending"],
        "stale": [d.url for d in judged if d.decided_at and today - _decided_on(log, d) > STALE_AFTER],
        "never_synced": [decision.url for decision in in_use if not decision.last_synced],
        "no_target": [decision.url for decision in in_use if not (decision.target_file and decision.target_section)],
    }


def _decided_on(log: DecisionLog, decision: Decision) -> date:
    try:
        return parse_date(decision.decided_at or "").first_day
    except DateError as error:
        line = log.line_of(decision, "decided_at")
        raise FileError(log.file, line, str(error), "Write it as 2027-01-04T09:15:00Z.") from None
