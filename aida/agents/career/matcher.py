"""Show how a record meets an advert, and keep the person's word on which lines are evidence."""

import re
from operator import or_
from typing import Annotated, TypedDict

from langgraph.graph import END, START

from aida.agents.career.job_fit import RequirementRow, judged_advert, judged_fit, requirement_rows
from aida.agents.runtime.approval import add_approval, asking
from aida.agents.runtime.runner import Workflow
from aida.agents.runtime.state import Context, Graph, JudgeReport, RunState, Scope, new_graph, with_judge
from aida.primitives.career.record.editor import Editor
from aida.primitives.career.record.entities import EvidenceChoice
from aida.primitives.career.record.privacy import public_view
from aida.primitives.career.record.record import load_record
from aida.primitives.career.writing.facts import Facts, public_facts
from aida.primitives.career.writing.statements import Statement, statements
from aida.primitives.core.errors import AidaError
from aida.primitives.core.questions import Question
from aida.primitives.core.text import shorten
from aida.primitives.language.languages import LANGUAGE_CODES, listed_codes

_VERDICTS = {"pin": "pinned", "reject": "rejected"}


class MatchInputs(TypedDict):
    person: str
    job: str
    lang: str
    pin: list[str]
    reject: list[str]
    review: bool


class MatchReport(JudgeReport, total=False):
    person: str
    requirements: list[RequirementRow]
    unmet: list[str]
    chosen: list[dict[str, str]]
    warnings: list[str]


class MatchState(RunState, total=False):
    report: Annotated[MatchReport, or_]


@Workflow
def match_graph() -> Graph[MatchState, MatchInputs]:
    graph = new_graph(MatchState, MatchInputs).add_node(match).add_node(keep_choices)
    add_approval(graph, act="keep_choices", then=END)
    return graph.add_edge(START, "match").add_edge("match", "approve")


def match(state: MatchState, runtime: Scope[MatchInputs]) -> MatchState:
    context, inputs = runtime.context, runtime.context.inputs
    if inputs["lang"] not in LANGUAGE_CODES:
        raise AidaError(f"The languages are {listed_codes()}.")
    requirements = judged_advert(context.judge, inputs["job"], context.root, context.options).requirements
    record = statements(_facts(context), context.options.day)
    typed = [("pinned", one) for one in inputs["pin"]] + [("rejected", one) for one in inputs["reject"]]
    chosen = [_typed_choice(text, verdict, requirements, record) for verdict, text in typed]
    _store(context, chosen)
    facts = _facts(context)
    fit, failure = judged_fit(context.judge, requirements, facts, context.options.day)
    warnings = [f"The judge failed ({failure}); what it did not judge counts as unmet."] * bool(failure)
    rows = requirement_rows([facts], [fit])
    report = MatchReport(person=facts.person.id, requirements=rows, unmet=fit.unmet, chosen=chosen, warnings=warnings)
    by_line = {one.line: one for one in record}
    questions = [
        _question(requirement, by_line[one], is_evidence=one in found.evidence)
        for requirement, found in fit.matches.items()
        for one in (*found.evidence, *found.alike)
        if inputs["review"] and not _is_decided(facts, requirement, by_line[one])
    ]
    return {"report": with_judge(report, context.judge, len(rows)), "failed": bool(failure), **asking(state, questions)}


def keep_choices(state: MatchState, runtime: Scope[MatchInputs]) -> MatchState:
    chosen = [
        one["question"]["private"]["choice"] | {"verdict": _VERDICTS[one["answer"]["choice"]]}
        for one in state["answered"]
        if one["answer"]["choice"] in _VERDICTS
    ]
    _store(runtime.context, chosen)
    return {"report": {"chosen": [*state["report"]["chosen"], *chosen]}}


def _facts(context: Context[MatchInputs]) -> Facts:
    record = load_record(context.run.files)
    return public_facts(public_view(record), record.person(context.inputs["person"]).id, context.inputs["lang"])


def _choice(requirement: str, statement: Statement) -> dict[str, str]:
    return {"requirement": requirement, "entity": statement.owner.id, "text": statement.fact.text}


def _is_decided(facts: Facts, requirement: str, statement: Statement) -> bool:
    return any(one.model_dump(exclude={"verdict"}) == _choice(requirement, statement) for one in facts.person.evidence)


def _question(requirement: str, statement: Statement, *, is_evidence: bool) -> Question:
    now = "It is used as evidence" if is_evidence else "It is only alike, and is not used"
    return Question(
        id="",
        text=f"Does this show “{requirement}”?\n  {statement.line.text}\n{now}.",
        choices=list(_VERDICTS),
        file=statement.fact.entity,
        about={"requirement": requirement, "entity": statement.fact.entity, "field": statement.fact.field},
        private={"choice": _choice(requirement, statement)},
    )


def _typed_choice(typed: str, verdict: str, requirements: list[str], record: list[Statement]) -> dict[str, str]:
    parts = re.fullmatch(r"\s*(\d{1,3})\s*[=:]\s*(\S.*?)\s*", typed)
    if not parts or not 1 <= int(parts[1]) <= len(requirements):
        raise AidaError(
            f"`{typed}` names no requirement and line. Give a number from 1 to {len(requirements)} and words of the line: "
            '"3=cut the delay".'
        )
    holders = [one for one in record if parts[2].casefold() in one.line.text.casefold()]
    holders = [one for one in holders if parts[2].casefold() == one.line.text.casefold()][:1] or holders
    if len(holders) != 1:
        listed = "".join(f"\n  {shorten(one.line.text, 100)}" for one in holders[:5])
        raise AidaError(
            f"{len(holders)} public lines of the record have “{parts[2]}”. Give words that only one has.{listed}"
        )
    return _choice(requirements[int(parts[1]) - 1], holders[0]) | {"verdict": verdict}


def _store(context: Context[MatchInputs], chosen: list[dict[str, str]]) -> None:
    """The latest word on a line holds. The person typed it, so it needs no further yes."""
    editor = Editor(context.run.files, load_record(context.run.files))
    for choice in chosen:
        person = editor.record.person(context.inputs["person"])
        same = [one for one in person.evidence if one.model_dump() | {"verdict": choice["verdict"]} == choice]
        if EvidenceChoice.model_validate(choice) in same[:-1]:
            others = [one.model_dump() for one in person.evidence if one not in same]
            editor.replace(person.id, "evidence", [*others, choice])
        else:
            editor.offer(person.id, "evidence", [choice])
    for change in editor.changes():
        context.run.accept(context.run.propose(change).id)
