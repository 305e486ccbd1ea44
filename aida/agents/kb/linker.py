"""`aida kb link --apply`: all the certain links at once, or each in turn."""

from langgraph.graph import END, START

from aida.agents.kb.gardener import write_log
from aida.agents.kb.workbench import Reply, carry_out, open_base, question_for
from aida.agents.runtime.approval import add_approval, asking
from aida.agents.runtime.state import Context, Graph, Scope, State, Update, new_graph
from aida.primitives.changes.verdicts import dismissed
from aida.primitives.core.questions import Question
from aida.primitives.core.text import count
from aida.primitives.kb.checking import under
from aida.primitives.kb.repairs.linking import adding_links
from aida.primitives.kb.repairs.repair import Ask
from aida.primitives.kb.repairs.suggestions import Suggestion, suggest_links


def link_graph() -> Graph:
    graph = new_graph().add_node(suggest).add_node(apply_answers).add_node(write_log)
    add_approval(graph, act="apply_answers", then=END, through="write_log")
    return graph.add_edge(START, "suggest").add_edge("suggest", "write_log").add_edge("apply_answers", "write_log")


def suggest(state: State, runtime: Scope) -> Update:
    context, run, most = runtime.context, runtime.context.run, state["inputs"]["max_links"]
    suggestions = _suggestions(state, context)
    certain = [one for one in suggestions if one.tier == "certain"]
    numbers = [run.propose(change).id for change in adding_links(open_base(state, context), certain)]
    update = {"report": {"suggestions": [one.to_json() for one in suggestions], "lapsed": []}}
    if (context.options.yes or run.dry_run) and len(certain) < most:
        for number in numbers:
            run.accept(number)
        return update
    strong = sum(one.tier == "strong" for one in suggestions)
    if certain:
        also = f", and about {count(strong, 'strong one')}" if strong else ""
        text = f"Add {count(len(certain), 'certain link')}? `review` asks about each{also}."
    else:
        text = f"No link is certain, so `yes` adds none. `review` asks about {count(strong, 'strong one')}."
    if len(certain) >= most:
        text += f"\nFrom {most} links on, --yes is not enough; --max-links raises that."
    question = Question(id="", text=text, choices=["yes", "no", "review"], file=None, changes=numbers)
    return update | asking(state, [question] * bool(certain or strong))


def apply_answers(state: State, runtime: Scope) -> Update:
    context, accepted = runtime.context, set[tuple[str, str]]()
    if any(entry["answer"].get("choice") == "review" for entry in state["answered"]):
        worth_asking = [one for one in _suggestions(state, context) if one.tier != "medium"]
        return asking(state, [_question(context, one) for one in worth_asking])

    def note_answer(reply: Reply) -> None:
        if reply.choice == "yes":
            accepted.add((reply.files[0], reply.arguments["target"]))
        else:
            reply.dismiss()

    update = carry_out(state, context, {"link": note_answer})
    if accepted:
        chosen = [one for one in _suggestions(state, context) if (one.file, one.target) in accepted]
        for change in adding_links(open_base(state, context), chosen):
            context.run.apply_safe(change)
    return update


def _suggestions(state: State, context: Context) -> list[Suggestion]:
    refused = dismissed(context.run.files)
    return [
        one
        for one in suggest_links(open_base(state, context), under(state["inputs"]["paths"]))
        if one.id not in refused
    ]


def _question(context: Context, one: Suggestion) -> Question:
    text = f"{one.file}:{one.line} → {one.target}\n{one.tier}: {one.evidence}"
    question = question_for(
        context, Ask(text, ["yes", "no"], [one.file], "link", {"target": one.target}, group="links")
    )
    question["private"]["verdicts"] = {one.id: {"on": context.options.day.isoformat()}}
    question["about"] = one.to_json()
    return question
