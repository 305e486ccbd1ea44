"""Every rule, and running the ones that are on."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from importlib import import_module

from aida.primitives.core.errors import AidaError, did_you_mean
from aida.primitives.core.plugins import module_names, part_of
from aida.primitives.core.text import digest
from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import SEVERITIES, Finding
from aida.primitives.kb.instruction_files import in_assistant_folder
from aida.primitives.kb.profile import Profile
from aida.primitives.kb.rules.rule import Rule

_CATEGORIES = ("links", "frontmatter", "freshness", "content", "indexes", "placement", "tasks")
# Assistants read frontmatter that is not YAML, and no schema or index speaks of their files.
_IN_ASSISTANT_FOLDERS = ("broken-link", "broken-anchor", "dead-path", "merge-conflict")


def _all_rules() -> list[Rule]:
    """Those of this package and of each layout: by category, and first those of the module named after it."""
    modules = [import_module(name) for name in module_names("aida.primitives.kb.rules") if name != __name__]
    modules += [part_of(name, "rules") for name in module_names("aida.primitives.kb.layouts")]

    def rank(rule: Rule) -> tuple[int, bool]:
        return (*_CATEGORIES, rule.category).index(rule.category), not rule.check.__module__.endswith(rule.category)

    return sorted((value for module in modules for value in vars(module).values() if isinstance(value, Rule)), key=rank)


RULES = {rule.name: rule for rule in _all_rules()}
RULE_NAMES = tuple(RULES)


def rule_names(written: Iterable[str]) -> list[str]:
    """From flags, each of which may list several with commas."""
    names = [name.strip().lower().replace("_", "-") for part in written for name in part.split(",") if name.strip()]
    for name in names:
        if name not in RULE_NAMES:
            raise AidaError(f"There is no rule `{name}`. {did_you_mean(name, RULE_NAMES)}")
    return names


def chosen_rules(profile: Profile, only: Sequence[str] = (), ignore: Collection[str] = ()) -> list[str]:
    """`only` also turns on a rule that the profile has off."""
    is_on = {
        name: profile.severities.get(name, "on" if rule.by_default else "off") != "off" for name, rule in RULES.items()
    }
    return [name for name in RULES if (name in only if only else is_on[name]) and name not in ignore]


def dream_rules(profile: Profile) -> list[str]:
    """A dream looks at age and contradictions in any profile, unless the settings turn them off."""
    also = [name for name in ("stale", "aging", "contradiction") if profile.severities.get(name) != "off"]
    return list(dict.fromkeys([*chosen_rules(profile), *also]))


def find(base: Base, rules: Iterable[str]) -> list[Finding]:
    return worst_first(finding for name in rules for finding in identified(base, name, _found(base, name)))


def _found(base: Base, name: str) -> Iterable[Finding]:
    found = RULES[name].check(base)
    if not base.sites or name not in ("broken-link", "broken-anchor"):
        return found
    from aida.primitives.kb.conventions import with_conventions

    return with_conventions(base, name, found)


def identified(base: Base, name: str, found: Iterable[Finding]) -> list[Finding]:
    """With their rule, severity and id."""
    configured, seen, findings = base.profile.severities.get(name), Counter[tuple[str, str]](), []
    for finding in found:
        applies = name in _IN_ASSISTANT_FOLDERS or not in_assistant_folder(finding.file)
        if applies and base.in_scope(finding.file) and not base.is_log(finding.file):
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
