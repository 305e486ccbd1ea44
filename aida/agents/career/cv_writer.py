"""The CV writer: read the advert, select, write behind the fact gate, and render. It makes CVs, tandem sets and intros."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from operator import or_
from pathlib import Path
from typing import Annotated, TypedDict, cast

from langgraph.channels import UntrackedValue
from langgraph.graph import END, START

from aida.agents.career.record_keeping import reindex, tandem_of
from aida.agents.career.rewording import Rewording
from aida.agents.runtime.approval import add_approval, asking, offer
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Context, Graph, JudgeReport, RunState, Scope, new_graph, no_update, with_judge
from aida.primitives.career.record.entities import Owned, Profile, Tandem
from aida.primitives.career.record.privacy import public_view
from aida.primitives.career.record.record import load_record
from aida.primitives.career.render.docx_document import to_docx
from aida.primitives.career.render.markdown_document import to_markdown
from aida.primitives.career.render.pdf_document import count_pages, to_pdf
from aida.primitives.career.writing.document import Document
from aida.primitives.career.writing.facts import Facts, Fit
from aida.primitives.career.writing.fitting import PageCounter, fitted_cv, without_stray_page
from aida.primitives.career.writing.intro import compose_intro
from aida.primitives.career.writing.joint_profile import JointComposer
from aida.primitives.career.writing.letter import Partner
from aida.primitives.career.writing.selection import WHOLE, IncludeExclude
from aida.primitives.career.writing.time_model import time_model
from aida.primitives.career.writing.trace_file import receipts, trace_file
from aida.primitives.changes.outputs import Outputs
from aida.primitives.core.errors import AidaError
from aida.primitives.core.text import count
from aida.primitives.language.languages import DEFAULT_LANGUAGE, language_of, listed_codes
from aida.sources.resumes.adverts import Advert, read_advert

_PAGES_FOR_A_JOB = 2


class WriteInputs(TypedDict):
    kind: str
    people: list[str]
    job: str | None
    pages: int | None
    lang: str
    shares: list[int] | None
    talk: str | None
    audience: str | None
    out: str
    formats: list[str]
    include: list[str]
    exclude: list[str]


class WrittenDocument(TypedDict):
    kind: str
    files: list[str]
    trace_file: str
    trace: list[dict[str, str]]


class WriteReport(JudgeReport, total=False):
    """An intro's report also has each of its texts, under the name of its length."""

    documents: list[WrittenDocument]
    unmet: list[str]
    omitted: list[str]
    omitted_lines: list[dict[str, str]]
    private: int
    stopped: list[dict[str, str]]
    warnings: list[str]


@dataclass
class Composed:
    """Documents before they are rendered, and what there is to say about them."""

    documents: list[Document] = field(default_factory=list)
    omitted: list[str] = field(default_factory=list)
    omitted_lines: list[dict[str, str]] = field(default_factory=list)
    unmet: list[str] = field(default_factory=list)
    intro_texts: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    is_too_long: bool = False


class WriteState(RunState, total=False):
    advert: Annotated[Advert, UntrackedValue]
    people: Annotated[list[Facts], UntrackedValue]
    fits: Annotated[list[Fit], UntrackedValue]
    """How each of the people fits the advert."""
    tandem: Annotated[Tandem | None, UntrackedValue]
    documents: Annotated[list[Document], UntrackedValue]
    report: Annotated[WriteReport, or_]


@Workflow
def write_graph() -> Graph[WriteState, WriteInputs]:
    graph = (
        new_graph(WriteState, WriteInputs).add_sequence([read_job, select, write, render]).add_node("saved", no_update)
    )
    add_approval(graph, act="saved", then=END)
    return graph.add_edge(START, "read_job").add_edge("render", "approve")


def read_job(state: WriteState, runtime: Scope[WriteInputs]) -> WriteState:
    context, inputs = runtime.context, runtime.context.inputs
    if job := inputs["job"]:
        advert = read_advert(job, context.root, context.options)
    else:
        aims = [one for one in (inputs["talk"], inputs["audience"]) if one]
        advert = Advert("", aims, " ".join(aims))
    report = WriteReport(documents=[], unmet=[], omitted=[], omitted_lines=[])
    return {"advert": advert, "report": with_judge(report, context.judge, 0)}


def select(state: WriteState, runtime: Scope[WriteInputs]) -> WriteState:
    context, inputs = runtime.context, runtime.context.inputs
    record = load_record(context.run.files)
    ids = [record.person(name).id for name in inputs["people"]]
    selection, tandem, people, fits = _selection(inputs), None, [], []
    if inputs["kind"] == "tandem":
        record, tandem = tandem_of(context, record, ids, inputs["shares"])
    selection.check(record)
    public = public_view(record)
    shown, excluded = selection.without_excluded(public)
    report = WriteReport(
        omitted=[record.path(one) for one in excluded if set(one.people) & set(ids)],
        private=sum(one.id not in public.entities for person in ids for one in record.of(person, Owned)),
    )
    for name in ids:
        if not isinstance(person := shown.entities.get(name), Profile):
            raise AidaError(
                f"{record.paths[name]} is private, so no document can be made of it. Name its private fields instead."
            )
        people.append(Facts(shown, person, inputs["lang"]))
        fits.append(_fit(context, state["advert"], people[-1]))
    if tandem:
        found = shown.entities.get(tandem.id)
        tandem = found if isinstance(found, Tandem) else Tandem(id=tandem.id, type="tandem", people=tandem.people)
    return {"people": people, "fits": fits, "tandem": tandem, "report": report}


def write(state: WriteState, runtime: Scope[WriteInputs]) -> WriteState:
    context, inputs = runtime.context, runtime.context.inputs
    rewording = Rewording(context.judge, state["advert"], state["people"])
    compose = _compose_intro if inputs["kind"] == "intro" else _compose_cvs
    composed = compose(state, inputs, rewording, partial(count_pages, root=context.root))
    warnings = [*composed.warnings, *_language_warnings(composed.documents, inputs["lang"])]
    if rewording.failure:
        warnings.append(f"The judge failed ({rewording.failure}), so the record's own words are used.")
    report: WriteReport = {
        "unmet": composed.unmet,
        "omitted": [*state["report"]["omitted"], *composed.omitted],
        "omitted_lines": composed.omitted_lines,
        **cast(WriteReport, composed.intro_texts),
        "stopped": rewording.stopped,
        "warnings": warnings,
    }
    return {
        "documents": composed.documents,
        "report": with_judge(report, context.judge, rewording.judged),
        "failed": composed.is_too_long or bool(rewording.failure),
    }


def render(state: WriteState, runtime: Scope[WriteInputs]) -> WriteState:
    context, inputs = runtime.context, runtime.context.inputs
    outputs, changes, listed = Outputs(context.run, Path(inputs["out"])), [], list[WrittenDocument]()
    renderers: dict[str, Callable[[Document, Path], bytes]] = {
        "md": to_markdown,
        "docx": to_docx,
        "pdf": partial(to_pdf, day=context.options.day),
    }
    for document in state["documents"]:
        name = document.name if document.lang == DEFAULT_LANGUAGE else f"{document.name}-{document.lang}"
        files = {f"{name}.{ending}": renderers[ending](document, context.root) for ending in inputs["formats"]}
        trace = f"{name}.trace.json"
        written = receipts(outputs.read(trace), outputs.name(trace))
        changes += outputs.writing(files | {trace: trace_file(document, files, written)}, f"Write {name}", written)
        paths = [outputs.name(file) for file in files]
        listed.append(
            {"kind": document.kind, "files": paths, "trace_file": outputs.name(trace), "trace": document.trace()}
        )
    outputs.write_outside()
    # The documents are what was asked for, so the safe changes need no question.
    questions = offer(context, [context.run.propose(change) for change in changes], "Documents", yes=True)
    reindex(context)
    return {"report": {"documents": listed}, **asking(state, questions)}


def _selection(inputs: WriteInputs) -> IncludeExclude:
    return IncludeExclude(inputs["include"], inputs["exclude"])


def _fit(context: Context[WriteInputs], advert: Advert, facts: Facts) -> Fit:
    if not advert.requirements:
        return Fit()
    from aida.judges.embedded.job_match import fit_facts

    # The record is matched in the advert's language, and quoted in the document's.
    as_asked = replace(facts, lang=language_of(advert.text) or facts.lang)
    fit = fit_facts(advert.requirements, list(as_asked.evidence()), context.progress)
    return fit.quoting(facts.evidence())


def _compose_intro(state: WriteState, inputs: WriteInputs, rewording: Rewording, pages: PageCounter) -> Composed:
    facts = state["people"][0]
    intro = compose_intro(facts, state["fits"][0], inputs["talk"], partial(rewording.of_prose, facts))
    return Composed([without_stray_page(intro.document, pages)[0]], intro_texts=intro.texts, warnings=intro.advice)


def _compose_cvs(state: WriteState, inputs: WriteInputs, rewording: Rewording, pages: PageCounter) -> Composed:
    composed, limit = Composed(), inputs["pages"] or (_PAGES_FOR_A_JOB if inputs["job"] else None)
    for facts, fit in zip(state["people"], state["fits"], strict=True):
        _add_cv(composed, rewording.of_achievements(facts), fit, _selection(inputs), limit, pages)
    if tandem := state["tandem"]:
        _add_joint_profile(composed, state, tandem, inputs["shares"], rewording, pages)
    _add_unmet(composed, state["advert"], state["fits"])
    return composed


def _add_cv(
    composed: Composed, facts: Facts, fit: Fit, selection: IncludeExclude, limit: int | None, pages: PageCounter
) -> None:
    fitted = fitted_cv(facts, fit, selection, limit, pages)
    composed.documents.append(fitted.document)
    whole = [path for path, name in fitted.left_out if name == WHOLE]
    composed.omitted += whole
    composed.omitted_lines += [{"entity": path, "field": name} for path, name in fitted.left_out if path not in whole]
    if limit and fitted.pages > limit:
        composed.warnings.append(
            f"What {facts.person.name}'s CV must hold needs {fitted.pages} pages. Raise --pages, or --exclude some roles."
        )
        composed.is_too_long = True


def _add_joint_profile(
    composed: Composed,
    state: WriteState,
    tandem: Tandem,
    shares: list[int] | None,
    rewording: Rewording,
    pages: PageCounter,
) -> None:
    given = {facts.person.id: share for facts, share in zip(state["people"], shares or [], strict=False)}
    time = time_model(tandem, state["people"][0].record.path(tandem), given)
    if (total := sum(time.shares.values())) < 100:
        composed.warnings.append(f"The shares add up to {total}%, so part of the week is not covered.")
    partners = [
        Partner(facts, fit, partial(rewording.of_prose, facts))
        for facts, fit in zip(state["people"], state["fits"], strict=True)
    ]
    document, _ = without_stray_page(JointComposer(partners, tandem, time, state["advert"].title).compose(), pages)
    composed.documents.append(document)


def _add_unmet(composed: Composed, advert: Advert, fits: list[Fit]) -> None:
    for requirement in advert.requirements:
        lacking = [fit.lacking.get(requirement, []) for fit in fits]
        if all(requirement in fit.unmet for fit in fits):
            composed.unmet.append(requirement)
        elif names := [name for name in lacking[0] if name in lacking[-1]]:
            composed.warnings.append(
                f"“{requirement}” is met only in part: nothing in the record names {', '.join(names)}."
            )


def _language_warnings(documents: list[Document], lang: str) -> list[str]:
    traced = (fact for document in documents for fact in document.trace())
    prose = (
        fact for fact in traced if fact["field"].startswith(("summary", "achievements", "pitch", "history", "handover"))
    )
    if other := {(fact["entity"], fact["field"]) for fact in prose if language_of(fact["text"]) not in (lang, None)}:
        entity, name = min(other)
        return [
            f"Not in the document's language: {count(len(other), 'line')}, such as `{name}` in {entity}. "
            f"Give such a text {listed_codes('`{}:`')}."
        ]
    return []
