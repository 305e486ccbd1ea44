"""The CV writer: read the advert, select, write behind the fact gate, and render. It makes CVs, tandem sets and intros."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from langgraph.graph import END, START

from aida.agents.approval import add_approval, asking, offer
from aida.agents.record_keeping import reindex, tandem_of
from aida.agents.state import Context, Graph, Scope, State, Update, new_graph
from aida.judges.curation import Undecided
from aida.judges.writing import Purpose
from aida.primitives.career.entities import Owned, Profile, Tandem
from aida.primitives.career.privacy import public_view
from aida.primitives.career.record import load_record
from aida.primitives.changes.outputs import Outputs
from aida.primitives.errors import AidaError
from aida.primitives.json_file import dump_json
from aida.primitives.render.docx_document import to_docx
from aida.primitives.render.markdown_document import to_markdown
from aida.primitives.render.pdf_document import count_pages, to_pdf
from aida.primitives.text import digest
from aida.primitives.writing.document import Document, Line
from aida.primitives.writing.fact_gate import objection
from aida.primitives.writing.facts import Facts, Fit
from aida.primitives.writing.fitting import fitted_cv, without_stray_page
from aida.primitives.writing.intro import compose_intro
from aida.primitives.writing.joint_profile import JointComposer, Partner
from aida.primitives.writing.selection import WHOLE, Wishes
from aida.primitives.writing.time_model import time_model
from aida.sources.resumes.adverts import Advert, read_advert


@dataclass
class _Desk:
    advert: Advert
    wishes: Wishes
    people: list[Facts] = field(default_factory=list)
    fits: list[Fit] = field(default_factory=list)
    tandem: Tandem | None = None
    documents: list[Document] = field(default_factory=list)
    report: dict[str, Any] = field(
        default_factory=lambda: {"omitted": [], "omitted_lines": [], "stopped": [], "warnings": []}
    )
    judged: int = 0
    has_failed: bool = False


def writer_graph() -> Graph:
    graph = new_graph().add_sequence([read_job, select, write, render]).add_node("saved", lambda state: {})
    add_approval(graph, act="saved", then=END)
    return graph.add_edge(START, "read_job").add_edge("render", "approve")


def read_job(state: State, runtime: Scope) -> Update:
    context, inputs = runtime.context, state["inputs"]
    aims = [one for one in (inputs.get("talk"), inputs.get("audience")) if one]
    advert = (
        read_advert(inputs["job"], context.root, context.options)
        if inputs.get("job")
        else Advert("", aims, " ".join(aims))
    )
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
    desk.report["omitted"] = [
        record.path(one) for one in excluded if isinstance(one, Owned) and set(one.people) & set(ids)
    ]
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
    pages = partial(count_pages, root=context.root)
    polishers = [partial(_polished, context, facts) for facts in desk.people]
    if inputs["kind"] == "intro":
        document, texts, advice = compose_intro(desk.people[0], desk.fits[0], inputs["talk"], polishers[0])
        desk.documents, desk.report = [document], desk.report | texts | {"warnings": advice, "unmet": []}
        return {}
    for facts, fit in zip(desk.people, desk.fits, strict=True):
        limit = inputs["pages"] or (2 if inputs["job"] else None)
        fitted = fitted_cv(_with_reworded_achievements(context, facts), fit, desk.wishes, limit, pages)
        desk.documents.append(fitted.document)
        whole = [path for path, name in fitted.left_out if name == WHOLE]
        desk.report["omitted"] += whole
        desk.report["omitted_lines"] += [
            {"entity": path, "field": name} for path, name in fitted.left_out if path not in whole
        ]
        if limit and fitted.pages > limit:
            desk.report["warnings"].append(
                f"{facts.person.name}'s roles and degrees alone need {fitted.pages} pages. Raise --pages, or --exclude some."
            )
            desk.has_failed = True
    if desk.tandem:
        shares = (
            dict(zip((one.person.id for one in desk.people), inputs["shares"], strict=True))
            if inputs["shares"]
            else None
        )
        time = time_model(desk.tandem, desk.people[0].record.path(desk.tandem), shares)
        if sum(time.shares.values()) < 100:
            desk.report["warnings"].append(
                f"The shares add up to {sum(time.shares.values())}%, so part of the week is not covered."
            )
        partners = [Partner(*parts) for parts in zip(desk.people, desk.fits, polishers, strict=True)]
        desk.documents.append(
            without_stray_page(JointComposer(partners, desk.tandem, time, desk.advert.title).compose(), pages)[0]
        )
    desk.report["unmet"] = [one for one in desk.advert.requirements if all(one in fit.unmet for fit in desk.fits)]
    return {}


def render(state: State, runtime: Scope) -> Update:
    context, inputs, desk = runtime.context, state["inputs"], _desk(runtime.context)
    outputs, changes, listed = Outputs(context.run, Path(inputs["out"])), [], []
    renderers = {"md": to_markdown, "docx": to_docx, "pdf": partial(to_pdf, day=context.options.day)}
    for document in desk.documents:
        name = document.name + f"-{document.lang}" * (document.lang != "en")
        files = {f"{name}.{ending}": renderers[ending](document, context.root) for ending in inputs["formats"]}  # type: ignore[operator]
        trace_file, receipts = f"{name}.trace.json", _receipts(outputs.read(f"{name}.trace.json"))
        trace = {
            "version": 1,
            "files": receipts | {file: digest(data) for file, data in files.items()},
            "trace": document.trace(),
        }
        changes += outputs.writing(files | {trace_file: dump_json(trace)}, f"Write {name}", receipts)
        listed.append(
            {
                "kind": document.kind,
                "files": [*map(outputs.name, files)],
                "trace_file": outputs.name(trace_file),
                "trace": trace["trace"],
            }
        )
    outputs.write_outside()
    context.options = replace(context.options, yes=True)  # what was asked for needs no yes
    questions = offer(context, [context.run.propose(change) for change in changes], "Documents")
    reindex(context)
    report = {"documents": listed, **desk.report, **context.judge.report(desk.judged)}
    return {"report": report, "failed": desk.has_failed} | asking(state, questions)


def _desk(context: Context) -> _Desk:
    desk: _Desk = context.scratch["desk"]
    return desk


def _fit(context: Context, desk: _Desk, facts: Facts) -> Fit:
    if not desk.advert.requirements:
        return Fit()
    from aida.judges.embedded.job_match import fit_facts

    return fit_facts(desk.advert.requirements, list(facts.evidence()), context.progress)


def _receipts(trace: bytes | None) -> dict[str, str]:
    with suppress(ValueError, KeyError, TypeError):
        stored = json.loads(trace or b"")
        if stored["version"] > 1:
            raise AidaError("A trace file in --out comes from a newer aida. Upgrade aida, or give another --out.")
        return dict(stored["files"])
    return {}


def _gated(context: Context, facts: Facts, lines: Sequence[str], purpose: Purpose) -> list[str]:
    """The judge's wording of each line where the gate lets it pass, and else the line itself."""
    desk = _desk(context)
    texts = context.judge.writer().reword(lines, purpose, desk.advert.requirements)
    desk.judged += len(lines)
    if isinstance(texts, Undecided):
        desk.report["warnings"].append(f"The judge failed ({texts.reason}), so the record's own words are used.")
        desk.has_failed = True
        return list(lines)
    foreign = [
        desk.advert.text,
        *(fact.text for other in desk.people if other.person.id != facts.person.id for fact in other.evidence()),
    ]
    reasons = [
        None if text == source else objection(text, [source], foreign)
        for source, text in zip(lines, texts, strict=True)
    ]
    desk.report["stopped"] += [
        {"source": source, "reason": reason} for source, reason in zip(lines, reasons, strict=True) if reason
    ]
    return [source if reason else text for source, text, reason in zip(lines, texts, reasons, strict=True)]


def _with_reworded_achievements(context: Context, facts: Facts) -> Facts:
    own = [fact for fact in facts.evidence() if fact.field.startswith("achievements")]
    texts = _gated(context, facts, [fact.text for fact in own], "cv")
    return replace(facts, reworded={(fact.entity, fact.field): text for fact, text in zip(own, texts, strict=True)})


def _polished(context: Context, facts: Facts, lines: Sequence[Line]) -> list[Line]:
    def traced(source: Line, text: str) -> Line:
        copied = [fact for fact in source.facts if fact.field in ("name", "title")]
        if not all(fact.text.casefold() in text.casefold() for fact in copied):
            return source  # names, titles and employers are copied, never reworded
        return Line(text, tuple(fact if fact.text in text else fact._replace(text=text) for fact in source.facts))

    return [
        traced(*pair) for pair in zip(lines, _gated(context, facts, [one.text for one in lines], "prose"), strict=True)
    ]
