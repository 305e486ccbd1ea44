"""What the operations that only read give back. Each is its command's JSON."""

from typing import TYPE_CHECKING, Literal, TypedDict

if TYPE_CHECKING:
    from aida.primitives.career.record.gaps import ConflictRow, GapRow
    from aida.primitives.changes.past_changes import PastChange


class PastRun(TypedDict):
    run: str
    command: str
    status: str
    files: list[str]


class RunDetails(PastRun):
    changes: list["PastChange"]


class History(TypedDict):
    runs: list[PastRun]


class ModelStatus(TypedDict):
    name: str
    folder: str | None


class Diagnosis(TypedDict):
    version: str
    python: str
    root: str
    profile: str | None
    judge: str | None
    model: str | None
    models: list[ModelStatus]
    agents: list[str]
    paused: list[str]
    cache: str
    user_settings: str
    problems: list[str]


class Audit(TypedDict):
    pending: list[str]
    stale: list[str]
    never_synced: list[str]
    no_target: list[str]
    new_upstream: list[str]
    often_found: list[str]
    to_remove: list[str]
    oversized: list[str]
    not_wired: list[str]
    redescribed: list[str]
    errors: list[dict[str, str]]
    agents: list[str]


class RecordFinding(TypedDict):
    id: str
    rule: str
    severity: str
    file: str
    line: int
    message: str
    field: str | None


class Validation(TypedDict):
    entities: int
    health: Literal["healthy", "needs-attention"]
    findings: list[RecordFinding]


class RecordReview(TypedDict):
    person: str
    score: int
    parts: dict[str, dict[str, float]]
    gaps: list["GapRow"]
    conflicts: list["ConflictRow"]
