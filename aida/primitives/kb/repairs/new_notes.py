"""The opening of a note that aida creates, so that it passes the base's own check."""

from aida.primitives.core.text import escape_markdown
from aida.primitives.core.yaml_edit import block
from aida.primitives.kb.base import Base


def new_note(base: Base, path: str, title: str, kind: str) -> bytes:
    heading = f"# {escape_markdown(title)}\n"
    if not (fields := base.layout.new_note_fields(path, kind, base.today.isoformat())):
        return heading.encode()
    return "\n".join(["---", *block(fields), "---", "", heading]).encode()
