"""`aida kb report`: check the base, and write the page. An earlier page that someone has edited is asked about."""

from pathlib import Path

from langgraph.graph import END, START

from aida.agents.kb.contradictions import SearchReport, look_for_contradictions
from aida.agents.kb.state import KbInputs, open_base
from aida.agents.runtime.approval import add_approval, asking, offer
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Graph, RunState, Scope, new_graph, no_update
from aida.primitives.changes.journal import past_scores
from aida.primitives.changes.outputs import Outputs
from aida.primitives.changes.verdicts import dismissed
from aida.primitives.kb.checking import report_on, trend_point
from aida.primitives.kb.earlier_searches import earlier_contradictions
from aida.primitives.kb.render.html_report import as_html
from aida.primitives.kb.rules.catalog import chosen_rules, find


class PageInputs(KbInputs):
    out: str
    contradictions: bool


class PageReport(SearchReport, total=False):
    file: str
    notes: int
    health: str
    score: dict[str, int]
    earlier_contradictions: int


class PageState(RunState, total=False):
    report: PageReport


@Workflow
def report_graph() -> Graph[PageState, PageInputs]:
    graph = new_graph(PageState, PageInputs).add_node(write_page).add_node("saved", no_update)
    add_approval(graph, act="saved", then=END)
    return graph.add_edge(START, "write_page").add_edge("write_page", "approve")


def write_page(state: PageState, runtime: Scope[PageInputs]) -> PageState:
    context, run, out = runtime.context, runtime.context.run, Path(runtime.context.inputs["out"])
    base = open_base(context)
    judged, rules, verdicts = SearchReport(), chosen_rules(base.profile), dismissed(run.files)
    if context.inputs["contradictions"]:
        judged = look_for_contradictions(base, context.judge, context.progress)
        rules = [*rules, "contradiction"]
    report = report_on(base, find(base, dict.fromkeys(rules)), verdicts)
    report.extra.update(judged)
    # A check does not count what only an earlier search found, so the page shows it apart.
    earlier = earlier_contradictions(base, verdicts)
    trend = past_scores(run.root)
    if report.notes:
        run.scores = trend_point(base, report)
        trend.append(run.scores)
    outputs = Outputs(run, out.parent)
    page = as_html(base, report, trend, earlier, context.inputs["profile"])
    changes = outputs.writing({out.name: page}, "Write the report")
    outputs.write_outside()
    summary: PageReport = {
        "file": outputs.name(out.name),
        "notes": report.notes,
        "health": report.health,
        "score": report.score,
    }
    if earlier:
        summary["earlier_contradictions"] = len(earlier)
    questions = offer(context, [run.propose(change) for change in changes], "Report")
    return {"report": {**summary, **judged}, "failed": bool(judged.get("undecided")), **asking(state, questions)}
