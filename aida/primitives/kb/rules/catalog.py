"""Every rule, and running the ones that are on."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from aida.primitives.core.errors import AidaError, did_you_mean
from aida.primitives.core.text import digest
from aida.primitives.kb.finding import SEVERITIES, Finding
from aida.primitives.kb.rules.rule import Rule

if TYPE_CHECKING:
    from aida.primitives.kb.base import Base
    from aida.primitives.kb.profile import Profile

_FAMILIES = ("links", "connections", "frontmatter", "freshness", "content", "contradictions", "indexes", "datarim")
RULES = {
    value.name: value
    for family in _FAMILIES
    for value in vars(import_module(f"aida.primitives.kb.rules.{family}")).values()
    if isinstance(value, Rule)
}
RULE_NAMES = tuple(RULES)


def rule_names(written: Iterable[str]) -> list[str]:
    """From flags, each of which may list several with commas."""
    names = [name.strip().lower().replace("_", "-") for part in written for name in part.split(",") if name.strip()]
    for name in names:
        if name not in RULE_NAMES:
            raise AidaError(f"There is no rule `{name}`. {did_you_mean(name, RULE_NAMES)}")
    return names


def chosen_rules(profile: "Profile", only: Sequence[str] = (), ignore: Collection[str] = ()) -> list[str]:
    """`only` also turns on a rule that the profile has off."""
    is_on = {
        name: profile.severities.get(name, "on" if rule.by_default else "off") != "off" for name, rule in RULES.items()
    }
    return [name for name in RULES if (name in only if only else is_on[name]) and name not in ignore]


def dream_rules(profile: "Profile") -> list[str]:
    """A dream looks at age and contradictions in any profile, unless the settings turn them off."""
    also = [name for name in ("stale", "aging", "contradiction") if profile.severities.get(name) != "off"]
    return list(dict.fromkeys([*chosen_rules(profile), *also]))


def find(base: "Base", rules: Iterable[str]) -> list[Finding]:
    return worst_first(finding for name in rules for finding in stamped(base, name, RULES[name].check(base)))


def stamped(base: "Base", name: str, found: Iterable[Finding]) -> list[Finding]:
    """With their rule, severity and id."""
    configured, seen, findings = base.profile.severities.get(name), Counter[tuple[str, str]](), []
    for finding in found:
        if base.in_scope(finding.file) and not base.is_log(finding.file):
            seen[finding.file, finding.key] += 1
            identity = digest(f"{name}\0{finding.file}\0{finding.key}\0{seen[finding.file, finding.key]}", 8)
            severity = (
                configured if configured and configured in SEVERITIES else finding.severity or RULES[name].severity
            )
            findings.append(finding._replace(rule=name, severity=severity, id=identity))
    return findings


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    """Contradictions keep the judge's order, the likeliest first."""

    def rank(finding: Finding) -> tuple[int, str, int]:
        place = ("", 0) if finding.rule == "contradiction" else (finding.file, finding.line)
        return SEVERITIES.index(finding.severity), *place

    return sorted(findings, key=rank)
