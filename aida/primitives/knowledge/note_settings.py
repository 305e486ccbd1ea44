"""Setting `layout` and `max_tokens` in sources.yml."""

from aida.primitives.changes.change import Change, Edit
from aida.primitives.core.text import encoding_of
from aida.primitives.core.yaml_edit import set_value
from aida.primitives.knowledge.sources_file import SourcesFile


def setting(sources: SourcesFile, name: str, value: int | None) -> Change | None:
    """The user typed the value, so replacing the old one loses no words of theirs."""
    if value is None or getattr(sources, name) == value:
        return None
    key = next((key for key in sources.yaml.data or {} if key.strip().lower().replace("-", "_") == name), name)
    after = set_value(sources.yaml, [key], value).encode(encoding_of(sources.data or b""))
    edit = Edit.to(sources.file, sources.data, after)
    start, end, _ = edit.splices[0]
    data = sources.data or b""
    while data[start - 1 : start].isdigit():
        start -= 1
    while data[end : end + 1].isdigit():
        end += 1
    return Change(f"Set {name} to {value}", (Edit(edit.file, edit.before, edit.splices, retyped=(start, end)),))
