"""The repair plan, as a page to read."""

from typing import Protocol

from aida.primitives.changes.change import Change, Edit
from aida.primitives.changes.draft import Draft
from aida.primitives.changes.run import Run
from aida.primitives.changes.stamps import sealed
from aida.primitives.core.text import count
from aida.primitives.kb.base import Base
from aida.primitives.kb.repairs.new_notes import new_note
from aida.primitives.kb.repairs.page_text import as_page_text
from aida.primitives.kb.repairs.phases import MENDED_RULES, PHASES, Selection, days_before_repair, plan_phase
from aida.primitives.kb.rules.catalog import RULE_NAMES


class BaseSource(Protocol):
    def open(self, draft: Draft | None = None) -> Base: ...


def plan_page(opener: BaseSource, selection: Selection) -> tuple[Change | None, dict[str, object]]:
    """The change that writes the plan, and its figures. The phases are tried on a draft that is thrown away."""
    base = opener.open()
    file, trial = base.profile.plan, Run(base.root, "", dry_run=True)
    selection = Selection(selection.paths, selection.only, selection.dead_links, days_before_repair(base))
    others = [
        one for one in selection.findings(base, trial.files, set(RULE_NAMES) - MENDED_RULES) if one.severity != "info"
    ]
    lines, phases = [], []
    for number, title in enumerate(PHASES):
        repairs = plan_phase(number, opener.open(trial.files), trial.files, selection)
        proposals = [trial.propose(change) for change in repairs.changes]
        automatic = [
            f"{one.files[0]}: {one.summary}" for one in proposals if one.kind == "safe" and trial.accept(one.id)
        ]
        asked = [
            *(f"{one.files[0]}: {one.summary}?" for one in proposals if one.kind != "safe"),
            *(ask.text for ask in repairs.asks),
        ]
        left = [f"{one.file}:{one.line}: {one.message.rstrip('.')}; {why}" for one, why in repairs.left]
        phases.append({"title": title, "automatic": len(automatic), "needs_a_person": len(asked), "left": len(left)})
        lines += ["", f"## Phase {number + 1}: {title}"] + ["", "Nothing to do."] * (not (automatic or asked or left))
        lines += [
            *_list("### Automatic", automatic),
            *_list("### Needs a person's answer", asked),
            *_list("### Left as it is", left),
        ]
    lines += _list(
        "## For a person to mend by hand", [f"{one.file}:{one.line}: {one.message} ({one.rule})" for one in others]
    )
    totals = [sum(int(str(phase[key])) for phase in phases) for key in ("automatic", "needs_a_person")]
    work = f"make {count(totals[0], 'safe change')} and ask {count(totals[1], 'question')}"
    opening = f"As of {base.today}, `aida kb fix` would {work}."
    page = sealed(
        new_note(base, file, "Repair plan", "repair-plan")
        + "\n".join(["", opening, *lines, ""]).encode(errors="replace")
    )
    present = trial.files.read(file)
    summary = "Write the repair plan" + " over the one that is there" * (present is not None)
    return None if page == present else Change(summary, (Edit.to(file, present, page),)), {
        "plan": file,
        "phases": phases,
    }


def _list(heading: str, items: list[str]) -> list[str]:
    return ["", heading, "", *(f"- {as_page_text(item)}" for item in items)] if items else []
