"""How many planted inventions the fact gate stops, and how many faithful rewordings it lets pass."""

from collections.abc import Iterator

from aida.primitives.career.writing.fact_gate import objection
from evals.career.documents.workspace import HERE
from evals.suite import Table, against


def cases(name: str) -> Iterator[tuple[str, str, bool]]:
    """A source, a rewording, and whether that is faithful."""
    source = ""
    for text in (HERE / f"gate_{name}.txt").read_text(encoding="utf-8").splitlines():
        if text.startswith(("= ", "! ")):
            yield source, text[2:], text[0] == "="
        else:
            source = text


def gate_rates() -> Table:
    rows: list[tuple[str, ...]] = []
    for name in ("tuning", "held_out"):
        for is_faithful, what, target in ((False, "inventions stopped", 0.95), (True, "faithful ones passed", 0.90)):
            passed = [objection(text, [source]) is None for source, text, kind in cases(name) if kind == is_faithful]
            right = passed.count(is_faithful)
            share = right / len(passed)
            rows.append(
                (name, what, f"{right} of {len(passed)}", f"{share:.1%}", against(f"{target:.0%}", share >= target))
            )
    return Table("The fact gate", ("Set", "Measure", "Count", "Share", "Target"), rows)
