"""In Obsidian and Logseq, a link to a note that does not exist is how people plan to write it."""

from aida.primitives.kb.base import Base
from aida.primitives.kb.finding import Finding
from aida.primitives.kb.resolver import name_key, stem_of
from aida.primitives.markdown.fields import values_of
from aida.primitives.markdown.note import Ref


def as_intended(base: Base, ref: Ref, finding: Finding) -> Finding:
    """The broken link's finding, marked if the link is a plan rather than a fault."""
    policy = base.profile.unwritten_notes
    if policy == "broken" or not base.dialect.is_unwritten(ref):
        return finding
    if not base.dialect.creates_linked_pages and name_key(stem_of(ref.written)) in base.view(_names):
        return finding  # the note exists, under another spelling or in another folder
    return finding._replace(unwritten=True, severity="info" if policy == "allowed" else "")


def _names(base: Base) -> set[str]:
    aliases = (alias for note in base.notes.values() for alias in values_of(note.fields, "aliases"))
    return {*map(name_key, (*map(stem_of, base.notes), *aliases))}
