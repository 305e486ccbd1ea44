"""An application: ask why the person applies, then write a CV and a letter into a folder that keeps the advert."""

from pathlib import Path
from typing import Literal, cast

from langgraph.graph import END, START

from aida.agents.career.cv_writer import WriteInputs, WriteState, match, read_job, save, select, write
from aida.agents.runtime.approval import add_approval, asking
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Context, Graph, Scope, new_graph, no_update
from aida.primitives.career.record.record import load_record
from aida.primitives.career.writing.letterhead import motivation_file
from aida.primitives.changes.outputs import Outputs
from aida.primitives.core.questions import Question
from aida.primitives.core.text import decode, digest, one_line, slugify
from aida.sources.resumes.addressee import find_addressee
from aida.sources.resumes.adverts import Advert

ADVERT_FILE = "advert.txt"


class ApplyState(WriteState, total=False):
    kept_advert: dict[str, str | bool | list[str]]
    """So that an advert which is taken down during the pause is not lost."""
    folder: str
    is_written: bool


@Workflow
def apply_graph() -> Graph[ApplyState, WriteInputs]:
    graph = new_graph(ApplyState, WriteInputs).add_sequence([read_job, ask_why])
    graph.add_sequence([select, match, write]).add_node(recall_job).add_node(file_away)
    graph.add_edge("recall_job", "select").add_edge("write", "file_away")
    graph.add_node(note_answer).add_node("go_on", no_update)
    add_approval(graph, act="note_answer", then="go_on")
    graph.add_conditional_edges("go_on", _next_step, ["recall_job", END])
    return graph.add_edge(START, "read_job").add_edge("ask_why", "approve").add_edge("file_away", "approve")


def ask_why(state: ApplyState, runtime: Scope[WriteInputs]) -> ApplyState:
    context, advert = runtime.context, state["advert"]
    person = load_record(context.run.files).person(context.inputs["people"][0])
    organization = find_addressee(advert.text).organization
    outputs, motivation = _folder(context, advert, organization), state["motivation"]
    if motivation is None and (kept := outputs.read(motivation_file(person.id))) is not None:
        motivation = decode(kept, outputs.name(motivation_file(person.id)))
    update = ApplyState(
        kept_advert=advert._asdict(), folder=str(outputs.folder), motivation=motivation, is_written=False
    )
    if motivation is not None:
        return update
    job = " at ".join(filter(None, [f"“{advert.position}”" if advert.position else "this job", organization]))
    question = Question(
        id="",
        text=f"Why do you want {job}? Your words go into the letter as they are.",
        choices=None,
        file=None,
        about={"field": "motivation"},
    )
    return {**update, **asking(state, [question])}


def note_answer(state: ApplyState) -> ApplyState:
    texts = [one["answer"]["text"] for one in state["answered"] if "text" in one["answer"]]
    return {"motivation": texts[0]} if texts else {}


def recall_job(state: ApplyState) -> ApplyState:
    return {"advert": Advert(**state["kept_advert"])}  # type: ignore[arg-type]


def file_away(state: ApplyState, runtime: Scope[WriteInputs]) -> ApplyState:
    context = runtime.context
    outputs = Outputs(context.run, Path(state["folder"]))
    files = {ADVERT_FILE: state["advert"].copy.encode(errors="replace")}
    if motivation := (state["motivation"] or "").strip():
        files[motivation_file(state["people"][0].person.id)] = f"{motivation}\n".encode(errors="replace")
    # What the folder has stays as it was saved.
    is_typed = context.inputs.get("motivation") is not None
    files = {
        name: data for name, data in files.items() if outputs.read(name) is None or (is_typed and name != ADVERT_FILE)
    }
    # A new --motivation is the person's own word on the old one.
    present = {name: digest(data) for name in files if (data := outputs.read(name)) is not None}
    saved = save(state, context, outputs, outputs.writing(files, "Keep the advert and the motivation", present))
    saved["report"]["folder"] = outputs.name("")
    return cast(ApplyState, {**saved, "is_written": True})


def _next_step(state: ApplyState) -> Literal["recall_job", "__end__"]:
    return "__end__" if state["is_written"] else "recall_job"


def _folder(context: Context[WriteInputs], advert: Advert, organization: str) -> Outputs:
    """Named after the employer and the position. Another advert of the same name gets one of its own."""
    name = slugify(f"{organization} {advert.position}") if organization or advert.position else advert.id
    plain = Outputs(context.run, Path(context.inputs["out"], name))
    kept = plain.read(ADVERT_FILE)
    if kept is None or one_line(decode(kept, plain.name(ADVERT_FILE))) == one_line(advert.copy):
        return plain
    return Outputs(context.run, plain.folder.with_name(f"{name}-{advert.id.rpartition('-')[2]}"))
