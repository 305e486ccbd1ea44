"""The career record, and the documents made from it."""

import os
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from aida.api.career_verify import verify as verify
from aida.api.reports import RecordFinding, RecordReview, Validation
from aida.api.workspace import RootPath, open_root, output_path
from aida.primitives.career.record.completeness import completeness, score_parts
from aida.primitives.career.record.editor import Editor, is_same
from aida.primitives.career.record.entities import Profile
from aida.primitives.career.record.gaps import find_conflicts, find_gaps
from aida.primitives.career.record.graph_index import reindexing
from aida.primitives.career.record.json_resume import to_json_resume
from aida.primitives.career.record.privacy import public_view
from aida.primitives.career.record.record import entity_files, line_of_field, load_record, read_record
from aida.primitives.career.record.storage import cut_values, new_id
from aida.primitives.career.render.looks import EXTRAS, PAPERS, THEMES
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.outcome import Outcome
from aida.primitives.changes.person import NOBODY, Audience
from aida.primitives.changes.run import Run
from aida.primitives.core.errors import AidaError
from aida.primitives.core.options import DEFAULTS, Options
from aida.primitives.core.text import digest, one_line
from aida.primitives.language.languages import DEFAULT_LANGUAGE, LANGUAGE_CODES, listed_codes

AnyPath = str | os.PathLike[str]
FORMATS = ("md", "pdf", "docx")


def init(root: RootPath, name: str, options: Options = DEFAULTS, audience: Audience = NOBODY) -> Outcome:
    """Start a person's record, unless there is one."""
    if not one_line(name):
        raise AidaError('A record needs a name: aida career init "Zoë Öztürk"')
    with Run(open_root(root, audience), "career init", dry_run=options.dry_run, progress=audience.progress) as run:
        editor = Editor(run.files, load_record(run.files))
        known = (one for one in editor.record.entities.values() if isinstance(one, Profile) and is_same(one.name, name))
        person = next(known, None) or editor.create("profile", name, {"name": one_line(name)})
        for change in editor.changes():
            run.apply_safe(change)
        _reindex(run)
        return Outcome.of(run, {"person": person.id, "lapsed": []})


def import_resume(
    root: RootPath,
    file: AnyPath,
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    person: str | None = None,
    review: bool = False,
) -> Outcome:
    """Take in JSON Resume, RenderCV YAML, LinkedIn's export, or a PDF, DOCX or Markdown CV.

    With `review`, the person can correct how a document was read before anything is proposed."""
    found = open_root(root, audience)
    from aida.agents.career.importer import ImportInputs, import_graph

    inputs = ImportInputs(file=str(_given(file, found)), person=person and new_id(person, ()), review=review)
    return import_graph.start("career import", found, inputs, options, audience)


def export(
    root: RootPath, person: str, audience: Audience = NOBODY, *, lang: str = DEFAULT_LANGUAGE, private: bool = False
) -> dict[str, Any]:
    """A person's record as JSON Resume; what is private only on request."""
    record = load_record(Draft(open_root(root, audience)))
    name, shown = record.person(person).id, record if private else public_view(record)
    if name not in shown.entities:
        raise AidaError(f"{record.paths[name]} is private. To export it all the same, add --private.")
    return to_json_resume(shown, shown.person(name), lang)


def validate(root: RootPath, options: Options = DEFAULTS, audience: Audience = NOBODY) -> Validation:
    """Every fault of the record's files, as findings."""
    files = Draft(open_root(root, audience))
    record, faults, broken = read_record(files)
    found = [
        (rule, "error", error.file, error.line or 1, f"{error.problem.rstrip('.')}. {error.remedy}", error.field)
        for rule, errors in (("invalid-entity", faults), ("broken-reference", broken))
        for error in errors
    ]
    for person in (one for one in record.entities.values() if isinstance(one, Profile)):
        found += [
            (
                "conflict",
                "warning",
                one["entity"],
                line_of_field(files, one["entity"], one["field"]),
                one["why"],
                one["field"],
            )
            for one in find_conflicts(record, person, options.day)
        ]
    found += [
        ("cut-value", "warning", path, line, f"YAML reads “{lost}” as a comment. Put the whole text in quotes.", None)
        for path in record.paths.values()
        for line, lost in cut_values(files.read(path) or b"", path)
    ]
    findings = [
        RecordFinding(
            id=digest(repr((rule, file, message)), 8),
            rule=rule,
            severity=severity,
            file=file,
            line=line,
            message=message,
            field=field,
        )
        for rule, severity, file, line, message, field in found
    ]
    return {
        "entities": len(entity_files(files)),
        "health": "needs-attention" if findings else "healthy",
        "findings": findings,
    }


def index(root: RootPath, options: Options = DEFAULTS, audience: Audience = NOBODY) -> Outcome:
    """Rebuild kb/graph-index.yaml and the schemas for editors."""
    with Run(open_root(root, audience), "career index", dry_run=options.dry_run, progress=audience.progress) as run:
        graph = _reindex(run)
        report = {"entities": len(graph["entities"]), "relations": len(graph["relations"]), "broken": graph["broken"]}
        return Outcome.of(run, report, failed=bool(graph["broken"]))


def review(
    root: RootPath,
    person: str,
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    job: AnyPath | None = None,
    private: bool = True,
) -> RecordReview:
    """The completeness score, and the gaps and conflicts, most urgent first. Without `private`, as others may see it.

    If an assistant is to judge the `job`, it raises PausedError."""
    from aida.agents.career.job_fit import job_gaps

    found = open_root(root, audience)
    record = load_record(Draft(found))
    record = record if private else public_view(record)
    profile = record.person(person)
    advert = _given(job, found)
    with _pausing_review(found, options, {"person": person, "job": advert, "private": private}):
        against_job = job_gaps(record, profile, advert, found, options, audience.progress)
    gaps = find_gaps(record, profile, options.day, *against_job)
    return {
        "person": profile.id,
        "score": round(completeness(record, profile)),
        "parts": score_parts(record, profile),
        "gaps": [gap.to_json(record) for gap in gaps],
        "conflicts": find_conflicts(record, profile, options.day),
    }


def _pausing_review(root: Path, options: Options, arguments: dict[str, Any]) -> AbstractContextManager[None]:
    """Only an advert needs a judge, and pausing is slow to import."""
    if arguments["job"] is None:
        return nullcontext()
    from aida.api.pausing import Repeat, pausing

    return pausing("career review", root, options, Repeat(_review_as_run, arguments))


def _review_as_run(root: Path, **arguments: Any) -> Outcome:
    return Outcome.of(Run(root, "career review"), dict(review(root, **arguments)))


def interview(
    root: RootPath,
    person: str,
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    job: AnyPath | None = None,
    read_back: bool = False,
) -> Outcome:
    """Ask at most ten questions about the most valuable gaps. With `read_back`, each answer waits for keep, edit or drop."""
    found = open_root(root, audience)
    from aida.agents.career.interviewer import InterviewInputs, interview_graph

    inputs = InterviewInputs(person=person, job=_given(job, found), read_back=read_back)
    return interview_graph.start(f"career interview {person}", found, inputs, options, audience)


def write(
    root: RootPath,
    kind: str,
    people: Sequence[str],
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    job: AnyPath | None = None,
    pages: int | None = None,
    shares: Sequence[int] | None = None,
    talk: str | None = None,
    listeners: str | None = None,
    out: AnyPath | None = None,
    formats: Sequence[str] = ("md",),
    lang: str = DEFAULT_LANGUAGE,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
    theme: str = THEMES[0],
    paper: str | None = None,
    show: Sequence[str] = (),
    to: str | None = None,
    motivation: str | None = None,
    position: str | None = None,
) -> Outcome:
    """Write a `cv`, an `intro` or, with `apply`, a CV and a letter for one person; or a `tandem` application for two.

    Without a `motivation`, `apply` asks for one."""
    if len(people) != {"cv": 1, "intro": 1, "apply": 1, "tandem": 2}.get(kind) or isinstance(people, str):
        raise AidaError("Give `cv`, `intro` or `apply` with a list of one person, or `tandem` with two.")
    if kind == "apply" and job is None:
        raise AidaError("An application needs an advert. Give --job FILE or --job URL.")
    show = _split(show)
    if theme not in THEMES or paper not in (None, *PAPERS) or not set(show) <= set(EXTRAS):
        raise AidaError(
            f"The themes are {', '.join(THEMES)}; the papers {', '.join(PAPERS)}; and a CV can show {', '.join(EXTRAS)}."
        )
    if lang not in LANGUAGE_CODES or not set(formats) <= set(FORMATS) or (pages is not None and pages < 1):
        raise AidaError(
            f"The languages are {listed_codes()}, the formats {', '.join(FORMATS)}, and a CV has at least one page."
        )
    if shares and (len(shares) != 2 or not all(0 < share <= 100 for share in shares)):
        raise AidaError("Give two shares from 1 to 100, such as 60,60.")
    found = open_root(root, audience)
    from aida.agents.career.applicant import apply_graph
    from aida.agents.career.cv_writer import WriteInputs, write_graph

    inputs = WriteInputs(
        kind=kind,
        people=list(people),
        job=_given(job, found),
        pages=pages,
        lang=lang,
        shares=list(shares) if shares else None,
        talk=talk and one_line(talk),
        audience=listeners,
        out=str(output_path(out or found / ("applications" if kind == "apply" else "documents"), found)),
        formats=list(dict.fromkeys(formats or ["md"])),
        include=_split(include),
        exclude=_split(exclude),
        theme=theme,
        paper=paper,
        show=show,
        to=to,
        motivation=motivation,
        position=position and one_line(position),
    )
    graph = apply_graph if kind == "apply" else write_graph
    return graph.start(f"career {kind} {' '.join(people)}", found, inputs, options, audience)


def match(
    root: RootPath,
    person: str,
    job: AnyPath,
    options: Options = DEFAULTS,
    audience: Audience = NOBODY,
    *,
    pin: Sequence[str] = (),
    reject: Sequence[str] = (),
    review: bool = False,
    lang: str = DEFAULT_LANGUAGE,
) -> Outcome:
    """Each requirement's status and evidence. `pin` and `reject` take `3=words of a line`; `review` asks about each match."""
    found = open_root(root, audience)
    from aida.agents.career.matcher import MatchInputs, match_graph

    inputs = MatchInputs(
        person=person, job=str(_given(job, found)), lang=lang, pin=list(pin), reject=list(reject), review=review
    )
    return match_graph.start(f"career match {person}", found, inputs, options, audience)


def _split(lists: Sequence[str]) -> list[str]:
    return [one.strip() for part in lists for one in part.split(",")]


def _given(place: AnyPath | None, root: Path) -> str | None:
    """A URL, or a file that counts from here or else from the root."""
    if place is None or "://" in str(place):
        return None if place is None else str(place)
    return str((root / place if not Path(place).exists() and (root / place).exists() else Path(place)).absolute())


def _reindex(run: Run) -> dict[str, list[dict[str, Any]]]:
    change, graph = reindexing(run.files)
    if change:
        run.apply_safe(change)
    run.commit()
    return graph
