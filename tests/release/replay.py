"""Opening a root that a release left behind, and noting what a command does to it."""

import hashlib
import json
import re
import tarfile
from datetime import UTC, datetime
from pathlib import Path

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/surface.json"))
VERDICTS = ".aida/verdicts.json"
# Wording may improve from one release to the next.
PROSE = {"diff", "label", "message", "next_steps", "prompt", "summary", "text", "why"}
# What aida takes from the clock, whatever --today says: the pattern, its format, and its time zone.
_CLOCKS = [
    (r"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)Z", "%Y-%m-%dT%H:%M:%S", UTC),
    (r"(\d{8}-\d{6})-[0-9a-f]{4}", "%Y%m%d-%H%M%S", None),
]


def unpack(archive, root):
    with tarfile.open(archive) as packed:
        packed.extractall(root, filter="data")


def contents(space):
    """The user's files and folders, and the verdicts."""
    verdicts = space.root / VERDICTS
    return space.snapshot() | ({VERDICTS: verdicts.read_bytes()} if verdicts.exists() else {})


def play(space, command, answers=None):
    """The command's exit code and JSON, and what it wrote: each file's new text, or None for one that is gone."""
    before, began = contents(space), datetime.now(UTC).replace(microsecond=0)
    if answers:
        (space.root.parent / "answers.json").write_text(json.dumps(answers))
    result = space.run(f"{command} --json{' --answers ../answers.json' * bool(answers)}", None)
    after = contents(space)
    written = dict.fromkeys(before.keys() - after.keys()) | {
        name: _shown(data) for name, data in after.items() if name not in before or data != before[name]
    }
    if command.startswith("resume"):
        for name in (name for name in written if name.endswith("/decisions.md")):
            written[name] = re.sub(r"\(human, \d{4}-\d\d-\d\d", "(human, <day>", written[name])
        # They follow the installed pydantic, and grow with the record's fields.
        written |= {name: "<schema>" for name in written if name.startswith("kb/schemas/")}
    step = {"exit": result.exit_code, "json": json.loads(result.stdout), "written": dict(sorted(written.items()))}
    return json.loads(_without_the_clock(json.dumps(step), began))


def as_much_as(known, found, ignored=frozenset()):
    """`found` cut down to the keys of `known`, so that the two are equal unless something went or changed."""
    if isinstance(known, dict) and isinstance(found, dict):
        return {
            key: value if key in ignored else as_much_as(value, found[key], ignored)
            for key, value in known.items()
            if key in found
        }
    if isinstance(known, list) and isinstance(found, list) and len(known) == len(found):
        return [as_much_as(one, other, ignored) for one, other in zip(known, found, strict=True)]
    return found


def _shown(data):
    if data is None:
        return "<folder>"
    if len(data) > 8000 or b"\0" in data:
        return f"<sha256 {hashlib.sha256(data).hexdigest()}>"
    return data.decode()


def _without_the_clock(text, began):
    for pattern, form, zone in _CLOCKS:
        first, last = (moment.astimezone(zone).strftime(form) for moment in (began, datetime.now(UTC)))
        for match in list(re.finditer(pattern, text)):
            if first <= match[1] <= last:
                text = text.replace(match[0], "<now>")
    return text
