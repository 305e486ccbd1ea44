"""The opening of a note that aida creates, so that it passes the base's own check."""

from aida.primitives.rules.base import Base
from aida.primitives.rules.thoth_layout import hemisphere_of
from aida.primitives.text import escape_markdown
from aida.primitives.yaml_edit import block


def new_note(base: Base, path: str, title: str, kind: str) -> bytes:
    day, heading = base.today.isoformat(), f"# {escape_markdown(title)}\n"
    if base.profile.layout != "thoth":
        return heading.encode()
    fields = {"type": kind, "hemisphere": hemisphere_of(path) or "kernel", "created": day, "updated": day}
    return "\n".join(["---", *block(fields), "---", "", heading]).encode()
