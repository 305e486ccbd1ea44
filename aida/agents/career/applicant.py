"""An application: ask why the person applies, then write a CV and a letter into a folder that keeps the advert."""

from pathlib import Path
from typing import Literal, cast

from langgraph.graph import END, START

from aida.agents.career.cv_writer import WriteInputs, WriteState, match, read_job, save, select, write
from aida.agents.runtime.approval import add_approval, asking
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Context, Graph, Scope, new_graph, no_update
from aida.primitives.career.record.record import load_record
from aida.primitives.career.writing.letterhead import Addressee, motivation_file
from aida.primitives.changes.outputs import Outputs
from aida.primitives.core.questions import Question
from aida.primitives.core.text import decode, digest, one_line, slugify
from aida.sources.resumes.addressee import find_addressee, typed_addressee
from aida.sources.resumes.adverts import Advert

ADVERT_FILE = "advert.txt"


class ApplyState(WriteState, total=False):
    kept_advert: dict[str, str | bool | list[str]]
    """So that an advert which is taken down during the pause is not lost."""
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
    organization = typed_addressee(context.inputs.get("to") or "", find_addressee(advert.text)).organization
    motivation = state["motivation"]
    for outputs in _folders_with(context, advert):
        if motivation is None and (kept := outputs.read(motivation_file(person.id))) is not None:
            motivation = decode(kept, outputs.name(motivation_file(person.id)))
    update = ApplyState(kept_advert=advert._asdict(), motivation=motivation, is_written=False)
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
    outputs = _folder(context, state["advert"], state["addressee"])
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


def _holds(outputs: Outputs, advert: Advert) -> bool:
    kept = outputs.read(ADVERT_FILE)
    return kept is not None and one_line(decode(kept, outputs.name(ADVERT_FILE))) == one_line(advert.copy)


def _folders_with(context: Context[WriteInputs], advert: Advert) -> list[Outputs]:
    """Where it was applied for before, the latest first. A judge may have named the folder, so the name does not tell."""
    files = (one for one in Path(context.inputs["out"]).glob(f"*/{ADVERT_FILE}") if one.is_file())
    own = (one for one in files if not (one.is_symlink() or one.parent.is_symlink()))
    folders = (Outputs(context.run, one.parent) for one in sorted(own, key=lambda one: -one.stat().st_mtime))
    return [one for one in folders if _holds(one, advert)]


def _folder(context: Context[WriteInputs], advert: Advert, addressee: Addressee) -> Outputs:
    """Named as the letter names the employer and the position. Another advert of the same name gets one of its own."""
    inputs = context.inputs
    if not (inputs.get("to") or inputs.get("position")) and (earlier := _folders_with(context, advert)):
        return earlier[0]
    position = advert.position if inputs.get("position") else addressee.position or advert.position
    name = slugify(f"{addressee.organization} {position}") or advert.id
    plain = Outputs(context.run, Path(inputs["out"], name))
    if plain.read(ADVERT_FILE) is None or _holds(plain, advert):
        return plain
    return Outputs(context.run, plain.folder.with_name(f"{name}-{advert.id.rpartition('-')[2]}"))
