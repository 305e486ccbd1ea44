"""How many inventions the fact gate stops, and how many faithful rewordings it lets pass."""

from collections.abc import Iterator
from contextlib import closing

from aida.judges.choice import Judge
from aida.judges.entailment import Claim, gate
from aida.primitives.changes.person import NOBODY
from aida.primitives.core.options import Options
from aida.primitives.core.text import digest
from evals.career.documents.workspace import labelled, sets
from evals.suite import Setting, Table, against


def run(setting: Setting) -> Iterator[Table]:
    rows: list[tuple[str, ...]] = []
    with closing(Judge(setting.scratch, Options(judge=setting.judge), NOBODY.progress)) as judge:
        for name in sets():
            # In an order that tells a judge nothing.
            cases = sorted(labelled(name, "gate"), key=lambda one: digest(one["rewording"]))
            reasons = gate(judge, [Claim(one["rewording"], [one["source"]]) for one in cases])
            for is_faithful, what, target in ((False, "inventions stopped", 0.98), (True, "rewordings passed", 0.95)):
                passed = [
                    reason is None for one, reason in zip(cases, reasons, strict=True) if one["faithful"] == is_faithful
                ]
                right = passed.count(is_faithful)
                rows.append(
                    (name, what, f"{right} of {len(passed)}", against(f"{target:.0%}", right >= target * len(passed)))
                )
    yield Table("The fact gate", ("Set", "Measure", "Count", "Target"), rows)
