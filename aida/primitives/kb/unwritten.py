"""Dead links that are meant: a note that someone plans to write, a page that a build makes, or an example."""

from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.instruction_files import in_assistant_folder, is_supposed
from aida.primitives.kb.resolver import is_a_serial, name_key, stem_of
from aida.primitives.markdown.fields import values_of
from aida.primitives.markdown.note import Ref


def as_intended(base: Base, ref: Ref, finding: Finding) -> Finding:
    """The broken link's finding, marked or lowered if the link is not surely a fault."""
    path, policy = finding.file, base.profile.unwritten_notes
    if in_assistant_folder(path) or not base.dialect.is_unwritten(ref):
        is_example = in_assistant_folder(path) and is_supposed(base.read(path), ref.start)
        doubt = base.why_no_fault(path, ref) or ("it may be an example" if is_example else None)
        return finding._replace(severity="info", message=f"{finding.message} (but {doubt})") if doubt else finding
    if policy == "broken":
        return finding
    name = name_key(stem_of(ref.written))
    if not (base.dialect.creates_linked_pages or is_a_serial(name)) and name in base.view(_names):
        return finding  # the note exists, under another spelling or in another folder
    return finding._replace(unwritten=True, severity="info" if policy == "allowed" else "")


def _names(base: Base) -> set[str]:
    aliases = (alias for note in base.notes.values() for alias in values_of(note.fields, "aliases"))
    return {*map(name_key, (*map(stem_of, base.notes), *aliases))}
