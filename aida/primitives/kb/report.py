"""The result of a check."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from aida.primitives.core.advice import advice_field
from aida.primitives.core.text import count
from aida.primitives.kb.finding import SEVERITIES, Finding
from aida.primitives.kb.rules.catalog import RULES
from aida.primitives.kb.scores import Deduction, scores

_MOST_STEPS = 5


def search_caveat(report: dict[str, Any]) -> str:
    """Why finding no contradiction proves little; empty after a whole search by a language model."""
    search = report.get("contradiction_search", {"depth": "shallow" if "judge" in report else "none"})
    if search["depth"] == "none":
        return "No search for contradictions was run; --contradictions runs one."
    caveats = (
        [f"Only what changed since {search['since']} was searched for contradictions."] if "since" in search else []
    )
    if search["depth"] == "shallow":
        caveats.append("The search for contradictions was shallow: it compared only sentences that are worded alike.")
    elif left := report["unjudged"] + report["undecided"]:
        caveats.append(
            f"The judge has read {search['read']:.1%} of the passages, and {count(left, 'batch is', 'batches are')} left. "
            "Run it again to go on from there" + (", or raise --max-calls." if report["unjudged"] else ".")
        )
    return " ".join(caveats)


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
    links: int = 0
    """How many links within the base were checked."""
    may_be_a_vault: bool = False

    @property
    def health(self) -> str:
        worst = next((one.severity for one in self.findings if not one.unwritten), "info" if self.notes else "warning")
        return {"critical": "critical", "info": "healthy"}.get(worst, "needs-attention")

    @property
    def score(self) -> dict[str, int]:
        return scores(self.deductions)

    def fails(self, severity: str = "error") -> bool:
        return any(finding.is_at_least(severity) for finding in self.findings[:1])

    @property
    def faults(self) -> list[Finding]:
        """The findings, less the links to notes not yet written."""
        return [finding for finding in self.findings if not finding.unwritten]

    def unwritten_summary(self) -> str | None:
        links = [finding for finding in self.findings if finding.unwritten]
        wanted = Counter((finding.target or "").casefold() for finding in links)
        if not links:
            return None
        spelled = {(finding.target or "").casefold(): finding.target for finding in links}
        most = ", ".join(f"{spelled[name]} ({number:,})" for name, number in wanted.most_common(3))
        return f"{count(len(links), 'link')} to {count(len(wanted), 'note')} not yet written. Most wanted: {most}."

    def totals(self, *, of_faults: bool = False) -> dict[str, dict[str, int]]:
        """Category → severity → findings."""
        counted = Counter(
            (RULES[one.rule].category, one.severity) for one in (self.faults if of_faults else self.findings)
        )
        return {
            name: {level: counted[name, level] for level in SEVERITIES}
            for name in dict.fromkeys(name for name, _ in counted)
        }

    def next_steps(self) -> list[str]:
        by_rule = Counter(finding.rule for finding in self.findings if not finding.unwritten)
        steps = [f"{count(number, f'{name} finding')}: {RULES[name].remedy}" for name, number in by_rule.items()]
        if self.may_be_a_vault:
            steps.insert(
                0, "If this is an Obsidian vault, `--profile obsidian` sets aside links to notes not yet written."
            )
        closing = []
        if by_rule["unindexed"] > 5 or self.newly_archived >= 10 or min(self.score.values()) < 70:
            closing.append("The base is due for a maintenance pass: `aida kb dream`.")
        if by_rule and len(steps) < 3:
            closing.append("To accept a finding for good: `aida kb dismiss ID`.")
        if by_rule and not self.baselined and (len(steps) + len(closing) < 3 or by_rule.total() > 50):
            closing.append(
                "To fail only on new findings: save `aida kb check --json`, and pass it as `--baseline FILE`."
            )
        return steps[: _MOST_STEPS - len(closing)] + closing

    def to_json(self) -> dict[str, Any]:
        return {
            "profile": self.profile,
            "notes": self.notes,
            "links": self.links,
            "health": self.health,
            "score": self.score,
            "deductions": [deduction._asdict() | {"points": deduction.points} for deduction in self.deductions],
            "totals": self.totals(),
            "dismissed": self.dismissed,
            "baselined": self.baselined,
            "left_unread": self.left_unread,
            "next_steps": self.next_steps(),
            "contradiction_search": {"depth": "none"},
            **self.extra,
            **advice_field(self.extra, "kb check"),
            "findings": [finding.to_json() for finding in self.findings],
        }
