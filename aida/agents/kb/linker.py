"""`aida kb link --apply`: all the certain links at once, or each in turn."""

from operator import or_
from typing import Annotated, Any, TypedDict

from langgraph.graph import END, START

from aida.agents.kb.log import write_log
from aida.agents.kb.questions import Reply, act_on_answers, question_for
from aida.agents.kb.state import KbState, PathInputs, open_base
from aida.agents.runtime.approval import add_approval, asking
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Context, Graph, Lapsed, Scope, new_graph
from aida.primitives.changes.verdicts import dismissed
from aida.primitives.core.questions import Question
from aida.primitives.core.text import count
from aida.primitives.kb.checking import under
from aida.primitives.kb.repairs.linking import adding_links
from aida.primitives.kb.repairs.repair import Ask
from aida.primitives.kb.repairs.suggestions import Suggestion, suggest_links


class LinkInputs(PathInputs):
    max_links: int


class LinkReport(TypedDict, total=False):
    suggestions: list[dict[str, Any]]
    lapsed: list[Lapsed]


class LinkState(KbState, total=False):
    report: Annotated[LinkReport, or_]


@Workflow
def link_graph() -> Graph[LinkState, LinkInputs]:
    graph = new_graph(LinkState, LinkInputs).add_node(suggest).add_node(apply_answers).add_node(write_log)
    add_approval(graph, act="apply_answers", then=END, through="write_log")
    return graph.add_edge(START, "suggest").add_edge("suggest", "write_log").add_edge("apply_answers", "write_log")


def suggest(state: LinkState, runtime: Scope[LinkInputs]) -> LinkState:
    context, run, most = runtime.context, runtime.context.run, runtime.context.inputs["max_links"]
    suggestions = _suggestions(context)
    certain = [one for one in suggestions if one.tier == "certain"]
    numbers = [run.propose(change).id for change in adding_links(open_base(context), certain)]
    report = LinkReport(suggestions=[one.to_json() for one in suggestions], lapsed=[])
    if (context.options.yes or run.dry_run) and len(certain) < most:
        for number in numbers:
            run.accept(number)
        return {"report": report}
    strong = sum(one.tier == "strong" for one in suggestions)
    if certain:
        also = f", and about {count(strong, 'strong one')}" if strong else ""
        text = f"Add {count(len(certain), 'certain link')}? `review` asks about each{also}."
    else:
        text = f"No link is certain, so `yes` adds none. `review` asks about {count(strong, 'strong one')}."
    if len(certain) >= most:
        text += f"\nFrom {most} links on, --yes is not enough; --max-links raises that."
    question = Question(id="", text=text, choices=["yes", "no", "review"], file=None, changes=numbers)
    return {"report": report, **asking(state, [question] * bool(certain or strong))}


def apply_answers(state: LinkState, runtime: Scope[LinkInputs]) -> LinkState:
    context, accepted = runtime.context, set[tuple[str, str]]()
    if any(entry["answer"].get("choice") == "review" for entry in state["answered"]):
        worth_asking = [one for one in _suggestions(context) if one.tier != "medium"]
        return asking(state, [_question(context, one) for one in worth_asking])

    def note_answer(reply: Reply) -> None:
        if reply.choice == "yes":
            accepted.add((reply.files[0], reply.arguments["target"]))
        else:
            reply.dismiss()

    update, lapsed = act_on_answers(state, context, {"link": note_answer})
    if accepted:
        chosen = [one for one in _suggestions(context) if (one.file, one.target) in accepted]
        for change in adding_links(open_base(context), chosen):
            context.run.apply_safe(change)
    return {"report": {"lapsed": state["report"]["lapsed"] + lapsed}, **update}


def _suggestions(context: Context[LinkInputs]) -> list[Suggestion]:
    refused = dismissed(context.run.files)
    return [one for one in suggest_links(open_base(context), under(context.inputs["paths"])) if one.id not in refused]


def _question(context: Context[LinkInputs], one: Suggestion) -> Question:
    text = f"{one.file}:{one.line} → {one.target}\n{one.tier}: {one.evidence}"
    question = question_for(
        context, Ask(text, ["yes", "no"], [one.file], "link", {"target": one.target}, group="links")
    )
    question["private"]["verdicts"] = {one.id: {"on": context.options.day.isoformat()}}
    question["about"] = one.to_json()
    return question
