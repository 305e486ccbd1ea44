"""The opening of a note that aida creates, so that it passes the base's own check."""

from aida.primitives.core.text import escape_markdown
from aida.primitives.core.yaml_edit import block
from aida.primitives.kb.base import Base
from aida.primitives.kb.layouts.thoth import hemisphere_of


def new_note(base: Base, path: str, title: str, kind: str) -> bytes:
    day, heading = base.today.isoformat(), f"# {escape_markdown(title)}\n"
    if base.profile.layout != "thoth":
        return heading.encode()
    fields = {"type": kind, "hemisphere": hemisphere_of(path) or "kernel", "created": day, "updated": day}
    return "\n".join(["---", *block(fields), "---", "", heading]).encode()
