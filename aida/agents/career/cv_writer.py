"""The CV writer: read the advert, select, write behind the fact gate, and render. It makes CVs, tandem sets and intros."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from langgraph.graph import END, START

from aida.agents.career.record_keeping import reindex, tandem_of
from aida.agents.career.rewording import Rewording
from aida.agents.runtime.approval import add_approval, asking, offer
from aida.agents.runtime.state import Context, Graph, Scope, State, Update, new_graph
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
from aida.primitives.career.writing.selection import WHOLE, Wishes
from aida.primitives.career.writing.time_model import time_model
from aida.primitives.career.writing.trace_file import receipts, trace_file
from aida.primitives.changes.outputs import Outputs
from aida.primitives.core.errors import AidaError
from aida.primitives.core.text import count
from aida.primitives.language.languages import DEFAULT_LANGUAGE, language_of, listed_codes
from aida.sources.resumes.adverts import Advert, read_advert

_PAGES_FOR_A_JOB = 2


@dataclass
class _Desk:
    advert: Advert
    wishes: Wishes
    people: list[Facts] = field(default_factory=list)
    fits: list[Fit] = field(default_factory=list)
    tandem: Tandem | None = None
    documents: list[Document] = field(default_factory=list)
    report: dict[str, Any] = field(default_factory=lambda: {"unmet": [], "omitted": [], "omitted_lines": []})
    warnings: list[str] = field(default_factory=list)
    has_failed: bool = False


def writer_graph() -> Graph:
    graph = new_graph().add_sequence([read_job, select, write, render]).add_node("saved", lambda state: {})
    add_approval(graph, act="saved", then=END)
    return graph.add_edge(START, "read_job").add_edge("render", "approve")


def read_job(state: State, runtime: Scope) -> Update:
    context, inputs = runtime.context, state["inputs"]
    if inputs.get("job"):
        advert = read_advert(inputs["job"], context.root, context.options)
    else:
        aims = [one for one in (inputs.get("talk"), inputs.get("audience")) if one]
        advert = Advert("", aims, " ".join(aims))
    context.scratch["desk"] = _Desk(advert, Wishes(inputs["include"], inputs["exclude"]))
    return {"report": context.judge.report(0)}


def select(state: State, runtime: Scope) -> Update:
    context, inputs, desk = runtime.context, state["inputs"], _desk(runtime.context)
    record = load_record(context.run.files)
    ids = [record.person(name).id for name in inputs["people"]]
    if inputs["kind"] == "tandem":
        record, tandem = tandem_of(context, record, ids, inputs["shares"])
    desk.wishes.check(record)
    public = public_view(record)
    shown, excluded = desk.wishes.without_excluded(public)
    desk.report["omitted"] = [record.path(one) for one in excluded if set(one.people) & set(ids)]
    desk.report["private"] = sum(one.id not in public.entities for person in ids for one in record.of(person, Owned))
    for name in ids:
        if not isinstance(person := shown.entities.get(name), Profile):
            raise AidaError(
                f"{record.paths[name]} is private, so no document can be made of it. Name its private fields instead."
            )
        desk.people.append(Facts(shown, person, inputs["lang"]))
        desk.fits.append(_fit(context, desk, desk.people[-1]))
    if inputs["kind"] == "tandem":
        found = shown.entities.get(tandem.id)
        desk.tandem = found if isinstance(found, Tandem) else Tandem(id=tandem.id, type="tandem", people=tandem.people)
    return {}


def write(state: State, runtime: Scope) -> Update:
    context, inputs, desk = runtime.context, state["inputs"], _desk(runtime.context)
    rewording = Rewording(context.judge.writer(), desk.advert, desk.people)
    pages = partial(count_pages, root=context.root)
    if inputs["kind"] == "intro":
        facts = desk.people[0]
        intro = compose_intro(facts, desk.fits[0], inputs["talk"], partial(rewording.of_prose, facts))
        desk.documents.append(without_stray_page(intro.document, pages)[0])
        desk.report |= intro.texts
        desk.warnings += intro.advice
    else:
        limit = inputs["pages"] or (_PAGES_FOR_A_JOB if inputs["job"] else None)
        for facts, fit in zip(desk.people, desk.fits, strict=True):
            _write_cv(desk, rewording.of_achievements(facts), fit, limit, pages)
        if desk.tandem:
            _write_joint(desk, desk.tandem, inputs["shares"], rewording, pages)
        _note_what_is_unmet(desk)
    _note_other_language(desk, inputs["lang"])
    if rewording.failure:
        desk.warnings.append(f"The judge failed ({rewording.failure}), so the record's own words are used.")
        desk.has_failed = True
    desk.report |= {"stopped": rewording.stopped, **context.judge.report(rewording.judged)}
    return {}


def render(state: State, runtime: Scope) -> Update:
    context, inputs, desk = runtime.context, state["inputs"], _desk(runtime.context)
    outputs, changes, listed = Outputs(context.run, Path(inputs["out"])), [], []
    renderers: dict[str, Callable[[Document, Path], bytes]] = {
        "md": to_markdown,
        "docx": to_docx,
        "pdf": partial(to_pdf, day=context.options.day),
    }
    for document in desk.documents:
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
    context.options = replace(context.options, yes=True)  # what was asked for needs no yes
    questions = offer(context, [context.run.propose(change) for change in changes], "Documents")
    reindex(context)
    report = {"documents": listed, **desk.report, "warnings": desk.warnings}
    return {"report": report, "failed": desk.has_failed} | asking(state, questions)


def _desk(context: Context) -> _Desk:
    desk: _Desk = context.scratch["desk"]
    return desk


def _fit(context: Context, desk: _Desk, facts: Facts) -> Fit:
    if not desk.advert.requirements:
        return Fit()
    from aida.judges.embedded.job_match import fit_facts

    # The record is matched in the advert's language, and quoted in the document's.
    as_asked = replace(facts, lang=language_of(desk.advert.text) or facts.lang)
    fit = fit_facts(desk.advert.requirements, list(as_asked.evidence()), context.progress)
    return fit.quoting(facts.evidence())


def _write_cv(desk: _Desk, facts: Facts, fit: Fit, limit: int | None, pages: PageCounter) -> None:
    fitted = fitted_cv(facts, fit, desk.wishes, limit, pages)
    desk.documents.append(fitted.document)
    whole = [path for path, name in fitted.left_out if name == WHOLE]
    desk.report["omitted"] += whole
    desk.report["omitted_lines"] += [
        {"entity": path, "field": name} for path, name in fitted.left_out if path not in whole
    ]
    if limit and fitted.pages > limit:
        desk.warnings.append(
            f"What {facts.person.name}'s CV must hold needs {fitted.pages} pages. Raise --pages, or --exclude some roles."
        )
        desk.has_failed = True


def _write_joint(
    desk: _Desk, tandem: Tandem, shares: list[int] | None, rewording: Rewording, pages: PageCounter
) -> None:
    given = {facts.person.id: share for facts, share in zip(desk.people, shares or [], strict=False)}
    time = time_model(tandem, desk.people[0].record.path(tandem), given)
    if (total := sum(time.shares.values())) < 100:
        desk.warnings.append(f"The shares add up to {total}%, so part of the week is not covered.")
    partners = [
        Partner(facts, fit, partial(rewording.of_prose, facts))
        for facts, fit in zip(desk.people, desk.fits, strict=True)
    ]
    document, _ = without_stray_page(JointComposer(partners, tandem, time, desk.advert.title).compose(), pages)
    desk.documents.append(document)


def _note_what_is_unmet(desk: _Desk) -> None:
    for requirement in desk.advert.requirements:
        lacking = [fit.lacking.get(requirement, []) for fit in desk.fits]
        if all(requirement in fit.unmet for fit in desk.fits):
            desk.report["unmet"].append(requirement)
        elif names := [name for name in lacking[0] if name in lacking[-1]]:
            desk.warnings.append(
                f"“{requirement}” is met only in part: nothing in the record names {', '.join(names)}."
            )


def _note_other_language(desk: _Desk, lang: str) -> None:
    traced = (fact for document in desk.documents for fact in document.trace())
    prose = (
        fact for fact in traced if fact["field"].startswith(("summary", "achievements", "pitch", "history", "handover"))
    )
    if other := {(fact["entity"], fact["field"]) for fact in prose if language_of(fact["text"]) not in (lang, None)}:
        entity, name = min(other)
        desk.warnings.append(
            f"Not in the document's language: {count(len(other), 'line')}, such as `{name}` in {entity}. "
            f"Give such a text {listed_codes('`{}:`')}."
        )
