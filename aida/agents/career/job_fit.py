"""How a person's record answers a job. It needs no graph."""

from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from aida.judges.choice import Judge
from aida.judges.evidence import assess
from aida.judges.requirements import read_requirements
from aida.judges.undecided import Undecided
from aida.primitives.career.record.entities import Profile
from aida.primitives.career.record.privacy import public_view
from aida.primitives.career.record.record import Record
from aida.primitives.career.writing.document import Line
from aida.primitives.career.writing.facts import Facts, Fit, Key, Match, Status
from aida.primitives.career.writing.matching import Finding, chosen, settled
from aida.primitives.career.writing.quantities import quantities
from aida.primitives.career.writing.statements import statements
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.language.languages import DEFAULT_LANGUAGE, LANGUAGE_CODES, language_of

if TYPE_CHECKING:
    from aida.sources.resumes.adverts import Advert

# On a CV, what shows a requirement goes before what only resembles one.
_WORTH_OF_EVIDENCE = 0.5
_WORTH_FOR_A_WISH = 0.2
# Likeness does not see weight: people put their main result first, and having helped is less than having done.
_WORTH_OF_THE_FIRST = 0.15
_WORTH_OF_A_NUMBER = 0.05
_SHARE_FOR_HELPING = 0.5

_RANKS = ("unmet", "partial", "met")


class RequirementRow(TypedDict):
    text: str
    status: Status
    reason: str
    years: float | None
    evidence: list[dict[str, str]]
    alike: list[dict[str, str]]


class Judged(NamedTuple):
    fit: Fit
    failure: str | None = None


def judged_advert(judge: Judge, place: str, root: Path, options: Options) -> "Advert":
    """An advert's own list is read by code, so that its requirements have the same numbers on every judge."""
    from aida.sources.resumes.adverts import advert_at, as_requirements, with_requirements

    advert = advert_at(place, root, options)
    if not advert.is_listed and advert.text:
        read = read_requirements(judge, advert.text)
        if isinstance(read, list):
            advert = advert._replace(requirements=as_requirements(read))
        else:
            failure = f" The judge failed ({read.reason})." if read else ""
            if advert.requirements or failure:
                judge.progress.notice(f"The advert has no list of requirements, so they are a guess.{failure}")
    return with_requirements(advert, place)


def likeness_fit(aims: Sequence[str], facts: Facts, progress: Progress) -> Fit:
    """An order for the facts, and no matches."""
    if not aims:
        return Fit()
    from aida.judges.embedded.job_match import relevance

    return Fit(relevance(aims, list(_as_asked(facts, aims).evidence()), progress))


def judged_fit(
    judge: Judge, requirements: Sequence[str], facts: Facts, today: date, wishes: Container[str] = ()
) -> Judged:
    """The record is matched in the advert's language, and quoted in the document's. `wishes` weigh less in the order."""
    readings = {lang: statements(replace(facts, lang=lang), today) for lang in LANGUAGE_CODES}
    rejected = [chosen(facts.person, one, "rejected", *readings.values()) for one in requirements]
    findings = assess(judge, requirements, readings[_as_asked(facts, requirements).lang], rejected)
    matches, failure = {}, None
    for requirement, finding in zip(requirements, findings, strict=True):
        if isinstance(finding, Undecided):
            failure = finding.reason
        known = finding if isinstance(finding, Finding) else Finding("unmet", reason="It was not judged.")
        pinned = chosen(facts.person, requirement, "pinned", *readings.values())
        matches[requirement] = settled(requirement, known, readings[facts.lang], pinned)
    scores = dict(likeness_fit(requirements, facts, judge.progress).scores)
    for key, worth in _worth_as_evidence(matches, wishes).items():
        scores[key] = scores.get(key, 0) + worth
    return Judged(Fit(scores | dict(_weighed_deeds(facts, scores)), matches), failure)


def _worth_as_evidence(matches: Mapping[str, Match], wishes: Container[str]) -> dict[Key, float]:
    worth: dict[Key, float] = {}
    for requirement, match in matches.items():
        for fact in (one.facts[0] for one in (*match.evidence, *match.too_brief)):
            own = _WORTH_FOR_A_WISH if requirement in wishes else _WORTH_OF_EVIDENCE
            worth[fact.entity, fact.field] = max(own, worth.get((fact.entity, fact.field), 0))
    return worth


def _weighed_deeds(facts: Facts, scores: Mapping[Key, float]) -> Iterator[tuple[Key, float]]:
    from aida.judges.embedded.entailment import only_had_a_part

    for entity in (*facts.own(), facts.person):
        for place, fact in enumerate(facts.each(entity, "achievements")):
            weight = _WORTH_OF_THE_FIRST * (place == 0) + _WORTH_OF_A_NUMBER if quantities(fact.text) else 0
            score = scores.get((fact.entity, fact.field), 0) + weight
            yield (fact.entity, fact.field), score * (_SHARE_FOR_HELPING if only_had_a_part(fact.text) else 1)


def requirement_rows(people: Sequence[Facts], fits: Sequence[Fit]) -> list[RequirementRow]:
    """For a tandem, the better of the two statuses, and the evidence of both."""
    rows = []
    for text in fits[0].matches:
        own = {facts.person.id: fit.matches[text] for facts, fit in zip(people, fits, strict=True)}
        best = max(own.values(), key=lambda match: _RANKS.index(match.status))
        rows.append(
            RequirementRow(
                text=text,
                status=best.status,
                reason=best.reason,
                years=best.years and round(best.years, 1),
                evidence=[_cited(person, one) for person, match in own.items() for one in match.evidence],
                alike=[_cited(person, one) for person, match in own.items() for one in match.alike],
            )
        )
    return rows


def _cited(person: str, statement: Line) -> dict[str, str]:
    return statement.facts[0]._asdict() | {"text": statement.text, "person": person}


def job_gaps(
    record: Record, person: Profile, job: str | None, root: Path, options: Options, progress: Progress
) -> tuple[list[str], dict[str, float]]:
    """The requirements with no evidence, and how near each entity is to the job."""
    if job is None:
        return [], {}
    with closing(Judge(root, options, progress)) as judge:
        requirements = judged_advert(judge, job, root, options).requirements
        seen = public_view(record) if judge.language_model else record
        if not isinstance(profile := seen.entities.get(person.id), Profile):
            return [], {}
        facts = Facts(seen, profile, DEFAULT_LANGUAGE)
        fit, failure = judged_fit(judge, requirements, facts, options.day)
    if failure:
        progress.notice(f"The judge failed ({failure}), so the advert's requirements are left aside.")
    near = {one.id: min(1.0, max(0.0, fit.of_file(record.path(one)))) for one in facts.own()}
    return [] if failure else fit.unmet, near


def _as_asked(facts: Facts, aims: Sequence[str]) -> Facts:
    return replace(facts, lang=language_of(" ".join(aims)) or facts.lang)
