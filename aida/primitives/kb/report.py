"""The result of a check."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from aida.primitives.core.text import count
from aida.primitives.kb.finding import SEVERITIES, Finding
from aida.primitives.kb.rules.catalog import RULES
from aida.primitives.kb.scores import Deduction, scores

_MOST_STEPS = 5


@dataclass(frozen=True)
class Report:
    profile: str
    notes: int
    findings: list[Finding]
    """Worst first."""
    deductions: list[Deduction]
    dismissed: int = 0
    baselined: int = 0
    newly_archived: int = 0
    extra: dict[str, Any] = field(default_factory=dict)
    left_unread: list[str] = field(default_factory=list)
    """Sentences on what the check did not read or understand."""

    @property
    def health(self) -> str:
        worst = self.findings[0].severity if self.findings else "info"
        return {"critical": "critical", "info": "healthy"}.get(worst, "needs-attention")

    @property
    def score(self) -> dict[str, int]:
        return scores(self.deductions)

    def fails(self, severity: str = "error") -> bool:
        return any(finding.is_at_least(severity) for finding in self.findings[:1])

    def totals(self) -> dict[str, dict[str, int]]:
        """Category → severity → findings."""
        counted = Counter((RULES[finding.rule].category, finding.severity) for finding in self.findings)
        return {
            name: {level: counted[name, level] for level in SEVERITIES}
            for name in dict.fromkeys(name for name, _ in counted)
        }

    def next_steps(self) -> list[str]:
        by_rule = Counter(finding.rule for finding in self.findings)
        steps = [f"{count(number, f'{name} finding')}: {RULES[name].remedy}" for name, number in by_rule.items()]
        closing = []
        if by_rule["unindexed"] > 5 or self.newly_archived >= 10 or min(self.score.values()) < 70:
            closing.append("The base is due for a maintenance pass: `aida kb dream`.")
        if self.findings and len(steps) < 3:
            closing.append("To accept a finding for good: `aida kb dismiss ID`.")
        if self.findings and not self.baselined and (len(steps) + len(closing) < 3 or len(self.findings) > 50):
            closing.append(
                "To fail only on new findings: save `aida kb check --json`, and pass it as `--baseline FILE`."
            )
        return steps[: _MOST_STEPS - len(closing)] + closing

    def to_json(self) -> dict[str, Any]:
        return {
            "profile": self.profile,
            "notes": self.notes,
            "health": self.health,
            "score": self.score,
            "deductions": [deduction._asdict() | {"points": deduction.points} for deduction in self.deductions],
            "totals": self.totals(),
            "dismissed": self.dismissed,
            "baselined": self.baselined,
            "left_unread": self.left_unread,
            "next_steps": self.next_steps(),
            **self.extra,
            "findings": [finding.to_json() for finding in self.findings],
        }
