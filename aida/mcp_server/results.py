"""The shapes of the tools' results. Each is the command's JSON, and may hold more than is named here."""

from typing import Any, Literal, get_origin

from pydantic import BaseModel, ConfigDict, Field


class Result(BaseModel):
    model_config = ConfigDict(extra="allow")

    @classmethod
    def blank(cls) -> dict[str, Any]:
        """The fields that the schema requires, for a run that has no report yet."""
        fields = [(name, field.annotation) for name, field in cls.model_fields.items() if field.is_required()]
        kinds: dict[str, Any] = {name: get_origin(kind) or kind for name, kind in fields}
        return {name: "unknown" if kind is Literal else kind() for name, kind in kinds.items()}


class Change(Result):
    id: str
    file: str
    kind: Literal["safe", "destructive"]
    summary: str
    applied: bool


class Question(Result):
    id: str
    text: str
    choices: list[str] | None
    file: str | None


class RunResult(Result):
    run: str
    status: Literal["done", "paused"] = Field(description="Paused: `next` says what the run waits for.")
    changes: list[Change]
    questions: list[Question]
    notices: list[str] = []


class Finding(Result):
    id: str
    rule: str
    severity: Literal["critical", "error", "warning", "info"]
    file: str
    line: int
    message: str


class Findings(Result):
    health: Literal["healthy", "needs-attention", "critical", "unknown"] = Field(description="Unknown while paused.")
    findings: list[Finding]


class CheckResult(Findings):
    profile: str
    notes: int
    score: dict[str, int]
    total_findings: int


class Decision(Result):
    url: str
    status: Literal["pending", "in-use", "rejected"]
    reason: str | None = None


class CurateResult(RunResult):
    judge: str
    decided: list[Decision]
    failed: list[dict[str, Any]]
    skipped: int


class SyncResult(RunResult):
    results: list[dict[str, Any]]


class AuditResult(Result):
    pending: list[str]
    stale: list[str]
    never_synced: list[str]
    no_target: list[str]
    often_found: list[str]


class IndexResult(Result):
    passages: dict[str, int]


class SearchResult(Result):
    results: list[dict[str, Any]]


class LinkResult(RunResult):
    suggestions: list[dict[str, Any]]


class Gap(Result):
    entity: str
    field: str
    priority: str
    why: str


class ReviewResult(Result):
    score: int
    gaps: list[Gap]


class Document(Result):
    kind: str
    files: list[str]
    trace: list[dict[str, str]]


class DocumentsResult(RunResult):
    documents: list[Document]
    unmet: list[str]
    omitted: list[str]


class TaskResult(Result):
    id: str
    kind: str
    prompt: str
    verdict_schema: dict[str, Any] = Field(alias="schema")
    items: list[Any]


class NextPage(Result):
    parts: dict[str, Any] = Field(description="By JSON pointer, what continues each list, text or table that was cut.")


class PastRun(Result):
    run: str
    status: str
    changes: list[dict[str, Any]]


class History(Result):
    runs: list[dict[str, Any]]
