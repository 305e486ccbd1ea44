"""The CV writer: read the advert, select, write behind the fact gate, and render. It makes every kind of document."""

from collections.abc import Callable
from functools import partial
from operator import or_
from pathlib import Path
from typing import Annotated, NotRequired, TypedDict, cast

from langgraph.channels import UntrackedValue
from langgraph.graph import END, START

from aida.agents.career.composing import Composer
from aida.agents.career.job_fit import RequirementRow, judged_advert, judged_fit, likeness_fit, requirement_rows
from aida.agents.career.record_keeping import reindex, tandem_of
from aida.agents.career.rewording import Rewording
from aida.agents.runtime.approval import add_approval, asking, offer
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Context, Graph, JudgeReport, RunState, Scope, new_graph, no_update, with_judge
from aida.judges.addressee import read_addressee
from aida.judges.together import one_round
from aida.primitives.career.record.entities import Owned, Tandem
from aida.primitives.career.record.privacy import public_view
from aida.primitives.career.record.record import load_record
from aida.primitives.career.record.storage import cut_values
from aida.primitives.career.render.docx_document import to_docx
from aida.primitives.career.render.markdown_document import to_markdown
from aida.primitives.career.render.pdf_document import count_pages, to_pdf
from aida.primitives.career.render.style import cv_style
from aida.primitives.career.writing.document import Document
from aida.primitives.career.writing.facts import Facts, Fit, public_facts
from aida.primitives.career.writing.letterhead import Addressee, Occasion
from aida.primitives.career.writing.selection import IncludeExclude
from aida.primitives.career.writing.trace_file import advert_of, receipts, trace_file
from aida.primitives.changes.change import Change
from aida.primitives.changes.outputs import Outputs
from aida.primitives.core.text import shorten
from aida.primitives.language.languages import DEFAULT_LANGUAGE
from aida.sources.resumes.addressee import find_addressee, typed_addressee
from aida.sources.resumes.adverts import Advert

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
    theme: NotRequired[str]
    paper: NotRequired[str | None]
    show: NotRequired[list[str]]
    position: NotRequired[str | None]
    to: NotRequired[str | None]
    motivation: NotRequired[str | None]


class WrittenDocument(TypedDict):
    kind: str
    files: list[str]
    trace_file: str
    trace: list[dict[str, str]]


class WriteReport(JudgeReport, total=False):
    """An intro's report also has each of its texts, under the name of its length."""

    documents: list[WrittenDocument]
    requirements: list[RequirementRow]
    unmet: list[str]
    omitted: list[str]
    omitted_lines: list[dict[str, str]]
    private: int
    stopped: list[dict[str, str]]
    warnings: list[str]
    folder: str
    """Of an application."""


class WriteState(RunState, total=False):
    advert: Annotated[Advert, UntrackedValue]
    motivation: str | None
    people: Annotated[list[Facts], UntrackedValue]
    fits: Annotated[list[Fit], UntrackedValue]
    """How each of the people fits the advert."""
    addressee: Annotated[Addressee, UntrackedValue]
    failure: Annotated[str | None, UntrackedValue]
    """Why the judge gave no verdict."""
    tandem: Annotated[Tandem | None, UntrackedValue]
    documents: Annotated[list[Document], UntrackedValue]
    report: Annotated[WriteReport, or_]


@Workflow
def write_graph() -> Graph[WriteState, WriteInputs]:
    steps = [read_job, select, match, write, render]
    graph = new_graph(WriteState, WriteInputs).add_sequence(steps).add_node("saved", no_update)
    add_approval(graph, act="saved", then=END)
    return graph.add_edge(START, "read_job").add_edge("render", "approve")


def read_job(state: WriteState, runtime: Scope[WriteInputs]) -> WriteState:
    context, inputs = runtime.context, runtime.context.inputs
    if job := inputs["job"]:
        advert = judged_advert(context.judge, job, context.root, context.options)
        advert = advert._replace(title=inputs.get("position") or advert.title)
    else:
        aims = [one for one in (inputs["talk"], inputs["audience"]) if one]
        advert = Advert("", aims, " ".join(aims))
    report = WriteReport(documents=[], unmet=[], omitted=[], omitted_lines=[], private=0, stopped=[], warnings=[])
    return {"advert": advert, "motivation": inputs.get("motivation"), "report": with_judge(report, context.judge, 0)}


def select(state: WriteState, runtime: Scope[WriteInputs]) -> WriteState:
    context, inputs = runtime.context, runtime.context.inputs
    record = load_record(context.run.files)
    ids = [record.person(name).id for name in inputs["people"]]
    selection, tandem = _selection(inputs), None
    if inputs["kind"] == "tandem":
        record, tandem = tandem_of(context, record, ids, inputs["shares"])
    selection.check(record)
    public = public_view(record)
    shown, excluded = selection.without_excluded(public)
    report = WriteReport(
        omitted=[record.path(one) for one in excluded if set(one.people) & set(ids)],
        private=sum(one.id not in public.entities for person in ids for one in record.of(person, Owned)),
    )
    if tandem:
        found = shown.entities.get(tandem.id)
        tandem = found if isinstance(found, Tandem) else Tandem(id=tandem.id, type="tandem", people=tandem.people)
    people = [public_facts(shown, name, inputs["lang"]) for name in ids]
    for facts in people:  # a photo that cannot be shown is refused before any judge is paid
        cv_style(facts, context.root, inputs.get("theme"), inputs.get("paper"), inputs.get("show", []))
    report["warnings"] = _cut_values(context, people, tandem)
    return {"people": people, "tandem": tandem, "report": report}


def _cut_values(context: Context[WriteInputs], people: list[Facts], tandem: Tandem | None) -> list[str]:
    """What is lost is not quoted, since it may be private."""
    record = people[0].record
    used = [*(one for facts in people for one in (facts.person, *facts.own())), *filter(None, [tandem])]
    organizations = filter(None, map(record.organization, used))
    return [
        f"{path}:{number}: YAML reads the text from `#` on as a comment, so it is missing. Put the whole text in quotes."
        for path in dict.fromkeys(map(record.path, [*used, *organizations]))
        for number, _ in cut_values(context.run.files.read(path) or b"", path)
    ]


def match(state: WriteState, runtime: Scope[WriteInputs]) -> WriteState:
    context, inputs, advert = runtime.context, runtime.context.inputs, state["advert"]
    if not inputs["job"]:
        fits = [likeness_fit(advert.requirements, facts, context.progress) for facts in state["people"]]
        return {"fits": fits, "addressee": typed_addressee(inputs.get("to") or "", Addressee()), "failure": None}
    judged, read = [], None
    with one_round() as step:
        for facts in state["people"]:
            with step():
                judged.append(judged_fit(context.judge, advert.requirements, facts, context.options.day, advert.wishes))
        with step():
            read = None if inputs["kind"] == "cv" else read_addressee(context.judge, advert.text)
    addressee = read if isinstance(read, Addressee) else find_addressee(advert.text)
    fits = [one.fit for one in judged]
    rows = requirement_rows(state["people"], fits)
    return {
        "fits": fits,
        "addressee": typed_addressee(inputs.get("to") or "", addressee),
        "failure": next((one.failure for one in judged if one.failure), None),
        "report": {"requirements": rows, "unmet": [row["text"] for row in rows if row["status"] == "unmet"]},
    }


def write(state: WriteState, runtime: Scope[WriteInputs]) -> WriteState:
    context, inputs, advert = runtime.context, runtime.context.inputs, state["advert"]
    rewording = Rewording(context.judge, advert.requirements, context.options.day, failure=state["failure"])
    look = (inputs.get("theme"), inputs.get("paper"), inputs.get("show", []))
    styles = [cv_style(facts, context.root, *look) for facts in state["people"]]
    composer = Composer(state["people"], state["fits"], styles, rewording, partial(count_pages, root=context.root))
    if inputs["kind"] == "intro":
        composer.add_intro(inputs["talk"], inputs["audience"])
    else:
        people, paragraphs = composer.word(inputs["kind"])
        composer.add_cvs(people, _selection(inputs), inputs["pages"] or (_PAGES_FOR_A_JOB if inputs["job"] else None))
        position = inputs.get("position") or state["addressee"].position or advert.position
        is_guessed = not (inputs.get("position") or state["addressee"].position or advert.is_title_marked)
        if position and is_guessed and inputs["kind"] != "cv":
            context.progress.notice(
                f"The position is taken from the advert's first line: “{position}”. If it is wrong, give --position."
            )
        occasion = Occasion(position, state["addressee"], context.options.day, state["motivation"] or "")
        if tandem := state["tandem"]:
            composer.add_joint_profile(tandem, inputs["shares"] or [], occasion, paragraphs)
        elif inputs["kind"] == "apply":
            composer.add_letter(occasion, paragraphs[0])
    composer.check_language(advert.text if inputs["job"] and inputs["kind"] != "cv" else "")
    rows = state["report"].get("requirements", [])
    warnings = [
        *state["report"]["warnings"],
        *composer.warnings,
        *(
            f"“{shorten(row['text'], 80)}” is met only in part. {row['reason']}"
            for row in rows
            if row["status"] == "partial"
        ),
    ]
    if rewording.failure:
        unjudged = ", and a requirement that it did not judge counts as unmet" * bool(state["failure"])
        warnings.append(f"The judge failed ({rewording.failure}), so the record's own words are used{unjudged}.")
    report: WriteReport = {
        "omitted": [*state["report"]["omitted"], *composer.omitted],
        "omitted_lines": composer.omitted_lines,
        **cast(WriteReport, composer.intro_texts),
        "stopped": rewording.stopped,
        "warnings": warnings,
    }
    return {
        "documents": composer.documents,
        "report": with_judge(report, context.judge, rewording.judged),
        "failed": composer.is_too_long or bool(rewording.failure),
    }


def render(state: WriteState, runtime: Scope[WriteInputs]) -> WriteState:
    context = runtime.context
    return save(state, context, Outputs(context.run, Path(context.inputs["out"])), [])


def save(state: WriteState, context: Context[WriteInputs], outputs: Outputs, changes: list[Change]) -> WriteState:
    """Writes the documents, and `changes` with them."""
    inputs, listed = context.inputs, list[WrittenDocument]()
    advert = state["advert"] if inputs["job"] else None
    renderers: dict[str, Callable[[Document, Path], bytes]] = {
        "md": to_markdown,
        "docx": to_docx,
        "pdf": partial(to_pdf, day=context.options.day),
    }
    for document in state["documents"]:
        name = _free_name(document, advert, outputs)
        files = {f"{name}.{ending}": renderers[ending](document, context.root) for ending in inputs["formats"]}
        trace = f"{name}.trace.json"
        written = receipts(outputs.read(trace), outputs.name(trace))
        traced = trace_file(document, files, written, advert.id if advert else None)
        changes = [*changes, *outputs.writing(files | {trace: traced}, f"Write {name}", written)]
        paths = [outputs.name(file) for file in files]
        listed.append(
            {"kind": document.kind, "files": paths, "trace_file": outputs.name(trace), "trace": document.trace()}
        )
    outputs.write_outside()
    # The documents are what was asked for, so the safe changes need no question.
    questions = offer(context, [context.run.propose(change) for change in changes], "Documents", yes=True)
    reindex(context)
    return {"report": {"documents": listed}, **asking(state, questions)}


def _free_name(document: Document, advert: Advert | None, outputs: Outputs) -> str:
    """A document that was written for another advert stays, and this one takes its advert's name."""
    name = document.name if document.lang == DEFAULT_LANGUAGE else f"{document.name}-{document.lang}"
    if advert and advert_of(outputs.read(f"{name}.trace.json")) not in (None, advert.id):
        return f"{name}-{advert.id}"
    return name


def _selection(inputs: WriteInputs) -> IncludeExclude:
    return IncludeExclude(inputs["include"], inputs["exclude"])
