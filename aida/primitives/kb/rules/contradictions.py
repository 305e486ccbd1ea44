"""Claims that cannot both hold. A judge finds them; the rule reports what it found."""

from collections.abc import Iterator

from aida.primitives.kb.base import Base
from aida.primitives.kb.conflicts import at_places, places_of
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.rules.rule import rule


@rule(
    "contradiction",
    "content",
    "warning",
    finds="Statements that cannot all hold. It needs a judge, so it runs with `--contradictions` and in a dream.",
    remedy="Correct the one that is wrong; `aida kb dream` asks which.",
    failing={"backup.md": "Snapshots are kept for 30 days.", "storage.md": "Snapshots are kept for 14 days."},
    passing={"storage.md": "Snapshots are kept for 30 days."},
    by_default=False,
)
def contradiction(base: Base) -> Iterator[Finding]:
    for finding in base.contradictions:
        places = places_of(finding)
        standing = [
            place
            for place in places
            if place["file"] in base.notes
            and not base.is_archived(place["file"])
            and place["quote"].encode() in base.read(place["file"])
        ]
        if len({place["side"] for place in standing}) > 1:
            yield finding if standing == places else at_places(finding, standing)
