"""How a person's record answers a job, for review and interview. It needs no graph."""

from pathlib import Path

from aida.primitives.career.record.entities import Profile
from aida.primitives.career.record.record import Record
from aida.primitives.career.writing.facts import Facts
from aida.primitives.core.options import Options
from aida.primitives.core.progress import Progress
from aida.primitives.language.languages import DEFAULT_LANGUAGE


def job_gaps(
    record: Record, person: Profile, job: str | None, root: Path, options: Options, progress: Progress
) -> tuple[list[str], dict[str, float]]:
    """The requirements with no evidence, and how near each entity is to the job."""
    if job is None:
        return [], {}
    from aida.judges.embedded.job_match import fit_facts
    from aida.sources.resumes.adverts import read_advert

    facts = Facts(record, person, DEFAULT_LANGUAGE)
    fit = fit_facts(read_advert(job, root, options).requirements, list(facts.evidence()), progress)
    return fit.unmet, {one.id: min(1.0, max(0.0, fit.of_file(record.path(one)))) for one in facts.own()}
